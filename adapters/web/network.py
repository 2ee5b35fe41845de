"""Where other machines on the same network can find this one."""

from ipaddress import IPv4Address

from ifaddr import get_adapters

_VIRTUAL = ("br-", "bridge", "docker", "hyper-v", "tailscale", "tun", "utun", "veth", "virbr", "virtualbox", "vm", "wg")
"""How the names begin of adapters that lead to containers, virtual machines and VPNs, and seldom to a phone."""


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest to be on a home network first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(each.ip))
        for adapter in get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    ]
    found.sort(key=lambda pair: (pair[0], not str(pair[1]).startswith("192.168."), not pair[1].is_private))
    return [str(address) for _, address in found if not (address.is_loopback or address.is_link_local)]
