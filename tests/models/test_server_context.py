"""Servers with a small context, Ollama, and the probabilities that servers give."""

import json
import math

import pytest

from styleicl import Filler, InputError
from tests.models.servers import failure, reply, serving
from tests.toys import read_lines, task_of

CONTEXT = 512
EXAMPLES = {word: word.upper() for word in ("apple", "pear", "quince", "walnut")}
WORDY = task_of((f"w{n} {'and so on ' * 30}", f"w{n}") for n in range(12))
OVERFLOWS = {
    "OpenAI": failure("Reduce the length.", code="context_length_exceeded"),
    "vLLM": failure("This model's maximum context length is 512 tokens.", param="max_tokens"),
    "llama.cpp": failure("Try increasing it.", type="exceed_context_size_error"),
    "Ollama": (500, {"error": "the input length exceeds the context length"}),
    "a gateway": (413, {}),
}


def read(body, cuts=False):
    """A token is four characters. A server that cuts drops old turns, and then the start."""
    sizes = [len(turn["content"]) // 4 for turn in body.get("messages", ())]
    sizes = sizes or [len(body["prompt"]) // 4]
    while cuts and len(sizes) > 1 and sum(sizes) > CONTEXT:
        del sizes[0]
    return min(sum(sizes), CONTEXT) if cuts else sum(sizes)


def limited(server, answer=str.upper):
    def behaviour(body, query):
        if server != "cuts" and read(body) + body["max_tokens"] > CONTEXT:
            return OVERFLOWS[server]
        return reply(body, answer(query), read=read(body, cuts=True))

    return behaviour


def predict(server, rows, examples=EXAMPLES, **options):
    options |= {"base_url": server.url, "predictor": "model", "retries": 0, "aids": False}
    return Filler(examples, "m", **options).predict(rows)


@pytest.mark.parametrize("api", ["completions", "chat"])
@pytest.mark.parametrize("kind", [*OVERFLOWS, "cuts"])
def test_a_row_that_overflows_is_left_empty_and_the_rest_are_filled(kind, api):
    with serving(limited(kind, lambda text: text[:4].upper())) as server:
        found = predict(server, ["kale", "long note " * 700, "some text " * 70], api=api)
    assert [each.output for each in found] == ["KALE", None, "SOME"]
    assert "too long" in found[1].note


def test_examples_that_overflow_are_thinned_and_a_long_answer_gets_its_room():
    examples = {f"{'filler ' * 9}{n}": f"{'FILLER ' * 9}{n}" for n in range(20)}
    with serving(limited("vLLM")) as server:
        assert predict(server, ["kale"], examples)[0].output == "KALE"
    with serving(lambda body, text: reply(body, text.upper())) as server:
        assert predict(server, ["ab " * 400 + "c"])[0].output == "AB " * 400 + "C"


def test_an_answer_that_runs_into_the_end_of_the_context_spoils_only_its_row():
    def like_llama_cpp(body, text):
        room = min(body["max_tokens"], CONTEXT - read(body))
        return reply(body | {"max_tokens": room}, text.upper(), read=read(body))

    with serving(like_llama_cpp) as server:
        found = predict(server, ["kale", "long note " * 150])
    assert [each.output for each in found] == ["KALE", None]


@pytest.mark.parametrize("api", ["completions", "chat"])
@pytest.mark.parametrize("kind", ["cuts", "llama.cpp"])
def test_eval_scores_only_whole_prompts_and_counts_their_shots(ask, tmp_path, kind, api):
    options = {"tasks": WORDY, "shots": 8, "api": api}
    score, warnings = ask(limited(kind, lambda text: text.split()[0]), **options)
    samples = read_lines(tmp_path / "samples.jsonl")
    assert score == 100 and "fewer examples" in warnings
    assert {(each["shots"], each["shots_used"]) for each in samples} == {(8, 4)}

    # With a larger context, the same command asks the whole prompts.
    assert ask(lambda body, text: reply(body, text.split()[0]), **options) == (100, "")


@pytest.mark.parametrize("count", [read, lambda _: 100])
def test_a_whole_prompt_is_not_taken_for_a_cut_one(ask, count):
    def behaviour(body, text):
        return reply(body, text.split()[0], read=count(body))

    assert ask(behaviour, tasks=WORDY, shots=8) == (100, "")
    assert len(ask.bodies) <= 10 + 3


def compatible_ollama(body, _):
    return 200, reply(body, "x")[1] | {"system_fingerprint": "fp_ollama"}


@pytest.mark.parametrize("api", ["completions", "chat"])
def test_ollama_gets_the_prompt_that_was_meant_and_no_penalty(ask, api):
    def native(body, word):
        assert body.get("raw", False) == (api == "completions")
        assert (body["stream"], body["truncate"]) == (False, False)
        expected = {"repeat_penalty": 1, "temperature": 0, "num_predict": 9, "num_ctx": 8192}
        assert expected.items() <= body["options"].items()
        text = {"response": word} if api == "completions" else {"message": {"content": word}}
        return 200, text | {"done_reason": "stop", "eval_count": 2, "prompt_eval_count": 9}

    ask.server.routes["/api/chat" if api == "chat" else "/api/generate"] = native
    assert ask(compatible_ollama, api=api, extra_body={"num_ctx": 8192}) == (100, "")


def test_ollama_behind_a_gateway_is_refused_for_completions(ask):
    for path in ("/api/generate", "/api/chat"):
        ask.server.routes[path] = lambda *_: (404, {})
    with pytest.raises(InputError, match="Use --api chat"):
        ask(compatible_ollama, api="completions")
    assert "repetition penalty applies" in ask(compatible_ollama, overwrite=True)[1]


@pytest.mark.parametrize(
    ("api", "form"), [("completions", "lists"), ("completions", "content"), ("chat", "content")]
)
def test_the_confidence_follows_the_logprobs_of_the_answer(api, form):
    def behaviour(body, word):
        assert json.dumps(body["logprobs"]) == ("true" if api == "chat" else "1")
        tokens = [word.upper(), "\n", "more"]
        values = [math.log(0.1 if word == "kale" else 0.95), -0.01, -20 * (word == "lime")]
        content = [{"token": t, "logprob": v} for t, v in zip(tokens, values, strict=True)]
        lists = {"tokens": tokens, "token_logprobs": values}
        given = lists if form == "lists" else {"content": content}
        return reply(body, "".join(tokens), logprobs=given)

    with serving(behaviour) as server:
        kale, lime, fig = predict(server, ["kale", "lime", "fig"], api=api)
    assert kale.confidence < 0.3 and lime.confidence == fig.confidence > 0.85


@pytest.mark.parametrize("status", [400, 403, 500])
def test_a_server_without_logprobs_still_fills(status):
    def behaviour(body, word):
        return failure("No logprobs.", status) if "logprobs" in body else reply(body, word.upper())

    with serving(behaviour) as server:
        (kale,) = predict(server, ["kale"])
    assert kale.output == "KALE" and 0.75 < kale.confidence < 0.99
