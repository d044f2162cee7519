"""A tool's tests, from its plan. They make their own rows, so they hold on any seed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from worldfleet.authors.emit.action import Action
from worldfleet.authors.emit.cases.creating import Creating
from worldfleet.authors.emit.cases.getting import getting_cases
from worldfleet.authors.emit.cases.keyed import Keyed
from worldfleet.authors.emit.cases.lists import Listing
from worldfleet.authors.emit.cases.matching import Matching
from worldfleet.authors.emit.cases.refusals import common_cases
from worldfleet.authors.emit.cases.related import cascade_cases, related_cases
from worldfleet.authors.emit.cases.shown import shown_case
from worldfleet.authors.emit.cases.subject import Subject
from worldfleet.authors.emit.cases.trips import round_trip
from worldfleet.formats.cases import Case, ToolCases
from worldfleet.formats.tables import Column
from worldfleet.runtime.db.cells import as_text


def tool_cases(actions: Sequence[Action]) -> Iterator[ToolCases]:
    subjects = [list(_subjects(action)) for action in actions]
    everyone = [subject for own in subjects for subject in own]
    shaped = {one.action.tool.name for one in everyone if one.plan.result is not None}
    for action, own in zip(actions, subjects, strict=True):
        cases = [case for subject in own for case in _cases(subject, everyone)]
        cases += _other_values(action, own[0])
        for case in cases:
            case.raw = any(step.call in shaped for step in case.steps)
        yield ToolCases(tool=action.tool.name, cases=cases)


def _subjects(action: Action) -> Iterator[Subject]:
    """The plan itself; or each case of a switch, with the roles that they all share."""
    if action.plan.op != "switch" and action.target == "matching":
        yield Matching(action)
        return
    if action.plan.op != "switch":
        yield {"create": Creating, "list": Listing}.get(action.plan.op, Keyed)(action)
        return
    for _, branch in action.branches():
        params = {**action.plan.params, **branch.plan.params}
        yield from _subjects(replace(branch, plan=branch.plan.model_copy(update={"params": params})))


def _cases(subject: Subject, everyone: Sequence[Subject]) -> list[Case]:
    cases = list(subject.cases())
    cases += [*getting_cases(subject), *cascade_cases(subject)] if isinstance(subject, Keyed) else []
    cases += common_cases(subject)
    cases += related_cases(subject) if isinstance(subject, Keyed) else []
    # A round trip fails with the other tool too, so it must not be able to outvote the rest.
    if len(cases) >= 2 and (trip := round_trip(subject, everyone)):
        cases.append(trip)
    if shown := shown_case(subject.action, cases):
        cases.append(shown)
    for case in cases:
        case.empty = isinstance(subject, Matching)
        case.name = ": ".join([*map(as_text, subject.action.chosen.values()), case.name])
    return cases


def _other_values(action: Action, first: Subject) -> Iterator[Case]:
    """A switch refuses a value that it has no case for, if its schema lets one through."""
    if (by := action.plan.by) is None or action.plan.op != "switch" or not first.allows(by):
        return
    scene, layout = first.scene(), first.layout(by)
    values = [value for value, _ in action.branches()]
    other = scene.value(by, Column(), layout[by], values)
    if other not in values:
        attempt = first.arrange(scene, layout)
        first.refuse(scene, attempt, {by: other}, as_text(values[0]))
        first.succeed(scene, attempt)
        yield scene.case(f"refuses any other {by}").model_copy(update={"empty": isinstance(first, Matching)})
