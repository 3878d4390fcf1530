"""Sentences made from templates, and questions about the values that were put into them."""

from collections.abc import Iterator, Sequence
from random import Random

from tasksets.ja._family import Family
from tasksets.ja._samples import SURNAMES
from tasksets.ja._wording import asking, extracting
from tasksets.relation import Relation

Slot = tuple[str, Sequence[str]]  # what a question calls it, and the values that it takes

DATES = [f"{month}月{day}日" for month in range(1, 13) for day in range(1, 29)]
WEEKDAYS = [f"{day}曜日" for day in "月火水木金土日"]
PEOPLE = [row[0] for row in SURNAMES]


def hours(first: int, last: int) -> list[str]:
    return [f"{hour}時{rest}" for hour in range(first, last + 1) for rest in ("", "15分", "30分")]


def scene(
    family: Family, name: str, text: str, templates: str, /, **slots: Slot
) -> Iterator[Relation]:
    """One relation for each slot. `templates` has one on each line, and each uses every slot."""

    def draw(rng: Random) -> tuple[str, dict[str, str]]:
        chosen: dict[str, str] = {}
        for key, (_, options) in slots.items():
            chosen[key] = rng.choice([o for o in options if o not in chosen.values()])
        return rng.choice(templates.split()).format_map(chosen), chosen

    for key, (field, _) in slots.items():
        wordings = extracting(text, field)
        wordings.insert(1, asking(f"この{text}の{field}", "文中の表記のまま書くこと。")[0])
        pairs = [(sentence, chosen[key]) for sentence, chosen in family.draws(draw)]
        yield family.ask(f"{name}-{key}", wordings, pairs)
