"""A write as a colleague would ask for it."""

from collections.abc import Mapping
from typing import Any

from worldfleet.authors.rules.vocabulary import ACTIONS
from worldfleet.graph.arguments import Path, is_mode, name_of, schema_at
from worldfleet.graph.deeds import Deed, Slot, ends_of, object_words
from worldfleet.graph.entities import Entities
from worldfleet.runtime.seeding.words import singular, words
from worldfleet.tasks.changes import altered
from worldfleet.tasks.synthesis.labels import indefinite, is_plain, label, listed, noun, quoted
from worldfleet.tasks.synthesis.story import DeadEnd

_FILLER = set(words("a an the new batch bulk many multiple one single api tool mcp"))
_GENERIC_PARAMETERS = {"value", "values", "data", "item", "items", "input", "field", "to", "key"}
_DELETING = words("drop purge erase discard forget clear unregister")
_PLAIN = words(
    "update edit modify patch change configure alter amend manage toggle transition upsert save store set put"
    " write push create insert new make mark win lose"
)
"""Verbs that say less than the change itself does."""


def phrase(deed: Deed, rows: Mapping[Path, str], entities: Entities) -> str:
    """`rows` has the words for each of its anchors. Slots that change nothing are left to the context."""
    verb, things = _verb(deed)
    target = deed.target
    roles = [_label(slot) for slot in deed.slots if slot.is_anchor and slot is not target]
    if len(set(roles)) < len(roles):
        raise DeadEnd
    others = [slot for slot in deed.slots if slot is not target and (slot.is_anchor or _is_told(deed, slot))]
    if deed.main.op == "insert":
        return _creation(deed, verb, things, others, rows, entities)
    row = rows[target.path] if target else f"the {noun(deed.entity, entities)}"
    if target is None and (ends := list(ends_of(deed).values())):
        row += f" {'of' if len(ends) == 1 else 'that joins'} {listed([rows[slot.path] for slot in ends])}"
        others = [slot for slot in others if slot not in ends]
    if deed.main.op == "delete":
        verb = verb if ACTIONS.get(verb) in ("remove", "transition") or verb in _DELETING else "delete"
        return f"{verb} {row}{_with(deed, others, rows)}"
    written = {slot.written for slot in deed.slots if slot.change is deed.main}
    effects = [name for name in altered(deed.main, deed.entity.meaning) if name not in written]
    is_action = (
        verb and verb not in _PLAIN and ACTIONS.get(verb) not in ("add", "remove", "delete", "get", "list")
    )
    own = [slot for slot in others if slot.change is deed.main]
    rest = _with(deed, [slot for slot in others if slot not in own], rows)
    if is_action:
        part = " ".join(word for word in things if word not in deed.entity.words)
        return f"{verb} {f'the {part} of ' * bool(part)}{row}{_with(deed, others, rows)}"
    states = [state for name in effects if (state := _state(deed, name))]
    if states and (not own or ACTIONS.get(verb) not in ("update", "save")):
        return f"mark {row} as {states[0]}{_with(deed, others, rows)}"
    if not own:
        raise DeadEnd
    return _edits(deed, own, row, rows, adding=ACTIONS.get(verb) == "add") + rest


def _verb(deed: Deed) -> tuple[str, list[str]]:
    """The verb of the tool's name, or of its mode, and the words for what it acts on."""
    modes = [
        word
        for slot in deed.slots
        if is_mode(deed.tool.input_schema, slot.path) and slot.is_idle
        for word in words(str(slot.value))
    ]
    said = [*modes, *object_words(deed.tool.name)]
    opening = singular(next(iter(words(deed.tool.description)), ""))
    verb = opening if opening in said and not modes and opening not in deed.entity.words else ""
    verbs = [word for word in said if word in ACTIONS]
    if not modes and said[1:] and said[0] not in deed.entity.words and deed.entity.words.issuperset(said[1:]):
        is_product = said[0] in words(deed.tool.service) or said[0] in _FILLER
        verb = verb or ("" if is_product or (verbs and verbs[0] not in deed.entity.words) else said[0])
    verb = verb or next((word for word in verbs if word not in deed.entity.words), verbs[0] if verbs else "")
    spare = _FILLER | set(words(deed.tool.service))
    after = said[said.index(verb) + 1 :] if verb and not modes else []
    return verb, [
        word for word in after if (word not in spare or word in deed.entity.words) and word.isalpha()
    ]


