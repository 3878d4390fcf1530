"""The figures that the results page speaks of."""

from experiments.tallies import Measure
from styleicl.styles.probes import EVERY_SHOT, PROBES, STYLED_PROBES

ORIGINAL = Measure(("original",))
PROGRAMS = Measure(("original",), shots=5)
REPLACED = Measure(("replaced",))
ANSWERABLE = Measure(("replaced",), subset="answerable")
STYLED = Measure(STYLED_PROBES)
PER_TOKEN = Measure(STYLED_PROBES[2:])
# On an answer of one token, c and d are the same as a.
LONGER_ANSWERS = {
    f"{PROBES[probe].alias}, longer answers": Measure((probe,), subset="multi_token")
    for probe in PER_TOKEN.probes
}
# The untuned SmolLM2 does better with this template than with the default.
NEW_TEMPLATE = Measure(("new-template",))

BY_SHOTS = {f"{shots}-shot": Measure(("original",), shots) for shots in EVERY_SHOT}


def each(*probes: str) -> dict[str, Measure]:
    """A column for each probe, under its short name."""
    return {PROBES[probe].alias or probe: Measure((probe,)) for probe in probes}
