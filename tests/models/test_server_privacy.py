"""Keys and rows go only where they are meant to. Every host here is a stand-in."""

import httpx2
import pytest

from styleicl import InputError
from styleicl.models.backends.connection import is_loopback
from styleicl.models.backends.openai_client import ServerModel
from styleicl.models.interface import Request
from styleicl.settings.groups import ServerSettings
from tests.models.servers import failure, reply, serving

OPENAIS = ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID", "WEBHOOK_SECRET")


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    for name in OPENAIS:
        monkeypatch.setenv(f"OPENAI_{name}", f"private-{name}")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: private-header")
    monkeypatch.setenv("STYLEICL_API_KEY", "own-key")


def test_another_server_gets_its_own_key_and_nothing_of_openais(ask):
    assert ask(reply)[0] == 100
    assert all("Bearer own-key" in sent and "private" not in sent for sent in ask.server.headers)


@pytest.mark.parametrize(
    ("url", "is_openai"),
    [
        ("https://api.openai.com/v1", True),
        ("https://eu.API.openai.com/v1/", True),
        ("http://api.openai.com/v1", False),
        ("https://api.openai.com.example/v1", False),
        ("https://notapi.openai.com/v1", False),
        ("https://host.example/api.openai.com", False),
    ],
)
def test_openais_key_goes_to_its_own_host_over_tls(monkeypatch, url, is_openai):
    def send(_, request, **__):  # in place of the network
        sent.append(request)
        return httpx2.Response(200, json=reply({"max_tokens": 9}, "a")[1])

    sent = []
    monkeypatch.setattr(httpx2.Client, "send", send)
    ServerModel("m", ServerSettings(base_url=url)).generate([Request("a", 9)])
    (request,) = sent
    key = "private-API_KEY" if is_openai else "own-key"
    assert request.headers["Authorization"] == f"Bearer {key}"
    assert ("OpenAI-Organization" in request.headers) == is_openai
    assert (b"repetition_penalty" in request.content) != is_openai


def test_only_a_distant_server_is_reached_through_the_proxy(ask, monkeypatch):
    with serving() as proxy:
        for name in ("http_proxy", "all_proxy", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.url.removesuffix("/v1"))
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert ask(reply)[0] == 100 and not proxy.bodies
        monkeypatch.setattr("styleicl.models.backends.connection.is_loopback", lambda _: False)
        assert ask(None, overwrite=True)[0] == 100 and len(proxy.bodies) == 6


def test_this_machine_is_known_by_all_its_names():
    near = ["localhost", "localhost.", "a.localhost", "127.9.0.1", "127.1", "0.0.0.0", "::1"]
    assert all(map(is_loopback, [*near, "::ffff:127.0.0.1"]))
    assert not any(map(is_loopback, ["localhost.example", "127.0.0.1.example", "192.0.2.1"]))


@pytest.mark.parametrize("status", [302, 307, 308])
def test_a_redirect_to_another_address_is_named_and_not_followed(ask, status):
    with serving() as other, pytest.raises(InputError, match=f"redirects to {other.url}"):
        ask(lambda *_: (status, {}, ("Location", other.url)))
    assert not other.bodies


def test_a_redirect_within_the_server_is_followed(ask):
    ask.server.routes["/moved"] = reply
    assert ask(lambda *_: (307, {}, ("Location", "/moved")))[0] == 100


def test_no_message_holds_the_key(ask, monkeypatch):
    for behaviour, options in [
        (lambda *_: failure("Not own-key.", 418), {}),
        (None, {"base_url": "me:own-key@127.0.0.1/v1"}),
        (None, {"extra_body": {"api_key": "own-key"}}),
    ]:
        with pytest.raises(InputError) as refusal:
            ask(behaviour, **options)
        assert "own-key" not in str(refusal.value)
    monkeypatch.setenv("STYLEICL_API_KEY", "own\nkey")
    with pytest.raises(InputError, match="characters that no key has"):
        ask(reply)
