"""How rows are named: id formats that suit every parameter, and the other columns that name a row."""

import re

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.sketch import Sheet, Sketch
from worldfleet.authors.rules.vocabulary import PARAMETERS
from worldfleet.authors.rules.words import split
from worldfleet.formats.tables import Column
from worldfleet.runtime.seeding.samples import fits

_RESOURCE_NAME = re.compile(r"\^((?:\w+/\[\^/\]\+/?)+)\$")
"""The pattern of a name such as `spaces/abc`."""
_EXAMPLES = {
    "{uuid}": "3f2b8c1e-5a47-4d90-b6e3-7c1a9d40e2f5",
    "{hex:24}": "5f2b8c1e5a474d90b6e37c1a",
    "{hex:32}": "3f2b8c1e5a474d90b6e37c1a9d40e2f5",
    "{hex:40}": "3f2b8c1e5a474d90b6e37c1a9d40e2f53f2b8c1e",
    "{n+1000}": "1001",
    "{upper:10}": "QWHTRKZMBP",
    "{lower:12}": "qwhtrkzmbpxd",
    "{lower:20}": "qwhtrkzmbpxdqwhtrkzm",
    "{alnum:14}": "a8Kq2ZxP0mLw3R",
    "{lower:6}": "qwhtrk",
}
_PATTERN_PREFIX = re.compile(r"\^([A-Za-z]{1,10}[_-]?)[\[\\.(]")
_PATTERN_DIGITS = re.compile(r"(?:\\d|\[0-9\])\{(\d{1,2})\}")
_SAID_PREFIX = re.compile(
    r"(?:e\.g\.|like|starts? with|example:?),? *[\"'`(]*([a-z]{2,8}[_-])(?=[\w.]{0,30}[\"'`)])"
)
_NAMING_WORD = re.compile(r"\b(name|slug|key|email|username|title|number|handle)s?\b")


def id_column(sheet: Sheet, sketch: Sketch) -> Column:
    params = [param for param in sheet.namers if param.is_id]
    if any(param.numeric and param.suffix != "number" for param in sheet.namers):
        return Column(type="integer", generate="{n+1000}")
    unnamed = [] if sheet.namers else sketch.readings
    kinds = [param.type for reading in unnamed for param in reading.params if param.is_id]
    if kinds.count("integer") + kinds.count("number") > kinds.count("string"):
        return Column(type="integer", generate="{n+1000}")
    if any(param.suffix == "ts" for param in params):
        return Column(generate="{epoch}.{n:6}")
    name = sheet.entity.name
    word = name[0] if len(name[0]) <= 7 else name[0][:4]
    short = "".join(part[0] for part in name) if len(name) > 1 else word
    candidates = {
        **_suggested(params),
        f"{short}_{{alnum:14}}": f"{short}_{_EXAMPLES['{alnum:14}']}",
        **_EXAMPLES,
    }
    best = max(candidates, key=lambda template: sum(_accepts(p, candidates[template]) for p in params))
    return Column(generate=best)


def _suggested(params: list[Param]) -> dict[str, str]:
    """Templates, with an example of each, that the parameters' formats, patterns and descriptions hint at."""
    found: dict[str, str] = {}
    for param in params:
        text = str(param.schema.get("description") or "")[:300]
        pattern = str(param.item.get("pattern", ""))
        if match := _PATTERN_PREFIX.match(pattern) or _SAID_PREFIX.search(text):
            prefix = match[1]
            if digits := _PATTERN_DIGITS.search(pattern):
                found[f"{prefix}{{n:{digits[1]}}}"] = prefix + "1".zfill(int(digits[1]))
            for tail in ("{alnum:14}", "{n+1000}", "{hex:24}", "{upper:10}"):
                found[prefix + tail] = prefix + _EXAMPLES[tail]
        declared = param.item.get("format") == "uuid" or param.suffix in ("uuid", "guid")
        if declared or re.search(r"\b[ug]uid\b", param.about):
            found["{uuid}"] = _EXAMPLES["{uuid}"]
        elif re.search(r"\bnumeric(al)?\b", param.about):
            found["{n+1000}"] = "1001"
    return found


