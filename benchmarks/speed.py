"""styleicl beside its peers, on a CPU: `make bench`. Prints a Markdown table."""

import argparse
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from benchmarks import inference, training
from benchmarks.racing import Contender, Work, race

CAUSAL = "HuggingFaceTB/SmolLM2-135M"
ENCODER_DECODER = "google/flan-t5-small"


@dataclass(frozen=True)
class Peer:
    contender: Callable[..., Work]
    setting: str
    values: tuple[int, ...]  # the fastest first, as `--tune` found it

    def at(self, value: int) -> Contender:
        return partial(self.contender, **{self.setting: value})


@dataclass(frozen=True)
class Row:
    size: int
    ours: Contender
    peers: Mapping[str, Peer]


def _training(
    model: str, name: str, peer: Callable[..., Work], *, lora: bool, parts: tuple[int, ...]
) -> Row:
    theirs = Peer(partial(peer, model, lora=lora), "parts", parts)
    return Row(
        training.TARGETS, partial(training.ours, model, lora=lora, parts=parts[0]), {name: theirs}
    )


def _evaluation(model: str, batches: tuple[int, ...]) -> Row:
    theirs = Peer(partial(inference.harness, model), "batch", batches)
    return Row(inference.QUERIES, partial(inference.our_eval, model), {"lm-eval": theirs})


ROWS = {
    "train-lora": _training(CAUSAL, "TRL", training.trl, lora=True, parts=(3, 1, 6)),
    "train-all": _training(CAUSAL, "TRL", training.trl, lora=False, parts=(3, 1, 6)),
    "train-t5": _training(
        ENCODER_DECODER, "Seq2SeqTrainer", training.seq2seq_trainer, lora=False, parts=(1, 2, 3)
    ),
    "eval": _evaluation(CAUSAL, (16, 8, 32)),
    "eval-t5": _evaluation(ENCODER_DECODER, (16, 8, 32)),
    "fill": Row(
        inference.ROWS,
        partial(inference.our_fill, CAUSAL),
        {
            "generate": Peer(partial(inference.batched_generate, CAUSAL), "batch", (16, 4)),
            "CTranslate2": Peer(partial(inference.ctranslate, CAUSAL), "batch", (32, 16, 64)),
        },
    ),
}


def measure(name: str, row: Row, *, tune: bool, only: str | None) -> None:
    peers = {
        f"{peer_name}, {peer.setting} {value}": peer.at(value)
        for peer_name, peer in row.peers.items()
        for value in (peer.values if tune else peer.values[:1])
        if only in (None, peer_name)
    }
    timings = race({"styleicl": row.ours, **peers}, rounds=1 if tune else 3)
    ours = timings.pop("styleicl")
    for peer_name, theirs in timings.items():
        same = ""
        if isinstance(ours.result, list):
            same = (
                f"{sum(a == b for a, b in zip(ours.result, theirs.result, strict=True))}/{row.size}"
            )
        cells = [
            name,
            peer_name,
            f"{row.size / ours.median:.1f}",
            f"{row.size / theirs.median:.1f}",
        ]
        cells += [
            f"{theirs.median / ours.median:.2f}×",
            f"{ours.peak_megabytes} / {theirs.peak_megabytes}",
        ]
        print(
            "|", " | ".join([*cells, same, f"{ours.seconds} / {theirs.seconds}"]), "|", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; all by default")
    parser.add_argument(
        "--tune", action="store_true", help="one round at each of a peer's settings"
    )
    parser.add_argument("--peer", help="leave the other peers out")
    arguments = parser.parse_args()
    print("| Work | Peer | Ours, a second | Peer's | Ratio | Peak MB | Same answers | Seconds |")
    print("|---|---|--:|--:|--:|--:|--:|---|")
    for name in arguments.rows or ROWS:
        measure(name, ROWS[name], tune=arguments.tune, only=arguments.peer)


if __name__ == "__main__":
    main()
