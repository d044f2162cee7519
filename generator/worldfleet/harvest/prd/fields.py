"""A field of an entity, from the phrase, list item or table row that names it."""

import re
from collections.abc import Iterator

from worldfleet.formats.spec import Schema
from worldfleet.harvest.prd.english import BREAKS, DETERMINERS, TYPES, choices, singular, snake
from worldfleet.harvest.prd.model import Field
from worldfleet.harvest.prose.code import enclosed
from worldfleet.harvest.prose.entries import column
from worldfleet.harvest.prose.outline import unmarked
from worldfleet.harvest.prose.parameters import stated_need

_NOTES = re.compile(
    r"\s*[:(]|\s+[-\u2013\u2014]\s|\s+(?=(?:which|that|between|from \d|of (?:at|up|no) |in [a-z]+$))"
)
_QUALIFIERS = (
    "optional",
    "optionally",
    "required",
    "mandatory",
    "unique",
    "short",
    "free-text",
    "affiliated",
    "valid",
)
_STATED_TYPE = re.compile(
    r"\b(integer|int|decimal|float|double|money|real|number|boolean|bool|datetime|timestamp|date"
    r"|email|url|array"
    r"|string|text|varchar|enum|uuid)\b",
    re.I,
)
_TARGET = re.compile(
    r"(?:\b(?:ID of|references?|refers to|ref|FK(?: to)?|foreign key(?: to)?|link to)\b|->"
    r"|→)[\s:>→-]*(?:the |an? )?([A-Za-z][A-Za-z_ ]*)",
    re.I,
)
_CODED = re.compile(r"\b(?:CREATE TABLE(?: IF NOT EXISTS)?|interface|model) \W?(\w+)\W?\s*(?=[({])", re.I)
_CONSTRAINTS = ("PRIMARY", "FOREIGN", "UNIQUE", "CONSTRAINT", "CHECK", "INDEX", "KEY")
_NUMBER = r"\$?(-?\d[\d,]{0,15}(?:\.\d{1,9})?)"


def read_field(text: str, notes: str = "") -> Field | None:
    """The field that `text` names, as in "an optional due date" or "priority (low, high)"."""
    cut = _NOTES.search(text)
    name, notes = (text[: cut.start()], f"{text[cut.start() :]} {notes}") if cut else (text, notes)
    said = snake(name.replace("free-text", "").replace("'s ", " ")).split("_")
    qualifiers = [word for word in said if word in _QUALIFIERS]
    said = [word for word in said if word not in _QUALIFIERS]
    while len(said) > 1 and said[0] in DETERMINERS and said[:2] != ["full", "name"]:
        said.pop(0)
    wordy = any(word in BREAKS for word in said[:-1] if word not in ("of", "is", "has")) or said[:1] == ["of"]
    if (
        not said
        or not said[0][:1].isalpha()
        or len(said) > 4
        or wordy
        or (len(said) == 1 and said[0] in BREAKS)
    ):
        return None
    notes = notes.strip()
    one = Field("_".join(said), _type(said, notes), stated_need(f"{' '.join(qualifiers)} {notes}"))
    one.unique = "unique" in qualifiers or bool(re.search(r"\bunique\b", notes, re.I))
    one.values, one.limits = _values(notes), limits(notes)
    if one.values:
        one.type, one.limits = "text", {}
    elif one.type == "text" and one.limits.keys() & {"minimum", "maximum", "exclusiveMinimum"}:
        one.type = "number"
    if default := re.search(r"\bdefaults?(?: to| is)?:? \W?([\w -]+)", notes, re.I):
        one.default = next((value for value in one.values if snake(value) == snake(default[1])), None)
    if target := _TARGET.search(notes):
        one.refers = snake(target[1]).replace("_", " ")
    return one


def table_fields(rows: list[list[str]]) -> list[tuple[str, Field]]:
    """The fields of a table that has a row for each, with the entity if a column names it."""
    header = [unmarked(cell).lower() for cell in rows[0]]
    name = column(header, r"^(?:field|attribute|column|property)(?: name)?$")
    if name is None and header[0] == "name" and "type" in header:
        name = 0
    if name is None:
        return []
    found, entity = [], ""
    for row in ([unmarked(cell) for cell in row] + [""] * len(header) for row in rows[1:]):
        entity = (row[0] or entity) if name else ""
        cells = dict(zip(header[name + 1 :], row[name + 1 :], strict=False))
        need = next((cells.pop(key) for key in list(cells) if re.match("required|mandatory", key)), None)
        if one := read_field(row[name], "; ".join(filter(None, cells.values()))):
            if need is not None:
                one.required = bool(re.match(r"y|true|req|x|[✓✔✅]", need, re.I))
            found.append((entity, one))
    return found


