"""Servers and models that think, refuse fields or rows, or end their replies in their own way."""

import pytest

from styleicl import InputError
from tests.models.servers import failure, reply
from tests.toys import read_lines, task_of

THOUGHT = "Okay, so.\nThe user wants me to repeat a word, I think.\n"
CHANNELS = (
    "<|channel|>analysis<|message|>{}<|end|><|start|>assistant<|channel|>final<|message|>{}"
    "<|return|>"
)


THINKERS = {
    "tags": lambda body, word: reply(body, f"<think>\n{THOUGHT}</think>\n\n{word}"),
    "brackets": lambda body, word: reply(body, f"[THINK]{THOUGHT}[/THINK]{word}"),
    "opened by the template": lambda body, word: reply(body, f"{THOUGHT}</think>\n\n{word}"),
    "field": lambda body, word: reply(body, f"\n\n{word}", THOUGHT, "reasoning"),
    "other field": lambda body, word: reply(body, word, THOUGHT, "reasoning_content"),
    "channels": lambda body, word: reply(body, CHANNELS.format(THOUGHT, word)),
    "bare channels": lambda body, word: reply(body, f"analysis{THOUGHT}assistantfinal{word}"),
    "hidden": lambda body, word: reply(body, word, THOUGHT),
}


@pytest.mark.parametrize("thinker", THINKERS)
@pytest.mark.parametrize("switch", ["chat_template_kwargs", "reasoning_effort", None])
def test_thinking_is_switched_off_or_else_given_room(ask, thinker, switch):
    def behaviour(body, word):
        if switch != "chat_template_kwargs" and "chat_template_kwargs" in body:
            return failure("Bad request.")
        return reply(body, word) if switch in body else THINKERS[thinker](body, word)

    score, warnings = ask(behaviour)
    assert score == 100 and (switch or "given 2,048 tokens") in warnings


@pytest.mark.parametrize("thinker", ["tags", "channels"])
def test_a_thought_in_a_completion_is_not_cut_at_its_first_line(ask, thinker):
    assert ask(THINKERS[thinker], api="completions")[0] == 100


@pytest.mark.parametrize("thinker", ["tags", "field", "channels"])
def test_a_thought_without_end_is_named_and_never_scored(ask, tmp_path, thinker):
    score, warnings = ask(THINKERS[thinker], thinking_tokens=9)
    assert score == 0 and "--thinking-tokens" in warnings
    assert {sample["raw"] for sample in read_lines(tmp_path / "samples.jsonl")} == {""}


def test_tags_that_the_examples_show_are_text(ask):
    tagged = task_of((f"w{n}", f"<think>a</think>w{n}") for n in range(6))
    assert ask(lambda body, w: reply(body, f"<think>a</think>{w}"), tasks=tagged) == (100, "")


@pytest.mark.parametrize("reason", ["stop", "eos", "eos_token", "end_turn", "STOP"])
def test_blank_lines_and_any_normal_end_need_no_second_request(ask, reason):
    assert ask(lambda body, word: reply(body, f"\n \n{word}", reason=reason)) == (100, "")
    assert len(ask.bodies) == 6


def test_refused_fields_are_replaced_and_a_rerun_still_says_so(ask, caplog):
    def like_openai(body, word):
        if "max_tokens" in body:
            return failure("'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
        if "temperature" in body:
            return failure("Unsupported value: 'temperature' does not support 0 with this model.")
        if unknown := body.keys() & {"chat_template_kwargs", "reasoning_effort"}:
            return failure(f"Unknown parameter: {unknown}.")
        if body["max_completion_tokens"] < len(THOUGHT):
            return failure("Could not finish, as max_tokens or model output limit was reached.")
        return reply(body, word, THOUGHT)

    score, warnings = ask(like_openai)
    assert score == 100 and "max_completion_tokens" in caplog.text
    assert all(word in warnings for word in ("max_completion_tokens", "may vary", "2,048"))
    assert ask(None) == (score, warnings)


@pytest.mark.parametrize("form", ["finish reason", "error", "refusal"])
def test_a_refused_row_is_counted_and_named(ask, form):
    def behaviour(body, word):
        refusals = {
            "finish reason": reply(body, "w", reason="content_filter"),
            "error": failure("Filtered.", code="content_filter"),
            "refusal": reply(body, "", "No.", "refusal"),
        }
        return refusals[form] if word == "w3" else reply(body, word)

    score, warnings = ask(behaviour)
    assert score == pytest.approx(500 / 6, abs=0.01) and "1 of 6 queries: 'w3' in task" in warnings


@pytest.mark.parametrize("field", ["temperature", "stop", "max_tokens", "repeat_penalty"])
def test_a_field_that_the_error_names_in_any_words_is_dropped(ask, field):
    def behaviour(body, word):
        return failure("Valeur interdite.", param=field) if field in body else reply(body, word)

    assert ask(behaviour, api="completions")[0] == 100
    assert {"temperature", "stop", "repetition_penalty"} - {field} <= ask.bodies[-1].keys()


@pytest.mark.parametrize("field", ["repetition_penalty", "repeat_penalty"])
def test_the_models_own_penalty_is_overruled(ask, field):
    assert ask(lambda body, w: reply(body, w if body.get(field, 1.1) == 1 else "x")) == (100, "")


def test_a_server_that_knows_only_the_basic_fields_still_answers(ask):
    def strict(body, word):
        plain = body.keys() <= {"model", "messages", "max_tokens", "temperature"}
        return reply(body, word) if plain else failure("No.")

    assert ask(strict) == (100, "")


def test_errors_that_no_change_of_ours_could_mend_are_named(ask):
    with pytest.raises(InputError, match="quota or credit"):
        ask(lambda *_: failure("See your plan.", 429, code="insufficient_quota"))
    with pytest.raises(InputError, match="too large"):
        ask(lambda *_: failure("'max_tokens' is too large."))
    assert all("max_tokens" in body for body in ask.bodies)


def test_the_extra_body_is_sent_and_has_the_last_word(ask):
    extra = '{"reasoning_effort": "high", "temperature": null, "seed": 1}'
    assert ask(THINKERS["field"], extra_body=extra)[0] == 100
    for body in ask.bodies:
        assert "temperature" not in body and body["seed"] == 1
        assert body["reasoning_effort"] == "high"
    for bad in ("{seed: 1}", "[1]", '{"auth": {"api_key": "k"}}'):
        with pytest.raises(InputError, match="--extra-body"):
            ask(None, extra_body=bad)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Certainly, here is {}", "cut off at the length limit"),
        ("yes", "are the same, 'yes'"),
        (" ", "are empty"),
        ("x{}", None),
    ],
)
def test_a_score_near_zero_comes_with_its_visible_cause(ask, tmp_path, caplog, text, cause):
    score, warnings = ask(lambda body, word: reply(body, text.format(word)))
    assert score == 0
    assert cause in warnings and cause in caplog.text if cause else not warnings
    assert ("near zero" in (tmp_path / "report.html").read_text()) == bool(cause)


def test_a_chat_answer_may_have_several_lines(ask):
    poems = task_of((f"w{n}\n\nend", f"w{n}\n\nend") for n in range(6))
    assert ask(reply, tasks=poems) == (100, "")
    assert all("\n\n" in turn["content"] for turn in ask.bodies[0]["messages"])
