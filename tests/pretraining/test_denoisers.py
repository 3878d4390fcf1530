from collections import Counter
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from styleicl.pretraining.denoisers import MIXTURE, corrupt, draw_denoiser, most_spans

# The paper's table: mode, mean span, share corrupted.
TABLE = [
    *[("R", 3, 0.15), ("R", 8, 0.15)],
    *[("X", 3, 0.5), ("X", 8, 0.5), ("X", 64, 0.15), ("X", 64, 0.5)],
    ("S", None, 0.25),
]


def rebuilt(shown, hidden):
    """Sentinels are the negative numbers."""
    spans = {}
    for token in hidden:
        if token < 0:
            span = spans[token] = []
        else:
            span.append(token)
    return [each for token in shown for each in spans.pop(token, [token])] + list(spans)


@pytest.mark.parametrize("denoiser", MIXTURE, ids=str)
@given(length=st.integers(2, 700), seed=st.integers(0, 10**6))
def test_the_text_can_be_rebuilt_from_input_and_target(denoiser, length, seed):
    text = list(range(length))
    spans = denoiser.spans(length, Random(seed))
    shown, hidden = corrupt(text, spans, range(-1, -1 - most_spans(length), -1))
    assert rebuilt(shown, hidden) == text
    assert all(spans) and 0 < sum(map(len, spans)) < length
    assert all(first.stop < second.start for first, second in pairwise(spans))


@pytest.mark.parametrize(("mode", "mean_span", "rate"), TABLE)
def test_rates_and_span_lengths_match_the_table(mode, mean_span, rate):
    (denoiser,) = [d for d in MIXTURE if (d.mode, d.mean_span, d.rate) == (mode, mean_span, rate)]
    draws = 2000 if mean_span else 20_000  # the share that S hides varies from text to text
    texts = [denoiser.spans(512, Random(seed)) for seed in range(draws)]
    assert fmean(sum(map(len, spans)) / 512 for spans in texts) == pytest.approx(rate, rel=0.03)
    if mean_span:
        lengths = [len(span) for spans in texts for span in spans]
        assert fmean(lengths) == pytest.approx(mean_span, rel=0.03)
    else:
        assert {(len(spans), spans[0].stop) for spans in texts} == {(1, 512)}


def test_modes_are_drawn_forty_forty_twenty():
    rng = Random(0)
    drawn = Counter(draw_denoiser(rng).mode for _ in range(10_000))
    assert drawn == pytest.approx({"R": 4000, "X": 4000, "S": 2000}, rel=0.05)
