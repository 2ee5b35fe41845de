"""Starting the bot on someone else's machine."""

import shutil
import ssl
import subprocess
import sys

import discord as library
import pytest

from mulligan.command import run
from tests.support.tables import needs


@pytest.fixture
def start(tmp_path, capsys, monkeypatch):
    """Runs `mulligan discord` with a token that the stand-in does not know, and gives what it says."""
    monkeypatch.setenv("MULLIGAN_DISCORD_TOKEN", "mistyped")

    def said():
        assert run(["--db", str(tmp_path / "table.db"), "discord"]) == 1
        return capsys.readouterr().err

    return said


@pytest.fixture
def certificate(discord, tmp_path, monkeypatch):
    """The stand-in is reached over TLS, with a certificate that the system does not trust."""
    needs("openssl", shutil.which("openssl"))
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=stand-in -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    address = discord.listen_securely(context)
    assert address.startswith("127.0.0.1:")
    monkeypatch.setattr(library.http.Route, "BASE", f"https://{address}/api")
    return certificate


def test_a_certificate_that_fails_is_not_blamed_on_the_token(start, certificate):
    assert "certificate could not be checked" in (said := start()) and "token" not in said


def test_a_python_without_the_certificate_connects_with_certifis(start, certificate, monkeypatch):
    monkeypatch.setattr("certifi.where", lambda: str(certificate))
    assert "does not know that token" in start()


def test_the_token_is_asked_for_at_a_terminal(start, monkeypatch):
    monkeypatch.delenv("MULLIGAN_DISCORD_TOKEN")
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("adapters.discord.start.getpass", lambda prompt: " pasted\n")
    assert "does not know that token" in start()
