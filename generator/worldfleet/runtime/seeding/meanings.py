"""What a column holds, judged from its name, type and format, and from the table that it is in."""

from functools import lru_cache
from typing import NamedTuple

from worldfleet.formats.tables import Column
from worldfleet.runtime.seeding.sheet import Sheet
from worldfleet.runtime.seeding.story import part_of
from worldfleet.runtime.seeding.vocabulary import Family, Kind, endings, vocabulary
from worldfleet.runtime.seeding.words import singular, words

Words = tuple[str, ...]

_NAMED_ROLES = ("top", "party", "category", "container")


class Meaning(NamedTuple):
    kind: Kind
    detail: str = ""
    """Whose it is, for a person's attribute; which moment, for a time; which event, for a flag."""
    family: Family | None = None
    """The sort of thing that it names, where that has no table."""


def meaning_of(sheet: Sheet, name: str, column: Column) -> Meaning:
    """`name` is one of the table's columns, or a property inside one."""
    kinds, said = vocabulary().kinds, _trimmed(name)
    if column.type == "boolean":
        return Meaning(kinds["flag"], _event(said))
    if column.type != "json" and (moment := _moment(said, column)):
        return Meaning(kinds["time"], moment)
    noun = words(sheet.table.noun)
    # `project_name` in projects is `name`.
    for size in range(len(noun), 0, -1):
        if len(said) > size and said[:size] in (noun[-size:], noun[:size]):
            said = said[size:]
    found = _by_name(sheet, name, said, column)
    wanted = vocabulary().cues["formats"].get(column.format)
    if wanted and column.type != "json" and found.kind.format != kinds[wanted].format:
        own = found.kind.name == "own_id" or name == sheet.table.key
        return Meaning(kinds["other_id" if wanted == "own_id" and not own else wanted], found.detail)
    return found


def _by_name(sheet: Sheet, name: str, said: Words, column: Column) -> Meaning:
    known, part = vocabulary(), part_of(said)
    kind = next((kind for kind in known.kinds_named(said) if _suits(kind, column)), known.kinds["unknown"])
    if singular(said[-1]) in known.cues["ids"] and kind.name in ("unknown", "own_id"):
        return _id(sheet, name, said, column)
    if said == ("title",) and _is_person(sheet):
        return Meaning(known.kinds["job"])
    if name == sheet.table.title and column.type == "text":
        return Meaning(known.kinds[_as_title(sheet, name, said, kind)])
    if name == sheet.table.key and (kind.name == "unknown" or said == words(sheet.table.noun)):
        return Meaning(known.kinds["title" if column.type == "text" else "own_id"])
    if name != sheet.table.key and (other := _other_thing(sheet, said, column, kind, part)):
        return other
    if sheet.family.cast and part in ("user", *known.cues["clients"]):
        part = ""
    return Meaning(known.kinds[_in_context(sheet, name, said, column, kind)], part)


def _id(sheet: Sheet, name: str, said: Words, column: Column) -> Meaning:
    known, part = vocabulary(), part_of(said)
    own = len(said) == 1 or said[0] in known.cues["own"] or [name] in sheet.distinct
    if own and column.type != "list":
        return Meaning(known.kinds["own_id"])
    if part and part not in known.cues["clients"] and column.type == "text":
        return Meaning(known.kinds["handle"], part)
    return Meaning(known.kinds["other_id"])


def _as_title(sheet: Sheet, name: str, said: Words, kind: Kind) -> str:
    """A task's `content` is its title, and a message's is all that it has."""
    if kind.name == "description":
        is_all = (sheet.role == "leaf" or said == ("description",)) and not _has_other_description(
            sheet, name
        )
        return "description" if is_all or sheet.family.prose else "title"
    return (
        "title"
        if kind.name in ("unknown", "type", "category", "tag", "state", "role", "branch")
        else kind.name
    )


