"""The kinds of value that options take, and how a bad one is reported."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self, TypeVar

import regex
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    PlainSerializer,
    PlainValidator,
    ValidationError,
)

from styleicl.errors import InputError, unknown
from styleicl.prompts.templates import PromptFormat, find_template
from styleicl.styles.probes import PROBE_SETS, Probe, find_probe
from styleicl.styles.recipes import Recipe, find_recipe

T = TypeVar("T")

METRICS = ("style", "token-f1", "rouge-l", "chrf")


@dataclass(frozen=True)
class Metric:
    name: str
    function: Callable[[str, Sequence[str]], float] | None = None  # the user's own


def _metric(given: Any) -> Metric:
    if isinstance(given, Metric):
        return given
    if callable(given):
        name = getattr(given, "__name__", type(given).__name__).strip("<>")
        return Metric(f"own-{name}" if name in METRICS else name, given)
    if given not in METRICS:
        raise unknown("metric", str(given), METRICS)
    return Metric(given)


def listed(value: Any) -> Any:
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return value if isinstance(value, Iterable) else [value]


def _probe_sets(value: Any) -> list[Any]:
    return [probe for item in listed(value) for probe in PROBE_SETS.get(item, [item])]


def _distinctly_named(items: tuple[Any, ...]) -> tuple[Any, ...]:
    if len({item.name for item in items}) < len(items):
        raise InputError(f"Two share a name among: {', '.join(item.name for item in items)}.")
    return items


def _parsed(value: Any) -> Any:
    return json.loads(value) if isinstance(value, str) else value


def _columns(value: Any) -> Any:
    if value is None or value == "":
        return []
    return [value] if isinstance(value, str | int) else value  # a column's name may hold a comma


def _templates(value: Any) -> Any:
    several = isinstance(value, Iterable) and not isinstance(value, str | Mapping)
    return value if several else [] if value is None else [value]  # a pattern may hold a comma


def _without_repeats(items: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(items))


def _regular_expression(pattern: str) -> str:
    try:
        regex.compile(pattern)
    except regex.error as error:
        raise InputError(f"--pattern {pattern} is no regular expression: {error}.") from None
    return pattern


Several = Annotated[
    tuple[T, ...],
    BeforeValidator(listed),
    Field(min_length=1),
    AfterValidator(_without_repeats),
]
Share = Annotated[float, Field(ge=0, lt=1)]
Seed = Annotated[int, Field(ge=0, lt=2**32)]
# Each of these is given by name or as an object, and recorded by name.
_BY_NAME = PlainSerializer(lambda named: named.name)
AnyProbe = Annotated[Probe, PlainValidator(find_probe), _BY_NAME]
AnyRecipe = Annotated[Recipe, PlainValidator(find_recipe), _BY_NAME]
AnyTemplate = Annotated[
    PromptFormat, PlainValidator(find_template), PlainSerializer(lambda template: template.saved())
]
Templates = Annotated[
    tuple[AnyTemplate, ...], BeforeValidator(_templates), AfterValidator(_without_repeats)
]
Probes = Annotated[
    Several[AnyProbe], BeforeValidator(_probe_sets), AfterValidator(_distinctly_named)
]
Recipes = Annotated[Several[AnyRecipe], AfterValidator(_distinctly_named)]
Metrics = Annotated[
    tuple[Annotated[Metric, PlainValidator(_metric), _BY_NAME], ...],
    BeforeValidator(listed),
    AfterValidator(_distinctly_named),
]
Columns = Annotated[tuple[str, ...], BeforeValidator(_columns)]
RegularExpression = Annotated[str, AfterValidator(_regular_expression)]
Labels = Annotated[tuple[str, ...], BeforeValidator(listed)]
Scoring = Literal["generate", "direct", "channel", "calibrated"]
JsonObject = Annotated[dict[str, JsonValue], BeforeValidator(_parsed)]
NumberType = Literal["auto", "float32", "bfloat16", "float16", "int8"]


class Settings(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        use_attribute_docstrings=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    @classmethod
    def parse(cls, given: Mapping[str, Any]) -> Self:
        try:
            return cls(**given)
        except ValidationError as error:
            problem = error.errors()[0]
        if isinstance(cause := problem.get("ctx", {}).get("error"), InputError):
            raise cause
        name = str(problem["loc"][0])
        if problem["type"] == "extra_forbidden":
            raise unknown("option", name, cls.model_fields)
        raise InputError(f"{flag(name)} {given.get(name)}: {problem['msg']}.")


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
