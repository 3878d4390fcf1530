import json
import shutil
import socket
import threading
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest
import uvicorn

from styleicl.app.guard import Guard
from styleicl.app.server import create_app
from styleicl.app.storage import DataFolder
from styleicl.settings.app import AppSettings

BROWSER_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Server:
    """The app, in this process. No model is opened until one is needed."""

    def __init__(self, model, folder, options):
        self._model, self.folder, self._settings = str(model), folder, AppSettings.parse(options)
        self.port = 0
        self.start()

    def start(self):
        data = DataFolder(self.folder)
        self.guard, self.root = Guard(data.secret), f"/{data.secret}"
        app = create_app(self._model, self._settings, data, self.guard)
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.origin = f"http://127.0.0.1:{self.port}"
        self.address = f"{self.origin}{self.root}/"
        self._server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
        self._thread = threading.Thread(target=self._server.run, args=[[listener]])
        self._thread.start()

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def send(self, path, body=None, **headers):
        if isinstance(body, dict):
            body, headers = json.dumps(body), headers | {"Content-Type": "application/json"}
        connection = HTTPConnection("127.0.0.1", self.port)
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        response.content = response.read()
        connection.close()
        return response

    def api(self, path, body=None):
        return json.loads(self.send(f"{self.root}/api/{path}", body).content)


@pytest.fixture(autouse=True)
def no_real_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "default")


@pytest.fixture
def serve(tmp_path):
    with ExitStack() as stack:

        def start(model="no-model-is-needed", **options):
            server = Server(model, tmp_path / "data", options)
            stack.callback(server.stop)
            return server

        yield start


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("there is no Chromium or Chrome on PATH; on Debian, install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=BROWSER_FLAGS)


@pytest.fixture
def visit(browser):
    """Opens a tab. A script's error, or a request for anything but the server, fails the test."""
    context, faults = browser.new_context(permissions=["clipboard-read", "clipboard-write"]), []

    def tab(server, address=None):
        page = context.new_page()
        own = (server.address, f"blob:{server.origin}")
        page.on("pageerror", faults.append)
        page.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        page.goto(address or server.address)
        page.wait_for_selector("nav [aria-current]")
        return page

    yield tab
    context.close()
    assert not faults
