"""Answering only this user's own page, which may load nothing from elsewhere."""

import secrets
from collections.abc import Awaitable, Callable

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse
from fastapi.telemetry import TelemetryConfig

# Or FastAPI would report requests and errors to a collector that the environment names.
NO_TELEMETRY = TelemetryConfig(tracing=False, metrics=False, logs=False, auto_configure=False)
# The grid adds its rules to an empty style element, and this is the hash of no text.
_EMPTY = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='"
_HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'self'; style-src 'self' {_EMPTY}; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    """Other users of the machine can reach loopback, so every path starts with a secret.

    They can also read the command line that starts a browser, so that has a ticket, good once.
    """

    def __init__(self, secret: str) -> None:
        self._secret = secret
        self.ticket: str | None = secrets.token_urlsafe(16)

    async def __call__(
        self, request: Request, answer: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        # Another site can reach loopback through the browser, or point its own name at it.
        host = request.headers.get("host", "")
        local = host.partition(":")[0] in ("127.0.0.1", "localhost")
        if local and request.headers.get("origin") in (None, f"http://{host}"):
            first = request.scope["path"].removeprefix("/").partition("/")[0].encode()
            if secrets.compare_digest(first, self._secret.encode()):
                response = await answer(request)
                response.headers.update(_HEADERS)
                return response
            if self.ticket and secrets.compare_digest(first, self.ticket.encode()):
                self.ticket = None
                return RedirectResponse(f"/{self._secret}/", headers=_HEADERS)
        return PlainTextResponse("Open the whole address that styleicl printed.", 403)