def _accepts(param: Param, example: str) -> bool:
    item = param.item
    if "pattern" in item and not fits({"pattern": item["pattern"]}, example):
        return False
    if item.get("format") == "uuid" and example != _EXAMPLES["{uuid}"]:
        return False
    return bool(item.get("minLength", 0) <= len(example) <= item.get("maxLength", 99))


def naming_columns(sheet: Sheet, sketch: Sketch, parent: str | None) -> list[str]:
    """The columns besides the id by which parameters name a row, added where no tool writes them."""
    kinds: list[str] = []
    for param in sheet.namers:
        kinds += filter(None, [_kind_of_name(param, sheet), *_alternatives(param, sheet)])
    columns = [_naming_column(kind, sheet, sketch, parent) for kind in dict.fromkeys(kinds)]
    return list(dict.fromkeys([*sheet.lookup, *columns]))


def _kind_of_name(param: Param, sheet: Sheet) -> str | None:
    """What the parameter gives in place of an id: a name, a slug, an email."""
    if param.is_id:
        return None
    column = sheet.meaning.get(param.key)
    if column in sheet.written and not sheet.columns[column].refers:
        return param.key
    if param.suffix or param.key in PARAMETERS["implied"]:
        return param.suffix
    return param.key if column and param.key in PARAMETERS.natural_keys else "name"


def _alternatives(param: Param, sheet: Sheet) -> list[str]:
    """What else a parameter offers to take: "its id or slug"."""
    about, name = param.about[:120], param.name.lower()
    if " or " not in about and "or" not in name.split("_") and "Or" not in param.name:
        return []
    written = [key for key, column in sheet.meaning.items() if column in sheet.written]
    after_or = split(about.partition(" or ")[2])[:2]
    offered = _NAMING_WORD.findall(f"{name.replace('_', ' ')} {about}")
    offered += [word for word in after_or if any(key.endswith(word) for key in written)]
    return [word for word in offered if word != "number" or "number" in sheet.meaning]


def _naming_column(kind: str, sheet: Sheet, sketch: Sketch, parent: str | None) -> str:
    filled = (sheet.always or set()) if kind in PARAMETERS.name_suffixes else sheet.written
    alike = [name for key, name in sheet.meaning.items() if key.endswith(f"_{kind}") and name in filled]
    name = sheet.meaning.get(kind) or next((name for name in alike if not sheet.columns[name].refers), None)
    if not name and kind in ("name", "title") and sheet.title:
        return sheet.title
    name = name or sketch.ensure(sheet, kind)
    column = sheet.columns[name]
    column.required |= not sheet.made
    if name not in (sheet.always or ()) and not column.generate and not column.refers:
        column.generate = _template(kind, column, sheet, sketch, parent)
    return name


def _template(kind: str, column: Column, sheet: Sheet, sketch: Sketch, parent: str | None) -> str | None:
    title = sheet.title if sheet.title and (sheet.always is None or sheet.title in sheet.always) else None
    prefix = sheet.entity.name[-1][:3].upper()
    patterns = [str(param.item.get("pattern", "")) for param in sheet.namers if not param.is_id]
    if resource := next(filter(None, map(_RESOURCE_NAME.fullmatch, patterns)), None):
        return resource[1].replace("[^/]+", "{lower:10}")
    if kind == "number":
        return ("{seq}" if parent else "{n}") if column.type == "integer" else prefix + "{n:7}"
    if kind == "key":
        owner = sketch.referent(sheet.columns[parent]) if parent else None
        if owner and any(param.suffix == "key" for param in owner.namers):
            return f"{{{parent}.{sketch.ensure(owner, 'key')}}}-{{seq}}"
        numbered = any(
            re.search(r"[A-Z]{2,}-\d", str(param.schema.get("description"))) for param in sheet.namers
        )
        return prefix + "-{n}" if numbered or not title else f"{{{title}|initials}}{{n}}"
    if kind == "sha":
        return "{hex:40}"
    if kind == "code":
        return "{n+100}"
    if not sheet.made and kind in PARAMETERS.seeded_names:
        return None
    if kind in ("url", "uri"):
        return f"https://example.com/{sheet.name}/{{n}}"
    if kind == "email" or kind not in PARAMETERS.name_suffixes:
        return None
    if title and sheet.meaning.get(kind) != title:
        return f"{{{title}|slug}}"
    return f"{sheet.entity.name[-1]}-{{n}}"
