"""Escaping, encodings and digests, all from the standard library."""

import base64
import codecs
import hashlib
import html
import ipaddress
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from urllib import parse

import regex

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Op, Texts


def _rot13(text: str) -> str:
    return codecs.encode(text, "rot13")


def _digest(name: str, text: str) -> str:
    return hashlib.new(name, text.encode(), usedforsecurity=False).hexdigest()


def _unescaped(text: str) -> str:
    return str(json.loads('"' + regex.sub(r'\\.(*SKIP)(*FAIL)|"', r'\\"', text) + '"'))


def _network(mask: str) -> ipaddress.IPv4Network:
    return ipaddress.IPv4Network((0, mask.removeprefix("/")))


def _letters(number: int) -> str:
    return _letters((number - 1) // 26) + chr(65 + (number - 1) % 26) if number else ""


def _column(text: str) -> str:
    return str(sum((ord(c) - 64) * 26**at for at, c in enumerate(text.upper()[::-1])))


# What a text must be like, and what is done to it.
WAYS: dict[str, tuple[str, Callable[[str], str]]] = {
    "escaped for HTML": (".*", html.escape),
    "escaped for HTML, but for quotes": (".*", partial(html.escape, quote=False)),
    "with HTML entities decoded": (".*", html.unescape),
    "percent-encoded": (".*", partial(parse.quote, safe="")),
    "percent-encoded, but for slashes": (".*", parse.quote),
    "percent-encoded as a whole address": (".*", partial(parse.quote, safe=";/?:@&=+$,#")),
    "percent-encoded, with + for a space": (".*", parse.quote_plus),
    "percent-decoded": (".*", partial(parse.unquote, errors="strict")),
    "percent-decoded, with a space for +": (".*", partial(parse.unquote_plus, errors="strict")),
    "escaped for JSON": (".*", lambda text: json.dumps(text, ensure_ascii=False)[1:-1]),
    "escaped for JSON, in ASCII": (".*", lambda text: json.dumps(text)[1:-1]),
    "with backslash escapes decoded": (".*", _unescaped),
    "in Base64": (".*", lambda text: base64.b64encode(text.encode()).decode()),
    "decoded from Base64": (".*", lambda text: base64.b64decode(text, validate=True).decode()),
    "as hexadecimal bytes": (".*", lambda text: text.encode().hex()),
    "as spaced hexadecimal bytes": (".*", lambda text: text.encode().hex(" ")),
    "as spaced binary bytes": (".*", lambda text: " ".join(f"{b:08b}" for b in text.encode())),
    "decoded from hexadecimal bytes": (".*", lambda text: bytes.fromhex(text).decode()),
    "with UTF-8 that was read as Windows-1252 mended": (
        ".*",
        lambda t: t.encode("cp1252").decode(),
    ),
    "in ROT13": (".*", _rot13),
    "as its code point": (".", lambda text: str(ord(text))),
    "as its hexadecimal code point": (".", lambda text: f"{ord(text):04x}"),
    "as the character of that code point": ("[0-9]{2,5}", lambda text: chr(int(text))),
    "as a spreadsheet's column letters": ("[0-9]{1,5}", lambda text: _letters(int(text))),
    "as a spreadsheet's column number": ("[A-Za-z]{1,3}", _column),
    "from an IP address to its number": (".*", lambda text: str(int(ipaddress.ip_address(text)))),
    "as an IP address": ("[0-9]{1,10}", lambda text: str(ipaddress.IPv4Address(int(text)))),
    "from a prefix length to a netmask": ("/?[0-9]{1,2}", lambda text: str(_network(text).netmask)),
    "from a netmask to a prefix length": ("255[0-9.]+", lambda text: str(_network(text).prefixlen)),
    "as a full IPv6 address": (".*:.*", lambda text: ipaddress.IPv6Address(text).exploded),
    "as a short IPv6 address": (".*:.*", lambda text: ipaddress.IPv6Address(text).compressed),
    "as its MD5 digest": (".*", partial(_digest, "md5")),
    "as its SHA1 digest": (".*", partial(_digest, "sha1")),
    "as its SHA256 digest": (".*", partial(_digest, "sha256")),
}


class Recode(Op):
    role = "cell"
    careful = True
    way: str

    def run(self, text: str) -> str | None:
        form, convert = WAYS[self.way]
        with suppress(ValueError):
            if form == ".*" or regex.fullmatch(form, text):
                result = convert(text)
                # Decoding can give control characters and halves of surrogate pairs.
                return result if regex.sub(r"\s", "", result).isprintable() else None
        return None

    def words(self, of: str) -> str:
        return f"{of} {self.way}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        for op in _ALL if len(set(values)) > 1 else ():
            if (first := op.run(values[0])) and first.lower() in outputs[0].lower():
                written = [op.run(value) or "" for value in values]
                # A letter or a digit that is only part of the output is there by chance.
                if tuple(written) != tuple(values) and (len(first) > 3 or first == outputs[0]):
                    yield op


_ALL = [Recode(way, cost=COSTS["text"]["recode"]) for way in WAYS]
