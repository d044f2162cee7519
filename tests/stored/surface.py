"""What this release offers to programs, a line for each thing that one may rely on."""

import dataclasses
import inspect
import re
import tempfile
from pathlib import Path

from pydantic import BaseModel

import worldfleet
from worldfleet import fixtures
from worldfleet.build.loading import load
from worldfleet.cli.reference import commands
from worldfleet.fleet.address import PATHS
from worldfleet.fleet.control import control_routes
from worldfleet.fleet.host import Host
from worldfleet.fleet.server import Fleet
from worldfleet.runtime.db import METHODS, Db

CLASSES = {
    **{name: one for name in worldfleet.__all__ if inspect.isclass(one := getattr(worldfleet, name))},
    "Fleet": Fleet,
}


def members(kind):
    """Of a file format, only its fields."""
    if issubclass(kind, BaseModel):
        return list(kind.model_fields)
    names = {*dir(kind), *(name for one in kind.__mro__ for name in inspect.get_annotations(one))}
    if dataclasses.is_dataclass(kind):
        names |= {field.name for field in dataclasses.fields(kind)}
    return sorted(name for name in names - set(dir(Exception)) if not name.startswith("_"))


def signature(name, function):
    """A parameter's place counts only where it can be given by its place."""
    yield name
    if inspect.isfunction(function):
        parameters = [one for one in inspect.signature(function).parameters.values() if one.name != "self"]
        for at, one in enumerate(parameters, 1):
            place = "by name" if one.kind in (one.KEYWORD_ONLY, one.VAR_KEYWORD) else f"at {at}"
            yield f"{name} takes {one.name} {place}"
            if one.default is not one.empty:
                yield f"{name} does without {one.name}"


def python():
    for name in worldfleet.__all__:
        yield from signature(f"worldfleet.{name}", getattr(worldfleet, name))
    for name, kind in CLASSES.items():
        for member in members(kind):
            yield from signature(f"{name}.{member}", getattr(kind, member, None))
    for name in METHODS:
        yield from signature(f"db.{name}", getattr(Db, name))
    yield from (f"fixture {name}" for name in dir(fixtures) if name.startswith("worldfleet_"))


def command_line():
    for path, command in commands():
        yield path
        arguments = [one for one in command.params if one.param_type_name == "argument"]
        for one in command.params:
            for name in [f"argument {arguments.index(one) + 1}"] if one in arguments else one.opts:
                yield f"{path} takes {name}"
                if not one.required:
                    yield f"{path} does without {name}"


def routes():
    yield from (f"MCP {path}" for path in PATHS)
    with tempfile.TemporaryDirectory() as folder, Host(load("helpdesk", workspace=Path(folder))) as host:
        for route in control_routes(host, "token"):
            yield from (f"{method} {route.path}" for method in route.methods - {"HEAD"})


def offered():
    return sorted({*python(), *command_line(), *routes()})


def broken(then, now):
    """What a program that was written `then` would miss `now`, or now has to give."""
    old, new = set(then), set(now)
    demands = (re.fullmatch(r"(.*) takes (.*?)( by name| at \d+)?", line) for line in new - old)
    return sorted(old - new) + sorted(
        f"{one[1]} now needs {one[2]}"
        for one in demands
        if one and one[1] in old and f"{one[1]} does without {one[2]}" not in new
    )
