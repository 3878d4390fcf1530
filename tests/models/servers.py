"""A stand-in for a server, which answers as a test's function says."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.bodies.append(body)
        self.server.headers.append(str(self.headers))
        if "messages" in body:
            query = body["messages"][-1]["content"]
        else:
            query = body["prompt"].rpartition("Input: ")[2].removesuffix("\nOutput:")
        behaviour = self.server.routes.get(self.path, self.server.behaviour)
        status, document, *headers = behaviour(body, query)
        self.send_response(status)
        for header in headers:
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(json.dumps(document).encode())

    def log_message(self, *_):
        pass


def reply(body, text, hidden="", field=None, reason="stop", **more):
    """A character is a token, and a thought that is kept apart counts against the limit."""
    limit = body.get("max_tokens") or body["max_completion_tokens"]
    text = text.partition("\n")[0] if body.get("stop") else text
    tokens = len(hidden + text)
    text, reason = text[: max(0, limit - len(hidden))], "length" if tokens > limit else reason
    message = {"content": text or None} | ({field: hidden[:limit]} if field else {})
    choice = {"message": message} if "messages" in body else {"text": text}
    usage = {"completion_tokens": min(tokens, limit), "prompt_tokens": more.pop("read", None)}
    return 200, {"choices": [choice | more | {"finish_reason": reason}], "usage": usage}


def failure(message, status=400, **fields):
    return status, {"error": {"message": message, **fields}}


@contextmanager
def serving(behaviour=reply):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.behaviour, server.routes, server.bodies, server.headers = behaviour, {}, [], []
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
