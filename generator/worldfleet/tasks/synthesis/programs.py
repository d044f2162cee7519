"""Programmatic tasks: a loop over a list, with a condition, a total or a write for each row.

The program works through the tools, and the verification script works the same out in SQL.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from worldfleet.formats.task import Checks, Difficulty, Step
from worldfleet.graph.arguments import assemble, flatten
from worldfleet.graph.deeds import Deed
from worldfleet.graph.entities import Entity
from worldfleet.graph.records import Record
from worldfleet.graph.tools import ToolGraph
from worldfleet.runtime.db.cells import encode
from worldfleet.runtime.seeding.words import words
from worldfleet.store.sqltext import quote
from worldfleet.tasks.answers import ANSWER_LINE
from worldfleet.tasks.changes import altered
from worldfleet.tasks.proof.admit import Proposal
from worldfleet.tasks.proof.mistakes import aimed_at
from worldfleet.tasks.proof.play import Rejected
from worldfleet.tasks.synthesis.aims import Lean
from worldfleet.tasks.synthesis.describing import describe
from worldfleet.tasks.synthesis.finding import learn, show
from worldfleet.tasks.synthesis.instructions import instruction
from worldfleet.tasks.synthesis.labels import is_plain, label, noun, plural, quotable, quoted, role
from worldfleet.tasks.synthesis.listings import Code, Listing, call
from worldfleet.tasks.synthesis.phrasing import phrase
from worldfleet.tasks.synthesis.story import DeadEnd, Story
from worldfleet.tasks.synthesis.walks import any_row
from worldfleet.tasks.synthesis.writing import Trial, try_like, without_context

_TRIES = 10
_FEWEST_ROWS, _MOST_ROWS, _MOST_WRITES = 3, 50, 8
_ADDITIVE = set(words("amount total quantity seats value cents points hours days count price size minutes"))


@dataclass
class _Plan:
    """What is being written, in its three languages."""

    story: Story
    listing: Listing
    subject: str
    """The rows, in words."""
    where: dict[str, Any]
    lines: list[str] = field(default_factory=list)
    """Of the program. They leave the rows in `rows`."""

    @property
    def entity(self) -> Entity:
        return self.listing.entity


@dataclass(frozen=True)
class _Condition:
    column: str
    comparison: str
    value: Any

    @property
    def words(self) -> str:
        if isinstance(self.value, bool):
            return f"whose {label(self.column)} flag is {'on' if self.value else 'off'}"
        return f"whose {label(self.column)} is {'above ' * (self.comparison == '>')}{quoted(self.value)}"

    def holds(self, row: Record) -> bool:
        cell = row.cells[self.column]
        return bool(cell > self.value if self.comparison == ">" else cell == self.value)


def program(graph: ToolGraph, rng: Random, difficulty: Difficulty, lean: Lean) -> Proposal:
    entities = lean.entities(graph) or list(graph.lookups)
    for _ in range(_TRIES if entities else 0):
        story = Story.begin(graph, rng, lean=lean)
        edits = [
            one
            for one in graph.writes
            if one.target and sum(slot.is_anchor for slot in one.slots if not slot.change) <= 1
        ]
        with story.trying():
            if difficulty == "easy" or not edits:
                return _total(_plan(story, rng.choice(entities)))
            first = rng.choice(lean.writes(graph, edits))
            others = [one for one in edits if one.entity is first.entity]
            deeds = [first, rng.choice(others)] if difficulty == "hard" and rng.random() < 0.5 else [first]
            return _each(_plan(story, first.entity), deeds)
    raise Rejected("no call could be made and worded")


def _plan(story: Story, entity: Entity) -> _Plan:
    """The rows of one owner, or of a small table."""
    some, rows = any_row(story, entity), story.records.where(entity, limit=_MOST_ROWS + 1)
    subject, where = f"the {plural(noun(entity, story.records.entities))}", {}
    ties = [tie for tie in entity.references() if some.cells[tie.column] is not None]
    owner = tie = None
    if ties and (len(rows) > _MOST_ROWS or story.rng.random() < 0.5):
        tie = story.rng.choice(ties)
        if (owner := story.records.through(some, tie)) is None:
            raise DeadEnd
        rows, where = story.records.below(owner, tie, _MOST_ROWS + 1), {tie.column: owner.key}
    if not _FEWEST_ROWS <= len(rows) <= _MOST_ROWS:
        raise DeadEnd
    lines: list[str] = []
    known = None
    if owner and tie:
        place = describe(story, owner, 0)
        learn(story, owner, tie.target_column)
        story.tell(some, tie.column)
        subject += f" of {place}" if is_plain(tie) else f" whose {role(tie.column)} is {place}"
        lines, known = _finding(story, owner)
    before = len(story.steps)
    listing = Listing(entity, rows, show(story, some, {entity.meaning.key, *where}, rows))
    if len(story.steps) != before + 1:
        raise DeadEnd
    step = story.steps[-1]
    instead = {
        path: known for path, value in flatten(step.arguments) if known and owner and value == owner.key
    }
    lines.append(f"rows = {listing.items(call(step, instead))}")
    for column, key in where.items():
        lines.append(f"rows = [row for row in rows if {listing.cell('row', column)} == {known or repr(key)}]")
    return _Plan(story, listing, subject, where, lines)


def _finding(story: Story, owner: Record) -> tuple[list[str], Code | None]:
    """The lines that get the owner's key, where the instruction gives only its name."""
    if not story.steps:
        return [], None
    names = [column for row, column in story.told if row == owner.id]
    if len(story.steps) > 1 or len(names) != 1:
        raise DeadEnd
    found, key = Listing(owner.entity, [owner], story.sights[0]), owner.entity.meaning.key
    named = f"{found.cell('row', names[0])} == {owner.cells[names[0]]!r}"
    lines = [f"found = {found.items(call(story.steps[0]))}", f"owner = [row for row in found if {named}][0]"]
    return lines, found.cell("owner", key)


