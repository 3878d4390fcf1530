"""HTTP to one server: which key it gets, by which route, and what is tried again.

OpenAI's own client is not used, as it sends keys and headers from the environment to any host.
"""

import ipaddress
import os
import re
import socket
from contextlib import suppress
from typing import Any

import httpx2 as httpx
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from styleicl.errors import InputError
from styleicl.settings.groups import ServerSettings

FIRST_WAIT, LONGEST_WAIT, LONGEST_ASKED_WAIT = 0.5, 8, 60  # seconds
_OPENAI_HEADERS = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}
_FIELDS = ("code", "type", "param")
_OVERFLOW = re.compile(
    r"context.(length|size|window|limit)|max(imum)?.model.len|above_max_length|too many tokens"
    r"|(prompt|input|request).{0,40}too long|`inputs` (tokens|must have less)",
    re.IGNORECASE,
)


class Complaint(Exception):
    """A reply with the status of an error."""

    def __init__(self, response: httpx.Response, key: str) -> None:
        self.status, self.headers = response.status_code, response.headers
        self.text = response.text.replace(key, "…") if key else response.text
        super().__init__(f"error {self.status}, {self.text}")
        self.code = self.type = self.param = ""
        with suppress(AttributeError, ValueError):
            error = (document := response.json()).get("error", document)
            self.code, self.type, self.param = (str(error.get(name)) for name in _FIELDS)

    @property
    def is_overflow(self) -> bool:
        return self.status == 413 or (self.status != 429 and bool(_OVERFLOW.search(self.text)))

    @property
    def is_about_money(self) -> bool:
        return self.status == 402 or "insufficient_quota" in (self.code, self.type)

    @property
    def may_pass(self) -> bool:
        passing = self.status in (408, 409, 429) or self.status >= 500
        return passing and not (self.is_overflow or self.is_about_money)


class Connection:
    def __init__(self, settings: ServerSettings) -> None:
        self.url = httpx.URL(f"{settings.base_url}".rstrip("/") + "/")
        self.is_openai = self.url.scheme == "https" and f".{self.url.host}".endswith(
            ".api.openai.com"
        )
        self._variable = "OPENAI_API_KEY" if self.is_openai else "STYLEICL_API_KEY"
        self._key = os.environ.get(self._variable, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"{self._variable} holds characters that no key has. Set it again.")
        headers = {"Authorization": self._key and f"Bearer {self._key}"}
        if self.is_openai:
            headers |= {name: os.environ.get(each, "") for name, each in _OPENAI_HEADERS.items()}
        limits = httpx.Limits(max_keepalive_connections=settings.concurrency)
        self._retries = settings.retries
        self._client = httpx.Client(
            headers={name: value for name, value in headers.items() if value},
            timeout=settings.timeout,
            limits=limits,
            # With a transport of its own, a client takes no proxy from the environment.
            transport=httpx.HTTPTransport(limits=limits) if is_loopback(self.url.host) else None,
        )

    def __del__(self) -> None:
        if hasattr(self, "_client"):
            self._client.close()

    def post(self, path: str, body: dict[str, Any], *, retry: bool = True) -> Any:
        """The reply's JSON. The path is relative to the base address."""
        retrying = Retrying(
            retry=retry_if_exception(_may_pass),
            stop=stop_after_attempt(1 + self._retries * retry),
            wait=_wait,
            reraise=True,
        )
        return retrying(self._post, self.url.join(path), body)

    def cause_of(self, error: Exception) -> str:
        match error:
            case httpx.TimeoutException():
                return "it did not answer in time. Raise --timeout, or lower --concurrency"
            case httpx.HTTPError():
                return "it cannot be reached, or hung up. Check that it runs, and --base-url"
            case Complaint(is_about_money=True):
                return "the account's quota or credit is used up. Check its plan and billing"
            case Complaint(status=429):
                return "it limits the rate of requests. Lower --concurrency, or raise --retries"
            case Complaint(status=401 | 403):
                only = "" if self.is_openai else " (OPENAI_API_KEY is sent to OpenAI alone)"
                return f"it wants a key, or another one. Set {self._variable}{only}"
            case Complaint(status=404):
                return (
                    "it has no such model or path. Check --model, --api and the /v1 in --base-url"
                )
            case Complaint(status=301 | 302 | 303 | 307 | 308):
                target = error.headers.get("Location", "").partition("?")[0][:200]
                return f"it redirects to {target}. To send your text there, change --base-url"
        return str(error)[:300]

    def _post(self, url: httpx.URL, body: dict[str, Any]) -> Any:
        response = self._client.post(url, json=body)
        moved = response.next_request if response.status_code in (307, 308) else None
        if moved and (moved.url.scheme, moved.url.netloc) == (url.scheme, url.netloc):
            response = self._client.send(moved)
        if not response.is_success:
            raise Complaint(response, self._key)
        return response.json()


def is_loopback(host: str) -> bool:
    if f".{host}".rstrip(".").endswith(".localhost") or host == socket.gethostname().lower():
        return True
    try:
        address = ipaddress.ip_address(host if ":" in host else socket.inet_aton(host))
    except (OSError, ValueError):
        return False
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def _may_pass(error: BaseException) -> bool:
    return error.may_pass if isinstance(error, Complaint) else isinstance(error, httpx.HTTPError)


def _wait(state: RetryCallState) -> float:
    if state.outcome and isinstance(error := state.outcome.exception(), Complaint):
        for header, unit in (("Retry-After-Ms", 0.001), ("Retry-After", 1.0)):
            with suppress(KeyError, ValueError):
                return max(0, min(LONGEST_ASKED_WAIT, unit * float(error.headers[header])))
    return min(LONGEST_WAIT, FIRST_WAIT * 2.0 ** (state.attempt_number - 1))
