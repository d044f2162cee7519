"""How rows are named: id formats that suit every parameter, and the other columns that name a row."""

import re
from contextlib import suppress

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.sketch import Sheet, Sketch
from worldfleet.authors.rules.vocabulary import PARAMETERS
from worldfleet.authors.rules.words import split
from worldfleet.formats.tables import Column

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


def id_column(sheet: Sheet, sketch: Sketch) -> Column:
    params = [param for param in sheet.namers if param.is_id]
    if any(param.type in ("integer", "number") and param.suffix != "number" for param in sheet.namers):
        return Column(type="integer", generate="{n+1000}")
    kinds = [param.type for reading in sketch.readings for param in reading.params if param.is_id]
    if not sheet.namers and kinds.count("integer") + kinds.count("number") > kinds.count("string"):
        return Column(type="integer", generate="{n+1000}")
    if any(param.suffix == "ts" for param in params):
        return Column(generate="{epoch}.{n:6}")
    name = sheet.entity.name
    short = (
        "".join(word[0] for word in name) if len(name) > 1 else name[0] if len(name[0]) <= 7 else name[0][:4]
    )
    candidates = {
        **_suggested(params),
        f"{short}_{{alnum:14}}": f"{short}_{_EXAMPLES['{alnum:14}']}",
        **_EXAMPLES,
    }
    return Column(
        generate=max(candidates, key=lambda template: sum(_accepts(p, candidates[template]) for p in params))
    )


def _suggested(params: list[Param]) -> dict[str, str]:
    """Templates, with an example of each, that the parameters' formats, patterns and descriptions hint at."""
    found: dict[str, str] = {}
    for param in params:
        text = str(param.schema.get("description") or "")[:300]
        prefix = re.match(
            r"\^([A-Za-z]{1,10}[_-]?)[\[\\.(]", str(param.item.get("pattern", ""))
        ) or re.search(
            r"(?:e\.g\.|like|starts? with|example:?),? *[\"'`(]*([a-z]{2,8}[_-])(?=[\w.]{0,30}[\"'`)])", text
        )
        if prefix:
            digits = re.search(r"(?:\\d|\[0-9\])\{(\d{1,2})\}", str(param.item.get("pattern", "")))
            found |= (
                {f"{prefix[1]}{{n:{digits[1]}}}": prefix[1] + "1".zfill(int(digits[1]))} if digits else {}
            )
            found |= {
                prefix[1] + tail: prefix[1] + _EXAMPLES[tail]
                for tail in ("{alnum:14}", "{n+1000}", "{hex:24}", "{upper:10}")
            }
        if (
            param.item.get("format") == "uuid"
            or re.search(r"\b[ug]uid\b", param.about)
            or param.suffix in ("uuid", "guid")
        ):
            found["{uuid}"] = _EXAMPLES["{uuid}"]
        elif re.search(r"\bnumeric(al)?\b", param.about):
            found["{n+1000}"] = "1001"
    return found


def _accepts(param: Param, example: str) -> bool:
    item = param.item
    with suppress(re.error, TypeError):
        if len(str(item.get("pattern", ""))) < 200 and not re.search(item.get("pattern", ""), example):
            return False
    if item.get("format") == "uuid" and example != _EXAMPLES["{uuid}"]:
        return False
    return bool(item.get("minLength", 0) <= len(example) <= item.get("maxLength", 99))


def naming_columns(sheet: Sheet, sketch: Sketch, parent: str | None) -> list[str]:
    """The columns besides the id by which parameters name a row, added where no tool writes them."""
    kinds: dict[str, None] = {}
    for param in sheet.namers:
        offered = re.findall(
            r"\b(name|slug|key|email|username|title|number|handle)s?\b",
            f"{param.name.lower().replace('_', ' ')} {param.about[:120]}",
        )
        if (
            not param.is_id
            and sheet.meaning.get(param.key) in sheet.written
            and not sheet.columns[sheet.meaning[param.key]].refers
        ):
            kinds[param.key] = None
        elif param.suffix and not param.is_id:
            kinds[param.suffix] = None
        elif not param.is_id and param.key not in PARAMETERS["implied"]:
            kinds[
                param.key if param.key in PARAMETERS.natural_keys and param.key in sheet.meaning else "name"
            ] = None
        offered += [
            word
            for word in split(param.about[:120].partition(" or ")[2])[:2]
            if any(key.endswith(word) and name in sheet.written for key, name in sheet.meaning.items())
        ]
        if " or " in param.about[:120] or "or" in param.name.lower().split("_") or "Or" in param.name:
            kinds.update(
                dict.fromkeys(word for word in offered if word != "number" or "number" in sheet.meaning)
            )
    return list(
        dict.fromkeys([*sheet.lookup, *(_naming_column(kind, sheet, sketch, parent) for kind in kinds)])
    )


def _naming_column(kind: str, sheet: Sheet, sketch: Sketch, parent: str | None) -> str:
    name = sheet.meaning.get(kind) or next(
        (
            name
            for key, name in sheet.meaning.items()
            if key.endswith(f"_{kind}")
            and name in (sheet.written if kind not in PARAMETERS.name_suffixes else sheet.always or ())
            and not sheet.columns[name].refers
        ),
        None,
    )
    if not name and kind in ("name", "title") and sheet.title:
        return sheet.title
    name = name or sketch.ensure(sheet, kind)
    column = sheet.columns[name]
    column.required |= sheet.always is None
    if name not in (sheet.always or ()) and not column.generate and not column.refers:
        column.generate = _template(kind, column, sheet, sketch, parent)
    return name


def _template(kind: str, column: Column, sheet: Sheet, sketch: Sketch, parent: str | None) -> str | None:
    title = sheet.title if sheet.title and (sheet.always is None or sheet.title in sheet.always) else None
    prefix = sheet.entity.name[-1][:3].upper()
    if kind == "number":
        return ("{seq}" if parent else "{n}") if column.type == "integer" else prefix + "{n:7}"
    if kind == "key":
        owner = sketch.table(sheet.columns[parent].refers or "") if parent else None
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
    if sheet.always is None and kind in ("name", "title", "email", "username", "path"):
        return None
    if kind in ("url", "uri"):
        return f"https://example.com/{sheet.name}/{{n}}"
    if kind == "email" or kind not in PARAMETERS.name_suffixes:
        return None
    return (
        f"{{{title}|slug}}"
        if title and sheet.meaning.get(kind) != title
        else f"{sheet.entity.name[-1]}-{{n}}"
    )
