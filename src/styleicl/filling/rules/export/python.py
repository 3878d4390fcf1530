"""A rule as a Python module that does not import styleicl.

The module is the rule's data and the source of just those methods that run it. So it takes every
operation, and cannot come to differ from one.
"""

import ast
import dis
import inspect
import keyword
import sys
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import fields
from decimal import Decimal
from functools import cache, singledispatch
from types import CodeType, ModuleType
from typing import Any

import regex

from styleicl.filling.rules.node import Node
from styleicl.filling.rules.program import Rule

Symbol = tuple[str, str]  # a module, and a name at its top level
WIDTH = 100
_DOUBTS = ("rivals", "usual", "expected", "support")  # these bear on the confidence alone
_FUNCTION = '''
def fill({parameters}):
    """The answer for a row's cells, or None where the rule has none."""
    cells = ["" if cell is None or cell != cell else str(cell) for cell in [{parameters}]]
    answers = RULE.apply(cells) if "".join(cells).strip() else []
    return answers[0] if answers{allowed} else None
'''


def module_of(rule: Rule, labels: Sequence[str], pattern: str | None) -> str:
    source, data = _Source(), literal(rule, "")
    used = {node.id for node in ast.walk(ast.parse(data)) if isinstance(node, ast.Name)}
    kinds = {type(node) for node in rule.walk() if type(node).__name__ in used}
    code = source.gather(sorted((kind.__module__, kind.__name__) for kind in kinds))
    imports = sorted({*source.imports, "from decimal import Decimal", "import regex"})
    named = regex.findall(r"(?m)^ *(?:from|import) (\w+)", "\n".join([*imports, *code]))
    packages = set(named) - sys.stdlib_module_names
    allowed = f" and answers[0] in {['', *labels]!r}" if labels else ""
    allowed += f" and regex.fullmatch({f'(?:{pattern})?'!r}, answers[0])" if pattern else ""
    about = [
        "Written by styleicl export-rule. Call fill(), which is at the end.",
        f"It needs: {', '.join(sorted(packages))}.",
        "",
        *rule.describe().splitlines(),
    ]
    function = _FUNCTION.format(parameters=", ".join(_parameters(rule.columns)), allowed=allowed)
    header = "\n".join(f"# {line}".rstrip() for line in about)
    return "\n\n\n".join([header + "\n\n" + "\n".join(imports), *code, f"RULE = {data}"]) + (
        "\n\n" + function
    )


def _parameters(columns: Sequence[str]) -> list[str]:
    taken = {"cell", "cells", "answers", "str", "regex", "RULE", *keyword.kwlist}
    usable = all(n.isascii() and n.isidentifier() and n not in taken for n in columns)
    return list(columns) if usable else [f"cell_{at + 1}" for at in range(len(columns))]


@singledispatch
def literal(value: Any, indent: str) -> str:
    """Python source for a part of a rule."""
    return repr(value)


@literal.register
def _(value: Decimal, indent: str) -> str:
    return f"Decimal({str(value)!r})"


@literal.register(tuple)
def _(value: tuple[Any, ...], indent: str) -> str:
    return _bracketed("", [("", each) for each in value], indent)


@literal.register
def _(node: Node, indent: str) -> str:
    defaults = {each.name: each.default for each in fields(node)}  # type: ignore[arg-type]
    given = node.fields().items()
    items = [(f"{k}=", v) for k, v in given if v != defaults[k] and k not in _DOUBTS]
    return _bracketed(type(node).__name__, items, indent)


def _bracketed(name: str, items: list[tuple[str, Any]], indent: str) -> str:
    inner = indent + "    "
    parts = [key + literal(value, inner) for key, value in items]
    line = f"{name}({', '.join(parts)}{',' * (not name and len(parts) == 1)})"
    if "\n" not in line and len(inner + line) <= WIDTH - 12:
        return line
    return f"{name}(\n" + "".join(f"{inner}{part},\n" for part in parts) + f"{indent})"


class _Module:
    """A module's top level, without its annotations."""

    def __init__(self, name: str) -> None:
        self.body = _Untyped().visit(ast.parse(inspect.getsource(sys.modules[name]))).body
        self.ours: dict[str, Symbol] = {}
        self.imports: dict[str, str] = {}
        self._statements: dict[str, list[ast.stmt]] = {}
        for statement in self.body:
            for defined in _defined(statement):
                self._statements.setdefault(defined, []).append(statement)
            for alias in (
                statement.names if isinstance(statement, ast.Import | ast.ImportFrom) else ()
            ):
                local, origin = alias.asname or alias.name, getattr(statement, "module", "")
                if origin.startswith("styleicl"):
                    self.ours[local] = origin, alias.name
                else:
                    alone = copy(statement)
                    alone.names = [alias]
                    self.imports[local.partition(".")[0]] = ast.unparse(alone)

    def defining(self, name: str) -> list[ast.stmt]:
        return self._statements.get(name, [])


