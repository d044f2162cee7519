"""The rules author: a spec's blueprint, inferred without a model.

The passes, in order:

- `parsing`: each tool's name, as a verb and a noun. `effects` corrects the noun of a write.
- `grouping`: each tool's entity.
- `operations`: what each tool does to its entity.
- `ranker`: which tools records can model at all. `grouping` and `operations` then run again on those.
- `plans`: each parameter's role, and so the columns.
- `tables`: keys, parents and defaults.

Last, `authors.shapes` fits results to declared output schemas.
"""

from worldfleet.authors.rules.grouping import group
from worldfleet.authors.rules.operations import decide
from worldfleet.authors.rules.parsing import read
from worldfleet.authors.rules.plans import plan_all
from worldfleet.authors.rules.ranker import rank
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.sketch import Sketch
from worldfleet.authors.rules.tables import finish
from worldfleet.authors.shapes import shape_declared
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.formats.spec import Spec

__all__ = ["infer"]


def infer(spec: Spec) -> Blueprint:
    readings = read(spec)
    entities = group(readings)
    decide(readings, entities)
    rank(readings, entities)
    # What was dropped may have misled the search for entities, so it runs again without those tools.
    kept = [reading for reading in readings if reading.op != "none"]
    entities = group(kept)
    decide(kept, entities)
    sketch = Sketch(entities, kept)
    plans = plan_all(kept, sketch)
    tables = finish(sketch, plans)
    by_tool: dict[str, list[Reading]] = {}
    for reading in readings:
        by_tool.setdefault(reading.tool.name, []).append(reading)
    tools = {name: _tool_plan(cases, plans) for name, cases in by_tool.items()}
    blueprint = Blueprint.model_validate(Blueprint.model_construct(tables=tables, tools=tools).model_dump())
    return shape_declared(spec, blueprint)


def _tool_plan(readings: list[Reading], plans: dict[Reading, Plan]) -> Plan:
    modelled = [reading for reading in readings if reading in plans]
    if not modelled:
        return Plan(op="none", reason=readings[0].reason)
    confidence = round(min(reading.confidence for reading in modelled), 2)
    if not modelled[0].switch:
        return plans[modelled[0]].model_copy(update={"confidence": confidence})
    cases = {reading.switch[1]: plans[reading] for reading in modelled if reading.switch}
    return Plan(op="switch", by=modelled[0].switch[0], cases=cases, confidence=confidence)
