"""What was wrong with one call of the right tool."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from worldfleet.arena.diagnosis.acts import Act
from worldfleet.arena.diagnosis.case import Case
from worldfleet.formats.diagnosis import FailureKind
from worldfleet.graph.arguments import name_of
from worldfleet.runtime.seeding.words import singular, words
from worldfleet.tasks.episode import BUSY
from worldfleet.tasks.values import canonical, shown

_ID_WORDS = {"id", "uuid", "gid", "sid", "identifier"}


class Cause(NamedTuple):
    kind: FailureKind
    tool: str | None
    what: str


def why_refused(case: Case, act: Act, step: Act | None) -> Cause | None:
    """`step` is the call that it should have been, if the solution has one."""
    result = " ".join(act.use.result.split())
    if result == BUSY:
        return Cause("no_retry", act.name, f"{act.name} failed for the moment, and it did not try again")
    if act.is_malformed():
        return Cause(
            "malformed_call", act.name, f"{act.name} could not take {shown(act.use.arguments)}: {result}"
        )
    if cause := _wrong_id(case, act, step):
        return cause
    if step and step.differences(act):
        return Cause("wrong_value", act.name, f"{_difference(act, step)}, and was refused: {result}")
    return None


def why_miswritten(case: Case, act: Act, step: Act) -> Cause:
    """For a write that went through, and did not do what `step` does."""
    for key, wanted in _other_rows(case, act, step):
        if str(key) in map(str, act.values.values()) and not case.knew(key, act):
            return _guessed(act, key)
        return _other_record(act, key, wanted)
    return _wrong_id(case, act, step) or Cause("wrong_value", act.name, _difference(act, step))


def _other_rows(case: Case, act: Act, step: Act) -> Iterator[tuple[Any, Any]]:
    """The key of each row that it changed or referred to in place of another, and that other's."""
    for wanted in step.changes:
        alike = [one for one in act.changes if (one.service, one.table) == (wanted.service, wanted.table)]
        made = next((one for one in alike if one.key == wanted.key), alike[0] if alike else None)
        if made and made.key != wanted.key and wanted.op != "insert":
            yield made.key, wanted.key
        elif made and made.after and wanted.after:
            for name, column in case.table(wanted).columns.items():
                own, right, old = made.after[name], wanted.after[name], (made.before or {}).get(name)
                if column.refers and column.type != "list" and own not in (None, right, old) and right != old:
                    yield own, right


def _wrong_id(case: Case, act: Act, step: Act | None) -> Cause | None:
    """An argument is an id if the solution's value names a row; or, with no solution, by its name."""
    assert act.tool
    for path, value in act.values.items():
        is_named_so = not _ID_WORDS.isdisjoint(map(singular, words(name_of(path))))
        if not is_named_so and (act.changes or not step or not isinstance(step.values.get(path), str)):
            continue
        if step and path not in step.differences(act):
            continue
        service = None if is_named_so else act.tool.service
        rows, meant = case.rows_named(value, service), step and case.rows_named(step.values[path], service)
        if step and not (meant and rows.isdisjoint(meant)):
            continue
        if not rows:
            what = f"it gave {act.name} {shown(value)} as {name_of(path)}, which names no record"
            return Cause("invented_id", act.name, what)
        if not case.knew(value, act):
            return _guessed(act, value)
        if step:
            return _other_record(act, value, step.values[path])
    return None


def _other_record(act: Act, key: Any, wanted: Any) -> Cause:
    return Cause("wrong_record", act.name, f"it used {act.name} on {shown(key)}, not on {shown(wanted)}")


def _guessed(act: Act, value: Any) -> Cause:
    return Cause(
        "invented_id", act.name, f"it gave {act.name} the id {shown(value)}, which nothing had shown it"
    )


def _difference(act: Act, step: Act) -> str:
    paths = step.differences(act)
    for path in (one for one in paths if one in act.values):
        return (
            f"it gave {act.name} {shown(act.values[path])} as {name_of(path)}, not {shown(step.values[path])}"
        )
    given = {canonical(value): path for path, value in act.values.items()}
    for path in paths:
        place = given.get(canonical(value := step.values[path]))
        if place and name_of(place) != name_of(path):
            return f"it gave {act.name} {shown(value)} as {name_of(place)}, not as {name_of(path)}"
        return f"it did not give {act.name} {shown(value)} as {name_of(path)}"
    return f"it gave {act.name} {shown(act.use.arguments)}, not {shown(step.use.arguments)}"