def _other_thing(sheet: Sheet, said: Words, column: Column, kind: Kind, part: str) -> Meaning | None:
    """For `assignee_name`, `approved_by`, `project` and `board_name`, where these refer to no table."""
    known = vocabulary()
    if column.type not in ("text", "list") or kind.name not in ("unknown", "title", "code"):
        return None
    thing = said if kind.name == "unknown" else said[:-1]
    if thing == words(sheet.table.noun) or said == ("label",):
        return Meaning(known.kinds["title"])
    if kind.name == "title" and part and said[-1] == "name":
        return Meaning(known.kinds["person"], part)
    if kind.name == "unknown" and (part_of(said[-1:]) or (said[-1] == "by" and said[0].endswith("ed"))):
        return Meaning(known.kinds["handle"], part or said[0])
    senses = [sense for sense in known.families_named(thing) if sense.role in _NAMED_ROLES]
    if senses and (kind.name != "unknown" or len(said) == 1 or column.required):
        return Meaning(known.kinds["other"], "code" if kind.name == "code" else "", senses[0])
    return None


def _in_context(sheet: Sheet, name: str, said: Words, column: Column, kind: Kind) -> str:
    """The kind of a name whose sense depends on the table's other columns."""
    if said[-1] == "code" and kind.name == "code" and len(said) > 1 and name != sheet.table.key:
        return "unknown"
    if said == ("summary",) and sheet.table.title:
        return "description"
    if kind.name == "notes" and not sheet.family.cast and not _has_other_description(sheet, name):
        return "description"
    if said[-1] == "state" and not column.values and column.default is None:
        beside_city = any(words(other) == (*said[:-1], "city") for other in sheet.table.columns)
        return "region" if beside_city or "address" in said else kind.name
    return kind.name


def _is_person(sheet: Sheet) -> bool:
    named = any(words(name)[-1].endswith("name") for name in sheet.table.columns)
    return named and bool(sheet.family.cast) and sheet.family.name != "company"


def _has_other_description(sheet: Sheet, name: str) -> bool:
    names = vocabulary().kinds["description"].names
    return any(other != name and _trimmed(other)[-1] in names for other in sheet.table.columns)


@lru_cache(maxsize=4096)
def _trimmed(name: str) -> Words:
    """Without the endings that say how a value is written: `description_html` is a description."""
    said = words(name) or ("value",)
    while len(said) > 1 and said[-1] in vocabulary().cues["notations"]:
        said = said[:-1]
    return said


def _suits(kind: Kind, column: Column) -> bool:
    if column.type in ("integer", "number"):
        return bool(kind.range or kind.numbers) or kind.make in (
            "money",
            "own_id",
            "count",
            "duration",
            "quantity",
        )
    return bool(kind.text or kind.make or kind.range or kind.numbers or column.type == "json")


def _event(said: Words) -> str:
    cues = vocabulary().cues
    events = (
        word for word in said for cue in ("done", "removed", "rare", "normal", "first") if word in cues[cue]
    )
    # `notify_when_closed` is an option, not a state.
    plain = said[0] in ("is", "in", "was") or len(said) == 1 or said[-1] in cues["normal"]
    return next(events, said[-1]) if plain else "_".join(said)


def _moment(said: Words, column: Column) -> str | None:
    cues = vocabulary().cues
    numeric = column.type in ("integer", "number")
    named = next((cues["moments"][word] for word in reversed(said) if word in cues["moments"]), None)
    whole = next((cues["times"][ending] for ending in endings(said) if ending in cues["times"]), None)
    marked = said[-1] in cues["time_words"] or said[0] == "date" or column.format in ("date", "date-time")
    if column.format not in (None, "date", "date-time", "time") and not numeric:
        return None
    if not marked or (numeric and said[-1] in ("time", "day") and not named):
        return str(whole) if whole and (not numeric or whole in ("created", "updated")) else None
    event = next((word for word in said if word in cues["done"] or word in cues["removed"]), None)
    if "last" in said:
        return "updated"
    return str(whole or event or named or ("updated" if any(word.endswith("ed") for word in said) else "own"))
