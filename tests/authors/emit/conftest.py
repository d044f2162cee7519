import json
from pathlib import Path

import pytest

from worldfleet.authors.emit import emit
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.spec import Spec, ToolSpec
from worldfleet.formats.workspace import Draft
from worldfleet.formats.yaml_text import parse_yaml

TRACKER = Path(__file__).with_name("tracker.yaml").read_text()


def schema(short):
    """`{name!: 'string = "a" of a b'}` is required, with a default and choices; `[x]` is a list."""
    if isinstance(short, list):
        return {"type": "array", "items": schema(short[0])}
    if isinstance(short, dict):
        return {
            "type": "object",
            "properties": {name.removesuffix("!"): schema(part) for name, part in short.items()},
            "required": [name[:-1] for name in short if name.endswith("!")],
        }
    short, _, choices = short.partition(" of ")
    kind, _, default = short.partition(" = ")
    extras = {"enum": choices.split()} if choices else {}
    return {"type": kind, **extras, **({"default": json.loads(default)} if default else {})}


@pytest.fixture(scope="session")
def author():
    """Emits a draft from a blueprint whose tools also say what they take: the tracker's, with any changes."""

    def author(*, tools=None, tables=None, seed=0, rows=5, unplanned=()):
        data = parse_yaml(TRACKER)
        plans = {name: dict(plan) for name, plan in (tools or data["tools"]).items()}
        takes = {name: plan.pop("takes") for name, plan in plans.items() if "takes" in plan}
        specs = [ToolSpec(name=name, input_schema=schema(short)) for name, short in takes.items()]
        spec = Spec(name="tracker", tools=specs)
        planned = {name: plan for name, plan in plans.items() if name not in unplanned}
        blueprint = Blueprint.model_validate({"tables": tables or data["tables"], "tools": planned})
        files = emit(spec, blueprint, seed=seed, rows=rows)
        return Draft("tracker", {**files, "servers/tracker/spec.json": spec.to_json()})

    return author


@pytest.fixture(scope="session")
def tracker(author):
    return author()