def _creation(
    deed: Deed, verb: str, things: list[str], slots: list[Slot], rows: Mapping[Path, str], entities: Entities
) -> str:
    parent = deed.entity.meaning.parent
    owner = next((slot for slot in slots if slot.is_anchor and slot.written == parent), None)
    source = next((slot for slot in slots if slot.is_anchor and slot.change is None), None)
    if ACTIONS.get(verb) in ("remove", "delete", "get", "list"):
        raise DeadEnd  # Whoever asked in those words would not expect a new row.
    # Several tools may fill one table, and their names tell them apart.
    is_own = 0 < len(things) < 4 and things != deed.entity.noun.split()
    own = " ".join(things) if is_own else noun(deed.entity, entities)
    details = _with(deed, [slot for slot in slots if slot is not owner], rows)
    if ACTIONS.get(verb) == "copy":
        if source is None:
            raise DeadEnd  # Nothing shows which row it copied.
        details = _with(deed, [one for one in slots if one is not source], rows)
        return f"make a copy of {rows[source.path]}{details}"
    if verb and verb not in (*_PLAIN, "add") and verb not in own.split():
        return f"{verb} {indefinite(own)}{f' for {rows[owner.path]}' if owner else ''}{details}"
    return (
        f"add {indefinite(own)} to {rows[owner.path]}{details}"
        if owner
        else f"create {indefinite(own)}{details}"
    )


def _is_told(deed: Deed, slot: Slot) -> bool:
    if isinstance(slot.value, dict | list) or slot.record:
        return False
    return slot.is_value or not is_mode(deed.tool.input_schema, slot.path)


def _label(slot: Slot) -> str:
    name = name_of(slot.path)
    nested = isinstance(slot.path[-1], str) and any(isinstance(key, int) for key in slot.path)
    if slot.written and (
        name.lower() in _GENERIC_PARAMETERS or (slot.record and label(name) in ("id", "name"))
    ):
        return label(slot.written)
    if slot.written and slot.change and isinstance((slot.change.after or {})[slot.written], dict | list):
        whole = label(slot.written)
        if isinstance(slot.path[-1], str) and whole not in label(name) and whole != "extra fields":
            return f"{singular(whole) if nested else whole} {label(name)}"
    return singular(label(name)) if isinstance(slot.path[-1], int) else label(name)


def _value(deed: Deed, slot: Slot, rows: Mapping[Path, str]) -> str:
    if slot.record and slot.is_anchor:
        tie = deed.entity.ties.get(slot.written)
        by_value = tie and tie.crosses and slot.column != slot.record.entity.meaning.key
        return f"the {label(slot.column)} of {rows[slot.path]}" if by_value else rows[slot.path]
    about = f"{name_of(slot.path)} {schema_at(deed.tool.input_schema, slot.path).get('description', '')}"
    return quoted(slot.value) + " cents" * (type(slot.value) is int and "cents" in words(about))


def _with(deed: Deed, slots: list[Slot], rows: Mapping[Path, str]) -> str:
    parts = []
    for slot in sorted(slots, key=lambda slot: slot.is_anchor):
        name, value = _label(slot), _value(deed, slot, rows)
        if isinstance(slot.value, bool):
            parts.append(f"{name} turned {'on' if slot.value else 'off'}")
        elif slot.record:
            tie = deed.entity.ties.get(slot.written)
            plain = (tie and is_plain(tie)) or set(name.split()) <= slot.record.entity.words
            parts.append(value if plain and deed.main.op != "update" else f"its {name} set to {value}")
        else:
            parts.append(f"the {name} {value}" if isinstance(slot.value, str) else f"{name} set to {value}")
    return f", with {listed(parts)}" if parts else ""


def _state(deed: Deed, column: str) -> str | None:
    value: Any = (deed.main.after or {})[column]
    if isinstance(value, bool):
        return label(column) if value else f"not {label(column)}"
    is_state = deed.entity.meaning.columns[column].values or words(column)[-1] in ("status", "state")
    return value.replace("_", " ").lower() if isinstance(value, str) and is_state else None


def _edits(deed: Deed, slots: list[Slot], row: str, rows: Mapping[Path, str], *, adding: bool) -> str:
    before, after = deed.main.before or {}, deed.main.after or {}
    parts = []
    for slot in slots:
        value, was, now = _value(deed, slot, rows), before[slot.written], after[slot.written]
        name = _label(slot)
        if (
            isinstance(now, list)
            and isinstance(slot.path[-1], int)
            and not slot.removes
            and any(one not in now for one in was)
        ):
            parts.append(("replace {} with just {}", label(slot.written), value))
        elif slot.removes:
            parts.append(("remove {1} from {0}", _collection(slot), value))
        elif isinstance(now, list) and was == now[: len(was)] and (was or adding):
            parts.append(("add {1} to {0}", _collection(slot), value))
        elif isinstance(now, str) and was and now.startswith(f"{was}\n"):
            parts.append(("append {1} to {0}", name, value))
        elif isinstance(slot.value, bool):
            parts.append(("turn {1} {0}", f"{name} flag", "on" if slot.value else "off"))
        else:
            parts.append(("change {} to {}" if was not in (None, []) else "set {} to {}", name, value))
    if row == "it":
        return listed([form.format(f"its {name}", value) for form, name, value in parts])
    if len(parts) == 1 and row.count(" the ") < 1:
        form, name, value = parts[0]
        return form.format(f"the {name} of {row}", value)
    return f"for {row}, " + listed([form.format(f"its {name}", value) for form, name, value in parts])


def _collection(slot: Slot) -> str:
    name = label(slot.written)
    return name if name.endswith("s") else f"{name}s"
