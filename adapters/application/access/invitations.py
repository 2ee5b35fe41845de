"""Players' and GMs' tokens. The store keeps only their hashes, outside the record."""

import secrets
from collections.abc import Sequence

from adapters.application.principal import Principal
from adapters.store import preferences, tokens
from adapters.store.campaign import Campaign
from adapters.store.operation import now
from adapters.store.store import Store
from domain import names
from domain.history import seal
from domain.refusal import Refusal
from projections.reading import Reading

_HOST_TOKENS, _MOST_HOST_TOKENS = "host-tokens", 1_000
_ADDRESS = "served-at"
GM = ""
"""The `character` of a GM's token."""


def new_token() -> str:
    """A token is too long to guess, so the store needs only a plain hash of it."""
    return secrets.token_hex(20)


def token_digest(token: str) -> str:
    return seal.digest(token.encode(errors="replace"))


def invite(campaign: Campaign, typed: str | None) -> tuple[list[str], str]:
    """Makes a token that plays the characters named, or a GM's if none is. Returns their names and the token."""
    token = new_token()
    with campaign.writing() as operation:
        played = characters_named(operation.reading, typed)
        tokens.add_token(operation.reading.connection, campaign.id, token_digest(token), played or [GM], now())
    return [*played.values()], token


def revoke(campaign: Campaign, typed: str | None) -> tuple[int, str]:
    """Takes the characters away from every token, or ends every GM's if none is named. Returns how many, and whose."""
    with campaign.writing() as operation:
        named = characters_named(operation.reading, typed) or {GM: "the GM"}
        whose = names.listed(named.values())
        count = tokens.uninvite(operation.reading.connection, campaign.id, named)
    if not count:
        raise Refusal("not-invited", "There is no link for {whose} to revoke; `invite` makes one.", whose=whose)
    return count, whose


def characters_named(reading: Reading, typed: str | None) -> dict[str, str]:
    """The characters' names by id. Patterns are refused, so that no link plays more than was meant."""
    if typed is None:
        return {}
    whole = names.matches(typed, reading.nameable(reading.world()))
    characters = [reading.character(name) for name in ([typed] if whole else typed.split(","))]
    return {character.id: character.name for character in characters}


def admitted(store: Store, token: str) -> Principal | None:
    """Whoever holds the token. A player whose characters have left the story can still read it."""
    with store.database.reading() as connection:
        roles = tokens.roles_of_token(connection, token_digest(token))
    return holder(roles) if roles else None


def holder(roles: Sequence[tokens.Role]) -> Principal:
    """The principal who has these roles, which are all in one campaign."""
    if roles[0].character == GM:
        return Principal.gm_of(roles[0].campaign)
    name = names.listed(role.name for role in roles if role.name) or "A player"
    author = f"{name} (player)" if names.key(name) == "gm" else name
    return Principal.player(author, roles[0].campaign, tuple(role.character for role in roles))


def link(address: str, token: str) -> str:
    """A browser never sends what follows the `#`, so no proxy can log the token."""
    return f"{address}/#token={token}"


def remember_address(store: Store, address: str) -> None:
    with store.database.writing() as connection:
        preferences.put(connection, _ADDRESS, address)


def remember_host_token(store: Store, token: str) -> set[str]:
    """Adds the token to those of earlier starts, so that a restart signs nobody out. Returns all digests."""
    with store.database.writing() as connection:
        digests = [*(preferences.get(connection, _HOST_TOKENS) or "").split(), token_digest(token)][-_MOST_HOST_TOKENS:]
        preferences.put(connection, _HOST_TOKENS, " ".join(digests))
    return set(digests)


def forget_host_tokens(store: Store) -> None:
    with store.database.writing() as connection:
        preferences.put(connection, _HOST_TOKENS, "")


def last_address(store: Store) -> str | None:
    with store.database.reading() as connection:
        return preferences.get(connection, _ADDRESS)
