"""Command-line options, made from the settings classes, and `--config`."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import typer
import yaml
from typer.core import TyperCommand, TyperGroup

from styleicl.errors import InputError, unknown
from styleicl.settings.base import Settings, flag
from styleicl.settings.groups import ReadSettings

Command = Callable[..., None]

OutputDir = Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")]
_TASKS = "A built-in set, a file, a folder or hf:NAME. May be repeated. Default: builtin:en."
Tasks = Annotated[list[str] | None, typer.Option(metavar="SRC", help=_TASKS)]
DEFAULT_TASKS = ["builtin:en"]

_REPEATED = ("input_column", "output_column", "template")  # their values may hold commas


def _flags_without_types(self: Any, ctx: Any) -> list[Any]:
    parameters: list[Any] = TyperCommand.get_params(self, ctx)
    for parameter in parameters:
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""  # or `--help` would show <bool>
    return parameters


class PlainCommand(TyperCommand):
    get_params = _flags_without_types


class PlainGroup(TyperGroup):
    get_params = _flags_without_types


def with_options(kind: type[Settings], *first: str) -> Callable[[Command], Command]:
    """Give a command an option for each setting. It gets those that were given, as `**options`.

    `--help` lists the settings named in `first` at the top, and those for reading files last.
    """

    def decorate(command: Command) -> Command:
        own = [p for p in inspect.signature(command).parameters.values() if p.name != "options"]
        panels = _panels(kind) | dict.fromkeys(first, "Options")
        rest = sorted(panels, key=lambda name: panels[name] == ReadSettings.__doc__)
        names = [n for n in dict.fromkeys([*first, *rest]) if n not in {p.name for p in own}]

        @wraps(command)
        def run(config: Path | None, **given: Any) -> None:
            unset = [name for name in names if given[name] in (None, [])]
            command(**{name: value for name, value in given.items() if name not in unset})

        about = "A YAML file that supplies any option."
        config = typer.Option(is_eager=True, callback=_read_config, metavar="FILE", help=about)
        added = [_parameter(name, *_option(kind, name, panels[name])) for name in names]
        parameters = [*own, *added, _parameter("config", Path, config)]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate


def _panels(kind: type[Settings]) -> dict[str, str]:
    """Each setting's help panel: the docstring of the class that declares it."""
    return {
        name: group.__doc__ or ""
        for group in kind.__mro__
        for name in inspect.get_annotations(group)
        if name in kind.model_fields
    }


def _parameter(name: str, kind: Any, option: Any) -> inspect.Parameter:
    annotation = Annotated[kind | None, option]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )


def _option(kind: type[Settings], name: str, panel: str) -> tuple[Any, Any]:
    """Values stay text here: the settings class converts them, and words any complaint."""
    field = kind.model_fields[name]
    shown: dict[str, Any] = {
        "help": field.description,
        "rich_help_panel": panel,
        "show_default": False,
    }
    if field.annotation is bool:
        negative = f"/{flag(f'no_{name}')}" if field.default else ""
        return bool, typer.Option(flag(name) + negative, **shown)
    default = None if field.is_required() else field.default
    defaults = default if isinstance(default, tuple) else [default]
    named = (getattr(item, "alias", "") or getattr(item, "name", item) for item in defaults)
    if listed := ", ".join(str(item) for item in named if item is not None):
        shown["help"] += f" Default: {listed}."
    repeats = name in _REPEATED and get_origin(field.annotation) is tuple
    metavar = "TEXT" if repeats else _metavar(field.annotation)
    return list[str] if repeats else str, typer.Option(flag(name), metavar=metavar, **shown)


def _metavar(annotation: Any) -> str:
    if get_origin(annotation) is Literal:
        return "|".join(get_args(annotation))
    if get_origin(annotation) is tuple:
        return f"{_metavar(get_args(annotation)[0])},.."
    if arguments := get_args(annotation):
        return _metavar(arguments[0])
    return {int: "N", float: "X", Path: "FILE"}.get(annotation, "TEXT")


def _read_config(context: typer.Context, path: Path | None) -> None:
    if path is None:
        return
    try:
        # BaseLoader leaves every value as text, as on the command line: `no` is not False.
        values = yaml.load(path.read_bytes(), yaml.BaseLoader) or {}
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(values, dict):
        raise InputError(f"{path} must hold lines such as `max-steps: 100`.")
    parameters = {str(parameter.name): parameter for parameter in context.command.params}
    defaults = {}
    for key, value in values.items():
        name = key.removeprefix("--").replace("-", "_")
        if name not in parameters:
            raise InputError(f"{path}: {unknown('option', name, parameters)}")
        items = value if isinstance(value, list) else [value]
        if not all(isinstance(item, str) for item in items):
            raise InputError(f"{path}: {key} must be a value or a list of values.")
        if value not in ("", "null", "~"):
            defaults[name] = items if parameters[name].multiple else ",".join(items)
    context.default_map = defaults
