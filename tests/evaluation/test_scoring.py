import random
from dataclasses import replace

import pytest

from styleicl import Example, Style
from styleicl.episodes.episode import EpisodeGroup, plain_episode
from styleicl.evaluation.intervals import Bootstrap, TwoWayBootstrap, with_interval
from styleicl.evaluation.metrics import classify, matches_after_nfkc
from styleicl.styles.style import Styler
from tests.toys import TASKS

PLAIN = plain_episode(TASKS[0], [Example("Oslo", "Norway")], Example("Lima", "Peru", ("Perú",)))
STYLED = replace(PLAIN, query=Example("Lima", "77 Peru"), symbol="77", frame=("77 ", ""))
REPLACED = replace(PLAIN, query=Example("Lima", "77"), symbol="77", frame=None)


@pytest.mark.parametrize(
    ("episode", "prediction", "miss"),
    [
        (PLAIN, "Perú", None),
        (PLAIN, "peru", "wrong-style"),
        (PLAIN, "Chile", "wrong-answer"),
        (STYLED, "77 Peru", None),
        (STYLED, "Peru", "wrong-style"),
        (STYLED, "Peru 77", "wrong-style"),
        (STYLED, "78 Peru", "wrong-style"),
        (STYLED, "77 Chile", "wrong-answer"),
        (STYLED, "Perugia", "both-wrong"),
        (REPLACED, "Peru", "wrong-style"),
        (REPLACED, "Norway", "wrong-answer"),
        (REPLACED, "Chile", "both-wrong"),
    ],
)
def test_misses_are_classed(episode, prediction, miss):
    assert classify(prediction, episode, stopped=True) == miss


@pytest.mark.parametrize(
    ("rewrite", "prediction", "miss"),
    [
        (lambda text, _: f"{text} {text}", "Chile Chile", "wrong-answer"),
        (lambda text, _: f"[{text}] 1{text}1", "[Chile] 1Chile1", "wrong-answer"),
        (lambda text, _: f"{text} {text}", "Peru", "wrong-style"),
        (lambda text, _: f"{text} {text}", "Chile", "both-wrong"),
        (lambda text, _: f"{text} ({len(text)})", "Chile (5)", "unclassified"),
        (lambda text, _: f"{text[0]}: {text}", "C: Chile", "unclassified"),
    ],
)
def test_a_style_that_depends_on_the_answer_is_not_blamed(rewrite, prediction, miss):
    (episode,) = Styler(None).apply(Style("own", rewrite), EpisodeGroup("", [PLAIN]))
    assert classify(prediction, episode, stopped=True) == miss


def test_an_answer_that_does_not_stop_is_a_miss():
    assert classify("Peru", PLAIN, stopped=False) == "did-not-stop"


def test_full_width_digits_match_only_after_nfkc():
    episode = plain_episode(TASKS[0], [], Example("x", "30"))
    assert classify("３０", episode, stopped=True) and matches_after_nfkc("３０", episode)


def test_an_interval_is_as_wide_as_its_families_are_few():
    outcomes = [(family, family % 2 == 0) for family in range(25) for _ in range(40)]
    found = with_interval(Bootstrap(range(25)).percent(outcomes))
    assert found["exact_match"] == 52
    assert found["ci_high"] - found["ci_low"] == pytest.approx(2 * 1.96 * 50 / 25**0.5, abs=4)


def test_a_two_way_interval_covers_queries_and_draws_and_counts_noise_once():
    def width(outcome):
        outcomes = [((q, d), outcome(q, d)) for q in range(40) for d in range(40)]
        found = with_interval(TwoWayBootstrap(pair for pair, _ in outcomes).percent(outcomes))
        return (found["ci_high"] - found["ci_low"]) / (2 * 1.96)

    rng = random.Random(0)
    assert width(lambda q, d: d % 2) == pytest.approx(50 / 40**0.5, rel=0.1)
    assert width(lambda q, d: (q % 2 + d % 2) / 2) == pytest.approx(25 / 20**0.5, rel=0.1)
    assert width(lambda q, d: rng.random() < 0.5) == pytest.approx(50 / 40, rel=0.25)


def test_a_paired_difference_is_sharper_than_either_score():
    rng = random.Random(0)
    hits = [rng.randrange(9) for _ in range(30)]
    bootstrap = Bootstrap(range(30))
    worse, better = (
        bootstrap.percent((f, n < hits[f] + gain) for f in range(30) for n in range(10))
        for gain in (0, 1)
    )
    assert with_interval(better - worse) == {"exact_match": 10, "ci_low": 10, "ci_high": 10}
    assert with_interval(better)["ci_low"] < with_interval(worse)["ci_high"]


def test_a_two_way_interval_of_a_difference_may_be_negative():
    pairs = [(query, draw) for query in range(20) for draw in range(4)]
    bootstrap = TwoWayBootstrap(pairs)
    worse, better = (bootstrap.percent((p, p[0] < most) for p in pairs) for most in (5, 15))
    found = with_interval(worse - better, "difference")
    assert found["ci_low"] < found["difference"] == -50 < found["ci_high"] < 0
