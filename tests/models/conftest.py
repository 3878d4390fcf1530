import pytest

import styleicl
from styleicl.models.backends import connection
from tests.models.servers import serving
from tests.toys import task_of

ECHO = task_of((f"w{n}", f"w{n}") for n in range(6))


@pytest.fixture
def ask(monkeypatch, tmp_path):
    """Evaluates a server that behaves so, and returns its score and warnings."""
    monkeypatch.setattr(connection, "FIRST_WAIT", 0)
    with serving() as server:

        def evaluate(behaviour, **options):
            server.behaviour = behaviour
            usual = {"tasks": ECHO, "probes": "original", "shots": 1, "api": "chat", "retries": 0}
            usual["base_url"] = server.url
            results = styleicl.evaluate("m", output_dir=tmp_path, **usual | options)
            return results["scores"][0]["exact_match"], " ".join(results["models"][0]["warnings"])

        evaluate.server, evaluate.bodies = server, server.bodies
        yield evaluate
