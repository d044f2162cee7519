"""Tests from a recording: calls on which the twin agrees with the real server, after the writes they need.

A call on which they differ is no test. It counts against the tool's agreement, and cannot drop the tool.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from worldfleet.authors.emit.cases.escaping import escaped
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.cases import Case, Step, ToolCases
from worldfleet.formats.recording import Recording
from worldfleet.formats.workspace import Draft
from worldfleet.gate.recorded.agreement import replies_of
from worldfleet.gate.recorded.identities import names_a_key, pattern
from worldfleet.gate.recorded.replay import Turn, replay
from worldfleet.gate.recorded.replies import TIME, is_epoch, spelled
from worldfleet.gate.runner import Runner
from worldfleet.runtime.db.cells import leaves
from worldfleet.runtime.world import World

_EACH_OUTCOME, _MOST_STEPS = 2, 30


def recorded_cases(draft: Draft, blueprint: Blueprint, recording: Recording) -> dict[str, str]:
    """The text of each test file, by its path in the workspace."""
    world = World.of_draft(draft)
    runner, number = Runner(draft, world), 0
    cases: defaultdict[str, dict[tuple[str, int], Case]] = defaultdict(dict)
    for session in replay(draft, world, blueprint.tools, replies_of(recording)):
        script = _Script(blueprint)
        for turn in session:
            number += 1
            script.arrange(turn, number)
            step = script.call(turn, number)
            kind = "ok" if step.save else getattr(turn.raw, "kind", "")
            slot = next((n for n in range(_EACH_OUTCOME) if (kind, n) not in cases[turn.tool]), None)
            if slot is not None and len(script.steps) < _MOST_STEPS and not turn.difference:
                name = f"answers as the real server did to call {number}"
                if case := _shortest(runner, name, script.steps, script.checked(step, turn)):
                    cases[turn.tool][kind, slot] = case
            script.steps += [step] * bool(turn.result and turn.result.changes)
    return {
        f"tool_tests/{draft.name}/{draft.service.tools[tool].function}.recorded.yaml": ToolCases(
            tool=tool, cases=list(own.values())
        ).to_yaml()
        for tool, own in cases.items()
        if own
    }


def _shortest(runner: Runner, name: str, before: list[Step], last: Step) -> Case | None:
    """The case with only the earlier steps that it needs to pass, if it passes at all."""

    def passing(steps: list[Step]) -> Case | None:
        case = Case(name=name, origin="recording", empty=True, raw=True, steps=[*steps, last])
        return None if runner.run(last.call or "", case).failure else case

    case = passing(before)
    # A call that is refused, or shows nothing, would also pass for want of the very rows that it is about.
    words = {leaf for leaf in leaves(last.args) if isinstance(leaf, str)}
    for step in reversed(before) if case else ():
        if case and words.isdisjoint(leaves(step.args)):
            case = passing([one for one in case.steps[:-1] if one is not step]) or case
    return case


class _Script:
    """A session's writes as steps, with each real key replaced by the saved value that stands for it."""

    def __init__(self, blueprint: Blueprint) -> None:
        self._blueprint = blueprint
        self._saved: dict[str, dict[Any, str]] = {name: {} for name in blueprint.tables}
        self.steps: list[Step] = []

    def arrange(self, turn: Turn, number: int) -> None:
        for place, (name, values) in enumerate(turn.found, 1):
            self.steps.append(
                Step(insert=name, values=self._mapped(values, name), save=f"row{number}_{place}")
            )

    def call(self, turn: Turn, number: int) -> Step:
        table = self._table(turn)
        step = Step(call=turn.tool, args=self._mapped(turn.args, table))
        if turn.result:
            step.save = f"call{number}"
            for change in turn.result.changes:
                own = self._blueprint.tables[change.table]
                if change.op == "insert" and own.columns[own.key].generate:
                    paths = _paths(turn.raw, own.key, change.key, change.table, table)
                    for path in paths:
                        self._saved[change.table][change.key] = f"${{{step.save}{path}}}"
        return step

    def checked(self, step: Step, turn: Turn) -> Step:
        if step.save:
            return step.model_copy(
                update={"shown": self._mapped(turn.reply.value, self._table(turn), times=False)}
            )
        return step.model_copy(update={"refused": True})

    def _table(self, turn: Turn) -> str:
        plan = self._blueprint.tools.get(turn.tool)
        return (plan and plan.table) or ""

    def _mapped(self, value: Any, table: str, field: str = "", *, times: bool = True) -> Any:
        value = value if times else spelled(value)
        if isinstance(value, dict):
            return {
                str(escaped(name)): self._mapped(item, table, name, times=times)
                for name, item in value.items()
            }
        if isinstance(value, list):
            return [self._mapped(item, table, field, times=times) for item in value]
        if not times and (is_epoch(value) or TIME.search(str(value))):
            return None
        if type(value) is int and names_a_key(field):
            return self._saved.get(self._referred(table, field), {}).get(value, value)
        return self._text(value) if isinstance(value, str) else value

    def _referred(self, table: str, field: str) -> str:
        columns = self._blueprint.tables[table].columns if table else {}
        return (field in columns and columns[field].refers) or table

    def _text(self, text: str) -> str:
        text = str(escaped(text))
        for name, saved in self._saved.items():
            table = self._blueprint.tables[name]
            if known := {str(key): path for key, path in saved.items()}:
                found = pattern(table.columns[table.key].generate or "")
                text = found.sub(partial(_known, known), text)
        return text


def _known(saved: Mapping[str, str], key: re.Match[str]) -> str:
    return saved.get(key[0], key[0])


def _paths(raw: Any, column: str, key: Any, table: str, within: str) -> Iterator[str]:
    """Where a new row's key is in what a function returned."""
    if not isinstance(raw, Mapping):
        return
    rows = raw.get(table)
    for place, row in enumerate(rows if isinstance(rows, Sequence) else ()):
        if isinstance(row, Mapping) and row.get(column) == key:
            yield f".{table}.{place}.{column}"
    if table == within and raw.get(column) == key:
        yield f".{column}"
