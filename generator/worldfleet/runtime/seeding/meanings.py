"""What a column holds, judged from its name, type and format, and from the table that it is in."""

from functools import lru_cache
from typing import NamedTuple

from worldfleet.formats.tables import Column
from worldfleet.runtime.seeding.sheet import Sheet
from worldfleet.runtime.seeding.story import part_of
from worldfleet.runtime.seeding.vocabulary import Family, Kind, endings, vocabulary
from worldfleet.runtime.seeding.words import singular, words

Words = tuple[str, ...]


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
    noun = _noun(sheet)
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
    known, table = vocabulary(), sheet.table
    kinds, part = known.kinds, part_of(said)
    kind = next((kind for kind in known.kinds_named(said) if _suits(kind, column)), kinds["unknown"])
    is_title = name == table.title and column.type == "text"
    if singular(said[-1]) in ("id", "uuid", "gid", "sid") and kind.name in ("unknown", "own_id"):
        if len(said) == 1 or name == table.key or said[0] in known.cues["own"] or [name] in sheet.distinct:
            return Meaning(kinds["own_id" if column.type != "list" else "other_id"])
        return (
            Meaning(kinds["handle"], part) if part and column.type == "text" else Meaning(kinds["other_id"])
        )
    if (
        kind.name == "title"
        and said[-1] == "title"
        and sheet.family.text.get("job") != []
        and _is_person(sheet)
    ):
        return Meaning(kinds["job"])
    if kind.name == "title" and part and not is_title:
        return Meaning(kinds["person"], part)
    if kind.name in ("unknown", "title", "code") and not is_title and column.type != "json":
        thing = said if kind.name == "unknown" else said[:-1]
        senses = [sense for sense in known.families_named(thing) if sense.role not in ("leaf", "single")]
        if senses and name != table.key and column.type in ("text", "list") and thing != _noun(sheet):
            return Meaning(kinds["other"], "code" if kind.name == "code" else "", senses[0])
    if kind.name == "title" and not is_title and table.title in table.columns and said == ("summary",):
        return Meaning(kinds["description"])
    if kind.name == "description" and is_title and _has_other_description(sheet, name):
        return Meaning(kinds["title"])
    if kind.name == "notes" and not _has_other_description(sheet, name) and not sheet.family.cast:
        return Meaning(kinds["description"])
    if kind.name == "unknown" and column.type == "text":
        if is_title or name == table.key or said == _noun(sheet):
            return Meaning(kinds["title"])
        if part or said[-1] == "by":
            return Meaning(kinds["handle"], part or said[0])
    if kind.name == "unknown" and name == table.key:
        return Meaning(kinds["own_id"])
    if kind.name == "description" and is_title and sheet.role != "leaf" and said != ("description",):
        return Meaning(kinds["title"])
    return Meaning(kind, "" if sheet.family.cast and part in ("user", *known.cues["clients"]) else part)


def _noun(sheet: Sheet) -> Words:
    return words(sheet.table.noun)


def _is_person(sheet: Sheet) -> bool:
    return bool(sheet.family.cast) and sheet.family.name != "company"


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
        return bool(kind.range or kind.numbers) or kind.make in ("money", "own_id", "count", "duration")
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