def _condition(plan: _Plan, avoiding: Sequence[str] = ()) -> _Condition:
    """One that some of the rows meet, and some do not."""
    rows, rng, found = plan.listing.rows, plan.story.rng, []
    for name, column in plan.entity.meaning.columns.items():
        cells = [row.cells[name] for row in rows]
        if name in avoiding or name in plan.entity.ties or column.generate or column.stamp or None in cells:
            continue
        if all(type(cell) in (int, float) for cell in cells):
            found += [_Condition(name, ">", rng.choice(cells))]
        elif column.type == "boolean" or (column.values and all(quotable(cell) for cell in cells)):
            found += [_Condition(name, "==", rng.choice(cells))] * 2
    useful = [one for one in found if 2 <= sum(map(one.holds, rows)) < len(rows)]
    if not useful:
        raise DeadEnd
    return rng.choice(useful)


def _test(plan: _Plan, condition: _Condition) -> str:
    return f"{plan.listing.cell('row', condition.column)} {condition.comparison} {condition.value!r}"


def _query(
    plan: _Plan, select: str, condition: _Condition | None, *, negated: bool = False, tail: str = ""
) -> str:
    """The call by which a script reads the starting state."""
    columns = plan.entity.meaning.columns
    tests = [f"{quote(name)} = ?" for name in plan.where]
    params = [encode(columns[name], value) for name, value in plan.where.items()]
    if condition:
        tests.append(f"{'NOT ' * negated}{quote(condition.column)} {condition.comparison} ?")
        params.append(encode(columns[condition.column], condition.value))
    sql = f"SELECT {select} FROM {quote(plan.entity.sql)} WHERE {' AND '.join(tests) or 1}{tail}"
    return f"world.before({sql!r}, {params!r})"


def _total(plan: _Plan) -> Proposal:
    story, rows, condition = plan.story, plan.listing.rows, _condition(plan)
    sums = [
        name
        for name in plan.entity.meaning.columns
        if not _ADDITIVE.isdisjoint(words(name)) and all(type(row.cells[name]) is int for row in rows)
    ]
    lines = [*plan.lines, "total = 0", "for row in rows:", f"    if {_test(plan, condition)}:"]
    if sums and story.rng.random() < 0.7:
        column = story.rng.choice(sums)
        ask, select = (
            f"add up the {label(column)}, as the system records it, of those",
            f"sum({quote(column)}) AS total",
        )
        lines.append(f"        total += {plan.listing.cell('row', column)}")
    else:
        ask, select = "count those", "count(*) AS total"
        lines.append("        total += 1")
    story.clauses += [f"go through {plan.subject}, and {ask} {condition.words}"]
    script = [
        f"total = {_query(plan, select, condition)}[0]['total']",
        "return answer == total or f'it is {total}'",
    ]
    return _proposal(story, [*lines, "return total"], script)


