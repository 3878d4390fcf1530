"""The figures that the results page speaks of."""

from experiments.tallies import Measure
from styleicl.styles.probes import EVERY_SHOT, PROBES, STYLED_PROBES

ORIGINAL = Measure(("original",))
REPLACED = Measure(("replaced",))
ANSWERABLE = Measure(("replaced",), subset="answerable")
STYLED = Measure(STYLED_PROBES)
# No recipe may train on these.
UNSEEN = Measure((*STYLED_PROBES[1:], "json", "upper", "new-template"))
# What a learning rate is chosen by. The probes c and d would treble the time of each trial.
FOR_RATES = Measure(("original", *STYLED_PROBES[:2]))

BY_SHOTS = {f"{shots}-shot": Measure(("original",), shots) for shots in EVERY_SHOT}


def each(*probes: str) -> dict[str, Measure]:
    """A column for each probe, under its short name."""
    return {PROBES[probe].alias or probe: Measure((probe,)) for probe in probes}
