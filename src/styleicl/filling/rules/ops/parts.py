"""The parts of web addresses, JSON objects, file paths and personal names."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import PureWindowsPath
from typing import Any
from urllib.parse import SplitResult, parse_qs, urlsplit

import regex

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Op, Texts
from styleicl.filling.rules.wording import quoted

_COSTS = COSTS["part"]
_ADDRESS = regex.compile(r"(?:[a-zA-Z]+://\S+|(?:[\w.+-]+@)?(?:[\w-]+\.)+\p{L}{2,}(?:[:/?#]\S*)?)")
_PLAIN_NAME = regex.compile(
    r"(?P<given>\p{Lu}\p{Ll}+) (?:(?P<middle>\p{Lu}\.) )?(?P<family>\p{Lu}\p{Ll}{2,})"
)
_PERSON = regex.compile(r"[\p{L}\p{M}.,'’\"()-]+(?: +[\p{L}\p{M}.,'’\"()-]+){1,7}")


@cache
def _suffixes() -> Any:
    from publicsuffixlist import PublicSuffixList

    return PublicSuffixList(only_icann=True)


def _domain(url: SplitResult) -> str:
    return _suffixes().privatesuffix(url.hostname or "") or ""


_URL_PARTS: dict[str, Callable[[SplitResult], str | None]] = {
    "host": lambda url: url.hostname,
    "host without www": lambda url: (url.hostname or "").removeprefix("www."),
    "port": lambda url: str(url.port or ""),
    "path": lambda url: url.path,
    "last part of the path": lambda url: url.path.rstrip("/").rpartition("/")[2],
    "query": lambda url: url.query,
    "registered domain": _domain,
    "name of the registered domain": lambda url: _domain(url).partition(".")[0],
    "public suffix": lambda url: _domain(url).partition(".")[2],
}


class UrlPart(Op):
    role = "cell"
    part: str  # or "parameter"
    name: str = ""

    def run(self, text: str) -> str | None:
        with suppress(ValueError):
            if _ADDRESS.fullmatch(text):
                url = urlsplit(text if "://" in text else f"//{text}")
                if self.name:
                    return parse_qs(url.query).get(self.name, [""])[0]
                return _URL_PARTS[self.part](url)
        return None

    def words(self, of: str) -> str:
        return f"the {self.part}{f' {self.name!r}' * bool(self.name)} of the address in {of}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        if all(map(_ADDRESS.fullmatch, values)):
            yield from (cls(part, cost=_COSTS["address"]) for part in _URL_PARTS)
            for name in regex.findall(r"[?&](\w+)=", values[0]):
                yield cls("parameter", name, cost=_COSTS["address"])


class JsonField(Op):
    role = "cell"
    careful = True
    path: tuple[str, ...]

    def run(self, text: str) -> str | None:
        found = dict(_fields(text)).get(self.path, "")
        return None if regex.search(r"\p{Cs}", found) else found  # half of a surrogate pair

    def words(self, of: str) -> str:
        return f"the field {quoted('.'.join(self.path))} of the JSON in {of}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        return (cls(path, cost=_COSTS["JSON"]) for path, _ in _fields(values[0]))


def _fields(text: str) -> list[tuple[tuple[str, ...], str]]:
    """The texts and numbers in nested objects, as they are written."""

    def walk(path: tuple[str, ...], value: object) -> Iterator[tuple[tuple[str, ...], str]]:
        if isinstance(value, dict):
            for key, inner in value.items():
                yield from walk((*path, key), inner)
        elif isinstance(value, str | bool):
            yield path, value if isinstance(value, str) else json.dumps(value)

    with suppress(ValueError, RecursionError):
        if text.startswith("{"):
            return list(walk((), json.loads(text, parse_int=str, parse_float=str)))
    return []


class PathPart(Op):
    """With either kind of slash."""

    role = "cell"
    part: str  # "name", "stem", "suffix" or "folder"

    def run(self, text: str) -> str | None:
        path = PureWindowsPath(text)
        if self.part == "folder":
            return path.parent.name
        return path.suffix[1:] if self.part == "suffix" else str(getattr(path, self.part))

    def words(self, of: str) -> str:
        part = {"stem": "name without its extension", "suffix": "extension"}
        return f"the file's {part.get(self.part, self.part)} in {of}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        if any(regex.search(r"[/\\].*\.\w{1,5}$", value) for value in values):
            yield from (cls(p, cost=_COSTS["path"]) for p in ("name", "stem", "suffix", "folder"))


@lru_cache(maxsize=256)
def _name(text: str) -> Any:
    from nameparser import parse

    return parse(text)


@lru_cache(maxsize=16384)
def _is_given(word: str) -> bool:
    """Rather than a title. Given names repeat, so most rows need no parsing, which is slow."""
    return bool(_name(f"{word} Lee").given == word)


class NamePart(Op):
    role = "cell"
    part: str  # "given", "middle", "family", "title" or "suffix"
    initial: bool = False

    def run(self, text: str) -> str | None:
        if not _PERSON.fullmatch(text):
            return None
        if (plain := _PLAIN_NAME.fullmatch(text)) and _is_given(plain["given"]):
            found = plain.groupdict("").get(self.part, "")
        else:
            found = str(getattr(_name(text), self.part))
        return found[:1] if self.initial else found

    def words(self, of: str) -> str:
        name = " name" * (self.part not in ("title", "suffix"))
        return f"the {'initial of the ' * self.initial}{self.part}{name} in {of}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        if all(map(_PERSON.fullmatch, values)) and any(value[0].isupper() for value in values):
            for part in ("given", "family", "middle", "title", "suffix"):
                yield cls(part, cost=_COSTS["name"])
            for part in ("given", "middle", "family"):
                yield cls(part, True, cost=_COSTS["name"] + COSTS["slice"]["initial"])
