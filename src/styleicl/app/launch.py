"""Listening on loopback until Ctrl-C."""

import hashlib
import os
import signal
import socket
import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

from styleicl.app.storage import DataFolder
from styleicl.console import log
from styleicl.errors import InputError
from styleicl.models.backends.factory import check_model
from styleicl.settings.app import AppSettings

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(20_000, 30_000)  # below those that systems hand out for a moment


def serve(model: str, **options: Any) -> None:
    settings = AppSettings.parse(options)
    for name in filter(None, (model, settings.baseline)):
        check_model(name)
    if not all(map(find_spec, ("fastapi", "uvicorn", "platformdirs"))):
        raise InputError("The page needs an extra. Install it with: pip install '.[app]'")
    import uvicorn
    from platformdirs import user_data_path

    from styleicl.app.guard import Guard
    from styleicl.app.server import create_app

    folder = settings.data_dir or user_data_path("styleicl", appauthor=False)
    data = DataFolder(folder.expanduser())
    with _listen(settings.port, data.secret) as listener:
        app = create_app(model, settings, data, guard := Guard(data.secret))
        config = uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=2)
        origin = "http://{}:{}".format(*listener.getsockname())
        print(f"The page is at {origin}/{data.secret}/")
        print(f"Your tables are kept in {data.tables}. Stop with Ctrl-C.", flush=True)
        if settings.browser:  # some browsers hold their caller until they are closed
            entrance = f"{origin}/{guard.ticket}"
            threading.Thread(target=webbrowser.open, args=[entrance], daemon=True).start()
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # which uvicorn passes on
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(port: int | None, secret: str) -> socket.socket:
    """Each user has a usual port, so that bookmarks and open tabs outlive a restart."""
    usual = USUAL_PORTS[int.from_bytes(hashlib.sha256(secret.encode()).digest()) % len(USUAL_PORTS)]
    try:
        return socket.create_server((LOOPBACK, usual if port is None else port))
    except OSError as error:
        if port is None:
            log.warning("Port %d is taken, perhaps by this page, so the address differs.", usual)
            return _listen(0, secret)
        cause = os.strerror(error.errno or 0)
        raise InputError(f"--port {port}: {cause}. Choose another, or leave it out.") from None
