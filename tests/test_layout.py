"""Imports run one way, and the typed options agree with the settings."""

import ast
import os
import subprocess
import sys
import typing
from pathlib import Path

import pytest

import styleicl
from styleicl.settings import commands, options, pretraining

SOURCE = Path(styleicl.__file__).parent
ORDER = [
    *("errors", "console", "runs", "tables", "tasks", "episodes", "prompts", "styles", "settings"),
    *("models", "training", "pretraining", "evaluation", "report", "filling", "integrations"),
    *("commands", "app", "cli"),
]


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("package", ORDER)
def test_a_package_imports_only_from_those_before_it(package):
    patterns = (f"{package}.py", f"{package}/**/*.py", f"migrations/{package}.py")
    paths = [path for pattern in patterns for path in SOURCE.glob(pattern)]
    names = {name.replace(".migrations.", ".") for path in paths for name in imported_by(path)}
    ours = {name.split(".")[1] for name in names if name.startswith("styleicl.")}
    assert paths and ours <= set(ORDER[: ORDER.index(package) + 1])
    if ORDER.index(package) < ORDER.index("models"):
        assert not {name.split(".")[0] for name in names} & {"torch", "transformers"}


@pytest.mark.parametrize(
    "name",
    ["Train", "Eval", "Compare", "Episodes", "Harness", "Export", "Filler", "Fill", "Pretrain"],
)
def test_the_typed_options_are_the_settings(name):
    fields = getattr(
        pretraining if name == "Pretrain" else commands, f"{name}Settings"
    ).model_fields
    typed = typing.get_type_hints(getattr(options, f"{name}Options"))
    assert set(typed) == set(fields) - ({"model"} if name == "Compare" else set())
    for option, hint in typed.items():
        if typing.get_origin(fields[option].annotation) is typing.Literal:
            assert hint == fields[option].annotation


def test_wrong_options_are_reported_before_torch_is_imported(tmp_path):
    table = str(Path(__file__).parent / "inputs" / "fill-tickets.csv")
    wrong = [
        ["fill", table],
        ["fill", table, "--output", "out.csv", "--input-column", "town"],
        ["eval", "--model", "./none", "--output-dir", "out"],
        ["eval", "--model", "gpt2", "--output-dir", "out", "--tasks", "none.csv"],
        ["train", "--model", "gpt2", "--output-dir", "out", "--max-steps", "0"],
        ["compare", "--output-dir", "out", "--recipes", "metaicl", "--styled-share", "0.3"],
        ["pretrain", "--corpus", "text.txt", "--output-dir", "out", "--size", "huge"],
    ]
    program = f"""
import sys
from styleicl.cli import main
for arguments in {wrong!r}:
    try:
        main(arguments)
    except SystemExit as stop:
        assert stop.code == 2 and "torch" not in sys.modules, arguments
"""
    environment = os.environ | {"PYTHONPATH": str(SOURCE.parent)}
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env=environment, check=True)


@pytest.mark.parametrize(
    "command", ["fill", "eval", "train", "compare", "episodes", "pretrain", "app", "tasks check"]
)
def test_help_has_an_example_and_no_python_types(cli, command):
    shown = cli(*command.split(), "--help").out
    assert f"Example: styleicl {command}" in shown
    assert "<bool>" not in shown and "[default: (" not in shown
