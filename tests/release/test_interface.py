"""A program or script that was written against a release still finds all that it used."""

import inspect
import re

import pytest

import styleicl
from tests.release import interface

MAY_CHANGE_DEFAULT = ("model", "tasks")
WITHDRAWN = {"extended"}  # the changelog says what to use
UNKNOWN = re.compile("unknown option|unexpected keyword", re.IGNORECASE)


def assert_takes_the_same_calls(now, then, where):
    assert not then.keys() - now.keys(), where
    old, new = ([name for name, p in each.items() if p["positional"]] for each in (then, now))
    assert new[: len(old)] == old, where
    for name, parameter in now.items():
        earlier = then.get(name, {"required": False})
        assert earlier["required"] or not parameter["required"], (where, name)
        if "default" in earlier and name not in MAY_CHANGE_DEFAULT:
            assert parameter.get("default") == earlier["default"], (where, name)


def test_names_are_still_exported(pinned):
    assert not set(pinned["names"]) - set(styleicl.__all__)
    assert issubclass(styleicl.InputError, ValueError)


def test_functions_and_classes_take_the_same_calls(pinned):
    for name, then in pinned["signatures"].items():
        assert_takes_the_same_calls(interface.parameters(getattr(styleicl, name)), then, name)


def test_objects_keep_their_fields_and_methods(pinned, stored, tmp_path):
    row, instances = interface.instances(tmp_path)
    assert not set(pinned["episode_fields"]) - row.keys()
    for kind, members in pinned["members"].items():
        for name, then in members.items():
            found = getattr(instances[kind], name)
            if then is None:
                assert not inspect.ismethod(found), (kind, name)
            else:
                assert_takes_the_same_calls(interface.parameters(found), then, (kind, name))


@pytest.mark.parametrize("function", interface.WITHOUT_INPUT)
def test_functions_know_every_option(pinned, function, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert UNKNOWN.search(interface.complaint(function, no_such_option="x"))
    for option in pinned["options"][function]:
        assert not UNKNOWN.search(interface.complaint(function, **{option: "x"})), option


def test_options_accept_every_named_value(pinned, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for function, options in pinned["choices"].items():
        about_the_input = interface.complaint(function)
        for option, values in options.items():
            assert interface.complaint(function, **{option: "unheard-of"}) != about_the_input
            for value in set(values) - WITHDRAWN:
                assert interface.complaint(function, **{option: value}) == about_the_input


def test_commands_take_the_same_flags(pinned):
    commands = interface.commands()
    for command, then in pinned["commands"].items():
        now = interface.flags(commands[command])
        assert not then.keys() - now.keys(), command
        for name, flag in now.items():
            earlier = then.get(name, flag | {"required": False})
            assert flag["takes_value"] == earlier["takes_value"], (command, name)
            assert flag["repeats"] or not earlier["repeats"], (command, name)
            assert earlier["required"] or not flag["required"], (command, name)