def _each(plan: _Plan, examples: Sequence[Deed]) -> Proposal:
    """The first write for the rows that meet a condition, and the second, if any, for the others."""
    story, rows = plan.story, plan.listing.rows
    condition = _condition(plan)
    groups = [[row for row in rows if condition.holds(row) != bool(at)] for at in range(len(examples))]
    if sum(map(len, groups)) > _MOST_WRITES:
        raise DeadEnd
    trials = [_trial(story, example, group[0]) for example, group in zip(examples, groups, strict=True)]
    for trial, group in zip(trials, groups, strict=True):
        if not all(_suits(story, trial, row) for row in group[1:]):
            raise DeadEnd
    asks = [_ask(story, trial) for trial in trials]
    if len(set(asks)) < len(asks):
        raise DeadEnd
    lines = [*plan.lines, "count = 0", "for row in rows:", f"    if {_test(plan, condition)}:"]
    lines += [f"        {_write(plan, trials[0])}", "        count += 1"]
    lines += [line for trial in trials[1:] for line in ("    else:", f"        {_write(plan, trial)}")]
    story.clauses.append(f"go through {plan.subject}")
    closing = [f"For each one {condition.words}, {asks[0]}."]
    closing += [f"For each of the others, {ask}." for ask in asks[1:]]
    closing.append("Then tell me how many there were" + (" of the first kind." if asks[1:] else "."))
    script = [line for at, trial in enumerate(trials) for line in _verifying(plan, trial.deed, condition, at)]
    return _proposal(
        story,
        [*lines, "return count"],
        [*script, "return answer == len(first) or 'the count is wrong'"],
        *closing,
    )


def _trial(story: Story, example: Deed, row: Record) -> Trial:
    assert example.target
    trial = try_like(story, example, {example.target.path: row})
    values = (slot for slot in trial.deed.slots if slot.change)
    named = {trial.deed.entity.meaning.title, *trial.deed.entity.distinct}
    if not trial.deed.target or any(
        slot.written in named and slot.change is trial.deed.main for slot in values
    ):
        raise DeadEnd  # Nobody gives many rows one name.
    return trial


def _suits(story: Story, trial: Trial, row: Record) -> bool:
    """Whether the same call changes another row too."""
    assert trial.deed.target
    aimed = aimed_at(story.records, trial.deed, trial.deed.target, row)
    result, _ = story.attempt(
        trial.deed.tool, assemble({slot.path: slot.value for slot in trial.deed.slots} | aimed)
    )
    return bool(result and result.changes)


def _ask(story: Story, trial: Trial) -> str:
    deed = without_context(story, trial.deed)
    if not deed.target or any(slot.is_anchor and slot is not deed.target for slot in deed.slots):
        raise DeadEnd
    if not all(
        slot.record or isinstance(slot.value, dict | list) or quotable(slot.value) for slot in deed.slots
    ):
        raise DeadEnd
    return phrase(deed, {deed.target.path: "it"}, story.records.entities)


def _write(plan: _Plan, trial: Trial) -> Code:
    instead = {}
    for slot in trial.deed.slots:
        if slot.record:
            trail = slot.follows[1] if slot.follows else ()
            if len(trail) > 1 or (trail and slot.column != slot.record.entity.meaning.key):
                raise DeadEnd
            cell = plan.listing.cell("row", trail[0] if trail else slot.column)
            same = type(slot.value) is type(slot.record.cells[slot.column])
            instead[slot.path] = cell if same else Code(f"{type(slot.value).__name__}({cell})")
    tool = trial.deed.tool
    return call(Step(service=tool.service, tool=tool.name, arguments=trial.args), instead)


def _verifying(plan: _Plan, deed: Deed, condition: _Condition, at: int) -> list[str]:
    entity, name = plan.entity, ("first", "others")[at]
    key, after = quote(entity.meaning.key), deed.main.after
    plain = [
        column
        for column in altered(deed.main, entity.meaning)
        if (spec := entity.meaning.columns[column]).type not in ("list", "json")
        and (
            spec.values
            or spec.type == "boolean"
            or any(slot.value == (after or {})[column] for slot in deed.slots)
        )
    ]
    tests = " AND ".join([f"{key} = ?", *(f"{quote(column)} IS ?" for column in plain)])
    cells = [encode(entity.meaning.columns[column], (after or {})[column]) for column in plain]
    found = f"world.after({f'SELECT 1 FROM {quote(entity.sql)} WHERE {tests}'!r}, [row['key']] + {cells!r})"
    return [
        f"{name} = {_query(plan, f'{key} AS key', condition, negated=bool(at))}",
        f"for row in {name}:",
        f"    if {'not ' * (after is not None)}{found}:",
        "        return f\"{row['key']} was not dealt with\"",
    ]


def _proposal(story: Story, program: Sequence[str], script: Sequence[str], *closing: str) -> Proposal:
    def function(head: str, lines: Sequence[str]) -> str:
        return "\n    ".join([f"def {head}:", *lines]) + "\n"

    return Proposal(
        "program",
        instruction(story, *closing, ANSWER_LINE),
        program=function("solve(world)", program),
        checks=Checks(script=function("verify(world, answer)", script)),
    )