_module = cache(_Module)


class _Untyped(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value and (node.col_offset == 0 or "ClassVar" in ast.unparse(node.annotation)):
            return ast.Assign([node.target], node.value, lineno=node.lineno)
        node.annotation = ast.Name("object")  # a dataclass needs one
        return node


def _defined(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    targets = getattr(statement, "targets", [getattr(statement, "target", ast.Pass())])
    roots = [each.value if isinstance(each, ast.Subscript) else each for each in targets]
    return {node.id for root in roots for node in ast.walk(root) if isinstance(node, ast.Name)}


def _globals(code: CodeType) -> Iterator[str]:
    loads = ("LOAD_GLOBAL", "LOAD_NAME")
    yield from (each.argval for each in dis.get_instructions(code) if each.opname in loads)
    for inner in code.co_consts:
        yield from _globals(inner) if isinstance(inner, CodeType) else ()


class _Source:
    """Follows names from some classes. It keeps a method if an attribute of that name is read."""

    def __init__(self) -> None:
        self.imports: set[str] = set()
        self._names: dict[Symbol, str] = {}
        self._attributes = {"apply"}

    def gather(self, roots: Sequence[Symbol]) -> list[str]:
        for root in roots:
            self._name(root)
        found: dict[ast.stmt, str] = {}
        kept: dict[ast.stmt, list[ast.stmt]] = {}
        while waiting := [
            (module, each)
            for module, name in self._names
            for each in _module(module).defining(name)
            if kept.get(each) != self._members(each)
        ]:
            for module, each in waiting:
                kept[each] = self._members(each)
                found[each] = self._written(module, each)
        modules = dict.fromkeys(
            each for module, _ in self._names for each in _after_imports(module)
        )
        return [found[each] for name in modules for each in _module(name).body if each in found]

    def _name(self, symbol: Symbol) -> str:
        while symbol[1] in _module(symbol[0]).ours:
            symbol = _module(symbol[0]).ours[symbol[1]]
        if symbol not in self._names:
            module, name = symbol
            imported = {line.split()[-1] for line in self.imports}
            while name in {*self._names.values(), *imported, "fill", "RULE"}:
                name += "_" + module.rpartition(".")[2]
            self._names[symbol] = name
        return self._names[symbol]

    def _written(self, module: str, original: ast.stmt) -> str:
        statement, top = copy(original), _module(module)
        if isinstance(statement, ast.ClassDef):
            statement.body = self._members(original) or [ast.Pass()]
        text = ast.unparse(statement)
        [statement] = ast.parse(text).body
        names = {*_globals(compile(text, module, "exec")), *_defined(statement)}
        self.imports.update(top.imports[name] for name in names & top.imports.keys())
        ours = {name for name in names if name in top.ours or top.defining(name)}
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            statement.name = self._name((module, statement.name))
        gatherer = self

        class Renamer(ast.NodeTransformer):
            def visit_Name(self, node: ast.Name) -> ast.AST:
                return ast.Name(gatherer._name((module, node.id))) if node.id in ours else node

            def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
                owner = getattr(node.value, "id", "")
                value = vars(sys.modules[module])[owner] if owner in ours else None
                if isinstance(value, ModuleType):
                    return ast.Name(gatherer._name((value.__name__, node.attr)))
                gatherer._attributes.add(node.attr)
                return self.generic_visit(node)

        return ast.unparse(Renamer().visit(statement))

    def _members(self, statement: ast.stmt) -> list[ast.stmt]:
        """Those of a class that are used."""
        return [
            member
            for member in (statement.body if isinstance(statement, ast.ClassDef) else ())
            if not isinstance(member, ast.FunctionDef)
            or member.name in self._attributes
            or member.name.startswith("__")
        ]


@cache
def _after_imports(name: str) -> tuple[str, ...]:
    """The module, after all those of ours that it imports."""
    found: list[str] = []
    for origin, member in _module(name).ours.values():
        value = getattr(sys.modules[origin], member)
        found += _after_imports(value.__name__ if isinstance(value, ModuleType) else origin)
    return tuple(dict.fromkeys([*found, name]))
