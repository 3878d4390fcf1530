"""A colour, from its CSS name, its hexadecimal code or its three channels."""

import colorsys
from collections.abc import Iterator, Sequence
from contextlib import suppress

import regex
import webcolors

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Op, Texts

_HEX = regex.compile(r"(?i)#([0-9a-f]{3})|(?:#|0x)?([0-9a-f]{6})")
_CHANNELS = regex.compile(r"(?i)(?:rgb)? ?\(?([0-9]{1,3})(?:(?:[,;] ?| )([0-9]{1,3})){2}\)?")
_SHARES = ("hue", "saturation", "lightness", "cyan", "magenta", "yellow", "black")
PARTS = ("hexadecimal code", "name", "red", "green", "blue", *_SHARES)


def _read(text: str) -> tuple[int, int, int] | None:
    if found := _CHANNELS.fullmatch(text):
        red, green, blue = map(int, [found[1], *found.captures(2)])
        return (red, green, blue) if max(red, green, blue) < 256 else None
    if found := _HEX.fullmatch(text):
        return webcolors.hex_to_rgb(f"#{found[1] or found[2]}")
    with suppress(ValueError):
        return webcolors.name_to_rgb(text.replace(" ", ""))
    return None


class Colour(Op):
    """The hue is in degrees, and the other shares are in percent."""

    role = "cell"
    careful = True
    part: str

    def run(self, text: str) -> str | None:
        if not (rgb := _read(text)):
            return None
        if self.part == "name":
            with suppress(ValueError):
                return webcolors.rgb_to_name(rgb)
            return None
        hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in rgb))
        inks = [1 - channel / max(rgb) if max(rgb) else 0 for channel in rgb]
        shares = (3.6 * hue, saturation, lightness, *inks, 1 - max(rgb) / 255)
        values = (bytes(rgb).hex(), "", *rgb, *(int(100 * share + 0.5) for share in shares))
        return str(values[PARTS.index(self.part)])

    def words(self, of: str) -> str:
        return f"the {self.part} of the colour in {of}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        if len(set(values)) > 1 and all(map(_read, values)):
            for part in PARTS:
                yield cls(part, cost=COSTS["part"]["share" if part in _SHARES else "colour"])
