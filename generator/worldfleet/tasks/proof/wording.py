"""What an instruction must not do: name a tool, give the answer away, or leave a row in doubt."""

from collections.abc import Iterable, Sequence

from worldfleet.formats.task import Task
from worldfleet.graph.records import Records
from worldfleet.runtime.db.cells import leaves
from worldfleet.tasks.proof.play import Move, Rejected
from worldfleet.tasks.values import says, spelled
from worldfleet.tasks.view import TOOL_NAME, is_plain_word


def check_wording(task: Task, records: Records, tools: Iterable[str], moves: Sequence[Move]) -> None:
    text = task.instruction
    named = set(TOOL_NAME.findall(text)).intersection(tools)
    if named := {name for name in named if not is_plain_word(name)}:
        raise Rejected("the instruction names a tool", min(named))
    parts = [] if task.checks.rubric else [one for one in leaves(task.answer) if not isinstance(one, bool)]
    if parts and all(says(text, part) for part in parts):
        raise Rejected("the instruction gives the answer away", spelled(task.answer))
    for slot in (slot for move in moves if move.deed for slot in move.deed.slots if slot.is_anchor):
        assert slot.record
        entity, title = slot.record.entity, slot.record.title
        if not isinstance(title, str) or not says(text, title):
            continue
        if any(
            says(text, slot.record.cells[name]) for name in entity.handles if name != entity.meaning.title
        ):
            continue
        alike = records.where(entity, {entity.meaning.title or "": title})
        owner = records.follow(slot.record, (parent,)) if (parent := entity.meaning.parent) else None
        if parent and owner and any(says(text, name) for name in (owner.key, owner.title) if name):
            alike = [one for one in alike if one.cells[parent] == owner.key]
        if len(alike) > 1:
            raise Rejected("a reference fits several rows", f'{len(alike)} in {entity} are called "{title}"')
