"""Specs in a short notation, and the twins that the rules make of them.

A tool is one line: its name, its parameters as a YAML mapping, and its description.

    add_lamp {name!, watts: integer, fit: screw|pin, tags: [string], room: string Its id or name} Add a lamp.

`!` marks what is required. A bare parameter is a string, `a|b` gives choices, and words after the type are
its description. An object with a `$` holds a JSON Schema as it stands.
"""

import re

import yaml

from worldfleet.authors.emit import emit
from worldfleet.authors.rules import infer
from worldfleet.formats.spec import Spec, ToolSpec
from worldfleet.formats.workspace import Draft
from worldfleet.runtime.world import World

NAME = "twin"


def schema(short):
    if isinstance(short, list):
        return {"type": "array", "items": schema(short[0])}
    if isinstance(short, dict):
        return short.get("$") or {
            "type": "object",
            "properties": {name.removesuffix("!"): schema(part) for name, part in short.items()},
            "required": [name[:-1] for name in short if name.endswith("!")],
        }
    kind, _, about = (short or "string").partition(" ")
    typed = {"type": "string", "enum": kind.split("|")} if "|" in kind else {"type": kind}
    return {**typed, "description": about} if about else typed


def spec(text, name=NAME):
    lines = [
        re.fullmatch(r"(\S+) (\{.*\}) ?(.*)", line.strip()) for line in text.splitlines() if line.strip()
    ]
    tools = [
        ToolSpec(name=line[1], input_schema=schema(yaml.safe_load(line[2])), description=line[3])
        for line in lines
    ]
    return Spec(name=name, tools=tools)


def world_of(spec, blueprint, *, rows=0, tests=False):
    files = emit(spec, blueprint, seed=0, rows=rows, tests=tests)
    return World.of_draft(Draft(spec.name, {**files, f"servers/{spec.name}/spec.json": spec.to_json()}))


class Twin:
    """One episode of a spec's twin, which starts empty unless `rows` are asked for."""

    def __init__(self, text, *, rows=0):
        described = spec(text)
        self.blueprint = infer(described)
        self.episode = world_of(described, self.blueprint, rows=rows).episode()

    def call(self, tool, /, **args):
        result = self._result(tool, args)
        assert result.ok, result.error
        return result.value

    def make(self, tool, /, **args):
        """The id of the new record."""
        return self.call(tool, **args)["id"]

    def refusal(self, tool, /, **args):
        before = self.episode.diff()
        result = self._result(tool, args)
        assert not result.ok, result.value
        assert self.episode.diff() == before
        return result.error

    def rows(self, tool, /, **args):
        """The records in a result, whatever it lists them under."""
        value = self.call(tool, **args)
        if isinstance(value, list):
            return value
        return [row for part in value.values() if isinstance(part, list) for row in part]

    def each(self, field, tool, /, **args):
        return [row[field] for row in self.rows(tool, **args)]

    def _result(self, tool, args):
        plan = self.blueprint.tools[tool]
        assert plan.op != "none", f"{tool} is not modelled: {plan.reason}"
        return self.episode.call(NAME, tool, args)
