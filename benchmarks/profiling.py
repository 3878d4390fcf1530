"""Where the time of each benchmark goes on a CPU, by kind of operation."""

import argparse
from collections import Counter
from functools import partial

from torch.profiler import profile

from benchmarks.racing import Contender, Work, race, timed
from benchmarks.speed import ROWS

# Parts of the names of PyTorch's operations. The first kind that matches is taken.
KINDS = {
    "Attention": ("bmm", "attention", "::_softmax"),
    "Linear layers": ("::mm", "::addmm", "linear_pointwise"),
    "Optimizer": ("_fused_adam", "_foreach"),
    "Casts and copies": ("::copy_", "::cat", "::index_select"),
    "Other operations": ("aten::",),
}


def shares(work: Work) -> dict[str, float]:
    with profile() as profiler:
        seconds, _ = timed(work)
    spent: Counter[str] = Counter()
    for event in profiler.key_averages():
        matching = (kind for kind, parts in KINDS.items() if any(p in event.key for p in parts))
        spent[next(matching, "")] += event.self_cpu_time_total
    found = {kind: spent[kind] / 1e6 / seconds for kind in KINDS}
    return found | {"Python": 1 - sum(found.values())}


def profiled(contender: Contender) -> Work:
    return partial(shares, contender())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; all by default")
    names = parser.parse_args().rows or ROWS
    print(f"| Work | {' | '.join(KINDS)} | Python |\n|---|{'--:|' * (len(KINDS) + 1)}")
    for name in names:
        (timing,) = race({name: partial(profiled, ROWS[name].ours)}, rounds=1).values()
        cells = (f"{share:.0%}" for share in timing.result.values())
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
