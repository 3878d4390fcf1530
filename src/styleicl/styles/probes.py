"""Probes: the styles that a model is tested on."""

from dataclasses import dataclass

from styleicl.errors import unknown
from styleicl.styles import catalog
from styleicl.styles.style import Style

EVERY_SHOT = (1, 2, 3, 4)


@dataclass(frozen=True)
class Probe:
    name: str
    style: Style
    example: str  # what `New York` becomes, with `s` for the symbol
    alias: str = ""
    shots: tuple[int, ...] = (4,)

    @property
    def short_name(self) -> str:
        return self.alias or self.name


PROBES = {
    probe.name: probe
    for probe in (
        Probe("original", catalog.PLAIN, "New York", shots=EVERY_SHOT),
        Probe("before-or-after", catalog.BEFORE_OR_AFTER, "s New York, or New York s", alias="a"),
        Probe("both-sides", catalog.BOTH_SIDES, "s New York s", alias="b"),
        Probe("after-each-token", catalog.AFTER_EACH_TOKEN, "New s York s", alias="c"),
        Probe("before-each-token", catalog.BEFORE_EACH_TOKEN, "s New s York", alias="d"),
        Probe("replaced", catalog.REPLACED, "s", shots=EVERY_SHOT),
    )
}
PAPER_PROBES = tuple(PROBES)
# The "styled" score is the mean of these.
STYLED_PROBES = ("before-or-after", "both-sides", "after-each-token", "before-each-token")


def find_probe(name: str) -> Probe:
    by_any_name = PROBES | {probe.alias: probe for probe in PROBES.values() if probe.alias}
    if name not in by_any_name:
        raise unknown("probe", name, by_any_name)
    return by_any_name[name]
