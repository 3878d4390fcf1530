"""Finding figures in a `results.json`."""

from collections.abc import Mapping
from typing import Any

from styleicl.styles.probes import STYLED_PROBES

Figure = Mapping[str, Any]


class Results:
    def __init__(self, document: Mapping[str, Any]) -> None:
        self.document = document
        self.models: dict[str, Figure] = {model["label"]: model for model in document["models"]}
        styled = [score | {"probe": "styled"} for score in document["styled"]]
        self._scores = {
            (s["label"], s["probe"], s["shots"]): s for s in document["scores"] + styled
        }
        self.described: dict[str, Figure] = {probe["name"]: probe for probe in document["probes"]}
        self.probes = list(dict.fromkeys(probe for _, probe, _ in self._scores))
        summed_up = STYLED_PROBES if "styled" in self.probes else ()
        self.main_probes = [probe for probe in self.probes if probe not in summed_up]
        self.templates: list[str] = document.get("templates", [])
        self.most_shots: int = max(shots for _, _, shots in self._scores)

    def short_name(self, probe: str) -> str:
        return str(self.described.get(probe, {}).get("alias") or probe)

    def shots(self, probe: str) -> list[int]:
        return sorted({shots for _, name, shots in self._scores if name == probe})

    def score(self, label: str, probe: str, shots: int | None = None) -> Figure | None:
        """The score of a probe or of `styled`, at the most shots unless told otherwise."""
        return self._scores.get((label, probe, self.most_shots if shots is None else shots))

    def differences(self) -> dict[tuple[str, str], dict[str, Figure]]:
        """By model and baseline, and then by probe, at the most shots."""
        pairs: dict[tuple[str, str], dict[str, Figure]] = {}
        for each in self.document["differences"]:
            if each["shots"] == self.most_shots:
                pairs.setdefault((each["label"], each["baseline"]), {})[each["probe"]] = each
        return pairs
