"""What `service.yaml` says of a tool."""

from pydantic import JsonValue

from worldfleet.authors.emit.action import Action
from worldfleet.formats.service import ToolEntry
from worldfleet.runtime.db.cells import as_text


def tool_entry(function: str, action: Action) -> ToolEntry:
    if not action.plan.code and (obstacle := action.obstacle()):
        return ToolEntry(function=function, not_modelled=obstacle)
    return ToolEntry(
        function=function,
        result=_template(action, "result", "{.}"),
        text=_template(action, "text", "{$result}"),
        refusals=action.plan.refusals,
    )


def _template(action: Action, key: str, usual: str) -> JsonValue:
    """The plan's template of that name. A switch without one takes its cases'."""
    own: JsonValue = getattr(action.plan, key)
    if own is not None or action.plan.op != "switch":
        return own
    cases = {as_text(value): _template(branch, key, usual) for value, branch in action.branches()}
    first = next(iter(cases.values()))
    if all(template == first for template in cases.values()):
        return first
    by = action.plan.by or ""
    cases["$else"] = cases.get(as_text(action.default(by)))
    return {"$case": f"$args.{by}", **{case: usual if one is None else one for case, one in cases.items()}}