def coded_fields(code: str) -> Iterator[tuple[str, list[Field]]]:
    """Each SQL table, TypeScript interface or Prisma model, by name."""
    for found in _CODED.finditer(code):
        body = re.sub(r"(?:--|//).*", "", enclosed(code[found.end() :]))
        lines = (
            re.match(r"\W*(\w+)[\"`]?(\?)?:?\s+(.*)", line) for line in re.split(r"[,;\n](?![^()]*\))", body)
        )
        fields = []
        for name, optional, notes in (line.groups("") for line in lines if line):
            listed = re.search(r"\b(?:IN|ENUM) ?\(([^)]*)\)", notes, re.I)
            need = "required" if re.search("NOT NULL", notes, re.I) else "optional" if optional else ""
            if name.upper() not in _CONSTRAINTS and (one := read_field(name, f"{notes}; {need}")):
                one.values = choices(listed[1], codes=True) if listed else one.values
                fields.append(one)
        yield found[1], fields


def limits(text: str) -> Schema:
    """The bounds that `text` puts on a value."""
    text = text.lower()
    if length := re.search(rf"{_NUMBER} (?:characters|chars)", text):
        least = re.search(r"(?:at least|min\w*(?: of)?) " + re.escape(length[0]), text)
        return {"minLength" if least else "maxLength": int(_number(length[1]))}
    if span := re.search(
        rf"(?:between {_NUMBER} and |(?<![\d-]){_NUMBER} ?(?:to|-|\u2013|\.\.) ?){_NUMBER}(?![\d-])", text
    ):
        low, high = _number(span[1] or span[2]), _number(span[3])
        return {"minimum": low, "maximum": high} if low < high else {}
    if re.search(r"non-negative|(?:not|never) be negative", text):
        return {"minimum": 0}
    bounds: Schema = {"exclusiveMinimum": 0} if re.search(r"\bpositive\b|greater than zero", text) else {}
    patterns = {
        "maximum": r"at most|up to|max(?:imum)?(?: of)?|not?(?: be)? (?:(?:more|greater) than|exceed)|<=|≤",
        "minimum": r"at least|min(?:imum)?(?: of)?|(?:no|not|not be) less than|>=|≥",
        "exclusiveMinimum": r"(?<!no )(?<!not )(?<!not be )(?:greater|more) than|>",
    }
    for keyword, pattern in patterns.items():
        if bound := re.search(rf"(?:{pattern}):? ?{_NUMBER}", text):
            bounds[keyword] = _number(bound[1])
    return bounds


def _number(text: str) -> float:
    text = text.replace(",", "")
    return float(text) if "." in text else int(text)


def _type(said: list[str], notes: str) -> str:
    by_name = TYPES.get(singular(said[-1]), "text")
    if said[0] in ("is", "has"):
        by_name = "boolean"
    elif said[:2] == ["number", "of"]:
        by_name = "integer"
    elif said[0] in ("date", "email"):
        by_name = said[0]
    elif said[-1] == "number" or (by_name == "list" and singular(said[-1]) == said[-1]):
        by_name = "text"
    stated = _STATED_TYPE.search(notes[:16])
    kind = TYPES[stated[1].lower()] if stated else by_name
    return by_name if kind == "text" and by_name in ("email", "uri", "date") else kind


def _values(notes: str) -> list[str]:
    if re.search(r"\d ?(?:for|=|represents|means) ", notes) and (coded := choices(notes)):
        return coded
    for part in re.split(r"[();:]|\b(?:one of|either|enum|which is|can be)\b|\. ", notes, flags=re.I):
        part = re.sub(r",? *\bdefault.*", "", part, flags=re.I)
        terse = re.search(r"required|optional|unique|\be\.g\b|\b(?:the|of|for|to|null|key)\b", part, re.I)
        values = [] if terse or _STATED_TYPE.match(part.strip()) else choices(part, codes=True)
        spoken = any("_" in value for value in values) and len(values) == 2 and not re.search("[,/|]", part)
        if values and not (spoken or re.search(r"\band\b", part)):
            return values
    return []
