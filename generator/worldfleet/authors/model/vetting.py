"""Whether a model's test case is well made. This never says whether the real code passes it."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from worldfleet.formats.cases import Case, Step
from worldfleet.formats.documents import compact
from worldfleet.formats.errors import Refusal, suggest
from worldfleet.formats.tables import EXTRA, Table
from worldfleet.formats.workspace import Draft
from worldfleet.gate.runner import Runner, why_vacuous
from worldfleet.runtime.placeholders import PLACEHOLDER
from worldfleet.runtime.validation import Parameters
from worldfleet.runtime.world import World

FEWEST_CASES = 2
"""For a tool in Python, which has no others."""


def too_few(tool: str, cases: Sequence[Case]) -> bool:
    """Whether code that refuses every call, or that is right only once, would be kept."""
    succeeding = sum(any(step.call == tool and not step.refused for step in case.steps) for case in cases)
    return len(cases) < FEWEST_CASES or 2 * succeeding < len(cases)


class Vet:
    """Tries cases on a draft in which each of `unwritten` is a stand-in that gives back its arguments."""

    def __init__(self, draft: Draft, unwritten: Collection[str], callable_: Collection[str]) -> None:
        entries = draft.service.tools
        echoes = [f"\n\ndef {entries[tool].function}(db, args):\n    return args\n" for tool in unwritten]
        spec = draft.spec.model_copy(deep=True)
        for tool in spec.tools:
            tool.output_schema = None if tool.name in unwritten else tool.output_schema
        files = {
            draft.path("tools.py"): "".join([draft.text("tools.py"), *echoes]),
            draft.path("spec.json"): spec.to_json(),
        }
        self._draft = Draft(draft.name, {**draft.files, **files})
        self._runner = Runner(self._draft, World.of_draft(self._draft))
        self._unwritten, self._callable = unwritten, callable_
        self._schemas = {tool.name: tool.input_schema for tool in spec.tools}

    def fault(self, tool: str, case: Case) -> str | None:
        return why_vacuous(tool, case) or next(self._misfits(case), None) or self._tried(tool, case)

    def _misfits(self, case: Case) -> Iterator[str]:
        saved: set[str] = set()
        for number, step in enumerate(case.steps, 1):
            used = (name.partition(".")[0] for name in PLACEHOLDER.findall(step.model_dump_json()) if name)
            faults = [
                *(f'no earlier step saved "{name}"' for name in used if name not in saved),
                *self._bad_call(step),
                *_unknown_names(step, self._draft.service.tables),
            ]
            yield from (f"step {number}: {fault}" for fault in faults)
            saved.add(step.save or "")

    def _bad_call(self, step: Step) -> Iterator[str]:
        if step.call is None:
            return
        if step.call not in self._callable:
            yield f'"{step.call}" cannot be called here; {suggest(step.call, self._callable)}'
            return
        try:
            Parameters(self._schemas[step.call]).accept(step.model_copy(deep=True).args)
        except Refusal as refusal:
            if "${" not in str(refusal):
                yield f"{str(refusal).rstrip('.')}. The schema refuses that, so the tool would never run"

    def _tried(self, tool: str, case: Case) -> str | None:
        result = self._runner.run(tool, case)
        if result.failure is None:
            return self._echoed(case) if tool in self._unwritten else None
        before = case.steps[: (result.step or 1) - 1]
        failed = case.steps[len(before)]
        if any(step.call in self._unwritten for step in before):
            return None
        arranging = failed.insert is not None or not any(step.call for step in (*before, failed))
        misnamed = "): ${" in result.failure or "Invalid arguments: " in result.failure
        return result.failure if arranging or misnamed else None

    def _echoed(self, case: Case) -> str:
        called = dict.fromkeys(step.call for step in case.steps if step.call and step.call in self._unwritten)
        remedy = "expect a stored or computed value that is not among the call's arguments"
        if any(step.lacks for step in case.steps):
            remedy = (
                "`lacks` holds of an empty result too, so add beside it a `has` of a value that must remain"
            )
        return (
            f"it would pass if {' and '.join(called)} only gave back {'their' if len(called) > 1 else 'its'}"
            f" arguments: {remedy}; or check a write with `changes` or a `select`"
        )


def _unknown_names(step: Step, tables: Mapping[str, Table]) -> Iterator[str]:
    named = [(change.table, list(change.values)) for change in step.changes or []]
    if (own := step.insert or step.select) is not None:
        named.append((own, list(step.values)))
    for table, columns in named:
        if table not in tables:
            yield f"there is no table {compact(table)}; {suggest(table, tables)}"
        elif EXTRA not in (known := tables[table].columns):
            unknown = (name for name in columns if name.partition("__")[0] not in known)
            yield from (f"{table} has no column {compact(name)}; {suggest(name, known)}" for name in unknown)
