"""The names and chat shortcodes of familiar emoji."""

from collections.abc import Iterator

import emoji

from tasksets.en._asking import Facts
from tasksets.relation import Relation

GROUPS = {
    "animal": "🐘🐍🐢🐧🐙🦊🐼🦁🐸🦋🐌🦀🐬🦉🦒🦓🐨🦆🦈🐊",
    "food": "🍕🍔🍌🍇🍉🍓🍍🥕🍋🍒🥑🍞🍩🍪🌮🥐🍅🥦🍿🍑",
    "vehicle": "🚲🚌🚕🚑🚒🚜🚁🚀🚢🚓⛵🛴🛶🚚🚂🚤🛵🚊🚐🚗",
    "object": "🔑🔨🎸🎺🎻📷💡🔔🎈👑👓🔋🧲🔭🔬📎🧹🚪🧦🎒",
}


def relations() -> Iterator[Relation]:
    facts = Facts("emoji-name", "Internet", "emoji")
    for noun, symbols in GROUPS.items():
        codes = [(symbol, emoji.demojize(symbol)) for symbol in symbols]
        yield from facts.both_ways(
            noun,
            f"the official name of this {noun} emoji",
            f"the emoji for this {noun}",
            [(symbol, code.strip(":").replace("_", " ")) for symbol, code in codes],
        )
        request = f"write the official name of this {noun} emoji as a :short_code:"
        yield facts.ask(f"{noun} shortcode", request, codes)
