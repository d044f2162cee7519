"""The case that looks at a result as a client sees it, where a template shapes it."""

from typing import Any

from worldfleet.authors.emit.action import Action
from worldfleet.authors.emit.cases.escaping import escaped, saved
from worldfleet.formats.cases import Case, Step
from worldfleet.formats.results import SPREAD, Lookup, directive, field_name, parts

_SAVED = "returned"


def shown_case(action: Action, cases: list[Case]) -> Case | None:
    """The first of `cases` up to its first call that gives a result, and what the client sees of that."""
    if action.plan.result is None or action.tallies:
        return None
    expected = _Expecting(action).value(action.plan.result, _SAVED, row=action.plan.op != "list")
    for case in cases:
        for number, step in enumerate(case.steps):
            if step.call == action.tool.name and not step.refused and (step.has or step.expects_result):
                last = Step(call=step.call, args=step.args, save=_SAVED, shown=escaped(expected))
                steps = [*case.steps[:number], last]
                return Case(name="shapes its result", origin="blueprint", steps=steps) if expected else None
    return None


class _Expecting:
    """What a template must give, whatever the output schema makes of it. None is anything."""

    def __init__(self, action: Action) -> None:
        self.name = action.plan.result_table
        self.table = action.tables[self.name]
        self.single = action.plan.op != "list" and not action.batch

    def value(self, template: Any, at: str, *, row: bool) -> Any:
        row = row and (self.single or at != _SAVED)
        if isinstance(template, str):
            return self._text(template, at, row=row)
        if isinstance(template, list):
            return [self.value(item, at, row=row) for item in template]
        if not isinstance(template, dict):
            return template
        if (word := directive(template)) == "$json":
            inner = self.value(template[word], at, row=row)
            return inner if isinstance(inner, dict | list) else None
        if word == "$each" and template[word] == self.name and not row and "$join" not in template:
            return [self.value(template.get("$as", "{.}"), f"{at}.{self.name}.0", row=True)]
        if word:
            return None
        found = {
            key: self.value(part, at, row=row) for key, part in template.items() if not key.endswith("?")
        }
        spread = found.pop(SPREAD, None) or {}
        spread = {name: part for name, part in spread.items() if name not in map(field_name, template)}
        return spread | {field_name(key): part for key, part in found.items() if part is not None}

    def _text(self, template: str, at: str, *, row: bool) -> Any:
        pieces = parts(template)
        if all(isinstance(piece, str) for piece in pieces):
            return "".join(map(str, pieces))
        if len(pieces) > 1 or not isinstance(wanted := pieces[0], Lookup) or wanted.filters:
            return None
        key = self.table.key
        if row:
            if wanted.steps in ((key,), (self.table.title,)):
                return saved(at, wanted.steps[0])
            return None if wanted.steps else {key: saved(at, key)}
        rows = [{key: saved(at, self.name, "0", key)}]
        return {(): {self.name: rows}, (self.name,): rows, ("total",): saved(at, "total")}.get(wanted.steps)
