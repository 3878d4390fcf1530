"""What was tried on validation tasks."""

from experiments.attempts import ATTEMPTS
from experiments.measures import ANSWERABLE, FOR_RATES, ORIGINAL, STYLED, UNSEEN
from experiments.plan import CHOSEN, RATES, UNTUNED
from experiments.tables.cells import plain, signed, table
from experiments.tallies import Scores


def attempts() -> str:
    scores, baseline = Scores("attempts"), "style-unified-seed0"
    measures = {"original": ORIGINAL, "styled": STYLED, "unseen": UNSEEN, "answerable": ANSWERABLE}
    names = [UNTUNED, baseline, *(attempt.name for attempt in ATTEMPTS), "extended-seed0"]
    return table(
        ["", *measures, "unseen, over style-unified"],
        (
            [
                name.removesuffix("-seed0"),
                *(plain(scores.of(name, measure)) for measure in measures.values()),
                ""
                if name == baseline
                else signed(scores.of(name, UNSEEN) - scores.of(baseline, UNSEEN)),
            ]
            for name in names
        ),
    )


def rates() -> str:
    def cell(recipe: str, rate: str) -> str:
        score = plain(Scores("rates").of(f"{recipe}-{rate}", FOR_RATES))
        return f"**{score}**" if CHOSEN[recipe] == rate else score

    header = [rate.replace("lora-", "LoRA, ").replace("all-", "All weights, ") for rate in RATES]
    return table(["", *header], ([r, *(cell(r, rate) for rate in RATES)] for r in CHOSEN))
