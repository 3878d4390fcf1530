"""styleicl beside its peers: `make bench`. Prints a Markdown table."""

import argparse
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from benchmarks import inference, training
from benchmarks.device import parse_with_device
from benchmarks.llama_cpp_peer import llama_cpp
from benchmarks.racing import Contender, Work, race

CAUSAL = "HuggingFaceTB/SmolLM2-135M"
LARGE = "HuggingFaceTB/SmolLM2-1.7B"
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
    ours: Contender
    peers: Mapping[str, Peer]


def _training(
    model: str,
    name: str,
    peer: Callable[..., Work],
    *,
    lora: bool,
    parts: tuple[int, ...],
    load: training.Workload = training.FEW_SHOTS,
) -> Row:
    theirs = Peer(partial(peer, model, lora=lora, load=load), "parts", parts)
    return Row(partial(training.ours, model, lora=lora, load=load), {name: theirs})


def _evaluation(model: str, batches: tuple[int, ...]) -> Row:
    theirs = Peer(partial(inference.harness, model), "batch", batches)
    slower = Peer(partial(inference.without_onednn, model), "tasks", (inference.TASKS,))
    return Row(partial(inference.our_eval, model), {"lm-eval": theirs, "ours, no oneDNN": slower})


def _in_int8(table: inference.Table, sequences: tuple[int, ...]) -> Row:
    theirs = Peer(partial(llama_cpp, LARGE, table), "sequences", sequences)
    return Row(partial(inference.our_fill, LARGE, table, "int8"), {"llama.cpp": theirs})


ROWS = {
    "train-lora": _training(CAUSAL, "TRL", training.trl, lora=True, parts=(3, 2, 6, 1)),
    "train-all": _training(CAUSAL, "TRL", training.trl, lora=False, parts=(3, 2, 6, 1)),
    "train-32-shots": _training(
        CAUSAL, "TRL", training.trl, lora=True, parts=(2, 1), load=training.EVERY_ANSWER
    ),
    "train-int8": _training(
        LARGE, "TRL", training.trl, lora=True, parts=(2,), load=training.IN_INT8
    ),
    "train-t5": _training(
        ENCODER_DECODER, "Seq2SeqTrainer", training.plain_trainer, lora=False, parts=(3, 2, 1)
    ),
    "eval": _evaluation(CAUSAL, (16, 8, 32)),
    "eval-t5": _evaluation(ENCODER_DECODER, (32, 16, 8)),
    "fill": Row(
        partial(inference.our_fill, CAUSAL, inference.dates()),
        {
            "generate": Peer(partial(inference.batched_generate, CAUSAL), "batch", (16, 4)),
            "CTranslate2": Peer(partial(inference.ctranslate, CAUSAL), "batch", (32, 16, 128)),
        },
    ),
    "int8-short": _in_int8(inference.dates(64), (32, 16, 64)),
    "int8-long": _in_int8(inference.titles(24), (8, 24)),
}


def measure(name: str, row: Row) -> None:
    peers = {peer_name: peer.at(peer.values[0]) for peer_name, peer in row.peers.items()}
    timings = race({"styleicl": row.ours, **peers}, rounds=3)
    ours = timings.pop("styleicl")
    for peer_name, theirs in timings.items():
        our_rate, their_rate = (len(each.result) / each.median for each in (ours, theirs))
        equal = sum(a == b for a, b in zip(ours.result, theirs.result, strict=False))
        _print_row(
            *(name, peer_name, f"{our_rate:.1f}", f"{their_rate:.1f}"),
            f"{our_rate / their_rate:.2f}×",
            f"{ours.peak_megabytes} / {theirs.peak_megabytes}",
            "" if name.startswith("train") else f"{equal}/{len(theirs.result)}",
            f"{ours.seconds} / {theirs.seconds}",
        )


def tune(name: str, row: Row, only: str | None) -> None:
    """Time each of the peers' settings. One at a time, as together they may not fit in memory."""
    for peer_name, peer in row.peers.items():
        for value in peer.values if only in (None, peer_name) else ():
            (timing,) = race({peer_name: peer.at(value)}, rounds=2).values()
            setting = f"{peer.setting} {value}"
            _print_row(name, peer_name, setting, timing.seconds, f"{timing.peak_megabytes} MB")


def _print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; all by default")
    parser.add_argument("--tune", action="store_true", help="time each of the peers' settings")
    parser.add_argument("--peer", help="tune this peer only")
    arguments = parse_with_device(parser)
    if not arguments.tune:
        print("| Work | Peer | Ours, a second | Peer's | Ratio | Peak MB | Same | Seconds |")
        print("|---|---|--:|--:|--:|--:|--:|---|")
    for name in arguments.rows or ROWS:
        if arguments.tune:
            tune(name, ROWS[name], arguments.peer)
        else:
            measure(name, ROWS[name])


if __name__ == "__main__":
    main()
