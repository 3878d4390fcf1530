"""Reading a date or a time as the examples do."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Choice, Op, is_mixed
from styleicl.filling.rules.ops.moments import Moment, readings

MAX_READERS = 8
_ORDER_WORDS = {"dmy": "day first", "mdy": "month first", "dm": "day first", "md": "month first"}
_ORDER_WORDS["ydm"] = "day before month"


class ReadDate(Op):
    careful = True
    orders: tuple[tuple[str, tuple[str, ...]], ...]  # for each layout, those that are possible
    pivot: int  # two-digit years below it are in the 2000s

    def run(self, text: str) -> Moment | None:
        return _read(self, text)

    def words(self, of: str) -> str:
        settled = [each[0] for layout, each in self.orders if len(each) == 1 and layout[:1] != "a"]
        notes = dict.fromkeys(_ORDER_WORDS.get(o, o if " " in o else "") for o in settled)
        timed = all(set(each) <= {"", "H", "HM", "HMS"} for _, each in self.orders)
        note = f" ({' or '.join(filter(None, notes))})" * any(notes)
        return f"the {'time' if timed else 'date'} in {of}{note}"

    def settled(self, typed: Sequence[str], texts: Sequence[str]) -> Iterator["ReadDate"]:
        """A column has one order of day and month, unless many of its dates say otherwise."""
        told: dict[str, Counter[str]] = defaultdict(Counter)
        for layout, by_order, _ in map(readings, texts):
            possible = by_order.keys() & {"dmy", "mdy", "dm", "md"}
            if len(possible) == 1 and not layout[:1].isalnum():
                told[layout].update(possible)
        shown = {
            layout: tuple(sorted(count)) if is_mixed(count) else (count.most_common(1)[0][0],)
            for layout, count in told.items()
        }
        # Where the examples have a layout that starts with the year, it stays as it is.
        own = {k: v for k, v in self.orders if k not in shown or {"ymd", "ym", "my"} & set(v)}
        both = {k: tuple(sorted({*v, *shown.get(k, ())})) for k, v in self.orders}
        # One stray date does not overrule the examples.
        lone = {k: both[k] for k in both if told[k].total() == 1}
        for orders in (shown | lone | own, shown | both | own):
            yield replace(self, orders=tuple(orders.items()))

    @property
    def choice(self) -> Choice:
        return Choice("order", self)


@lru_cache(maxsize=4096)  # each field of the output asks again
def _read(reader: ReadDate, text: str) -> Moment | None:
    layout, by_order, certain = readings(text)
    orders = dict(reader.orders)
    # A layout that no example has follows one with the same separator.
    known = orders.get(layout) or [o for k in orders if k[:1] == layout[:1] for o in orders[k]]
    found = {by_order[order] for order in known if order in by_order}
    if not found and (certain or len(layout) == 4 or layout == "4 pairs"):
        found = {moment for order, moment in by_order.items() if order != "ydm"}
    if not found:
        return None
    # The parts on which possible readings differ stay unknown, and so cannot be written.
    parts = (each[0] if len(set(each)) == 1 else None for each in zip(*found, strict=True))
    moment = found.pop() if len(found) == 1 else Moment._make(parts)
    if moment.year is not None and moment.year < 100:
        return moment._replace(year=moment.year + (2000 if moment.year < reader.pivot else 1900))
    return moment


def date_readers(texts: Sequence[str]) -> Iterator[ReadDate]:
    """A reader for each choice of orders, one for each layout, under which all texts are valid."""
    by_layout = defaultdict(list)
    for text in texts:
        if not (found := readings(text)).by_order:
            return
        by_layout[found.layout].append(found.by_order)
    choices = []
    for group in by_layout.values():
        # Orders that these texts cannot tell apart.
        alike: dict[tuple[Moment, ...], list[str]] = defaultdict(list)
        for order in group[0]:
            # A day between the year and the month is assumed only where nothing else fits.
            if all(order in each for each in group) and not (order == "ydm" and alike):
                alike[tuple(each[order] for each in group)].append(order)
        choices.append([tuple(orders) for orders in alike.values()] or [("mdy", "dmy")])
    doubt = "three numbers" if all(layout[1:] == "nnn" for layout in by_layout) else "doubtful"
    if any(readings(text).certain for text in texts):
        doubt = "certain"
    years = [m.year for text in texts for m in readings(text).by_order.values()]
    short = any(year is not None and year < 100 for year in years)
    for chosen in islice(product(*choices), MAX_READERS):
        cost = COSTS["read date"][doubt] + max(COSTS["order"].get(each[0], 0) for each in chosen)
        for pivot, extra in islice(COSTS["pivot"].items(), None if short else 1):
            yield ReadDate(
                tuple(zip(by_layout, chosen, strict=True)), int(pivot), cost=cost + extra
            )
