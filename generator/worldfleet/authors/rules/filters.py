"""What each parameter of a list or search means."""

import re

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.list_options import list_option
from worldfleet.authors.rules.list_references import reference_role
from worldfleet.authors.rules.ranges import range_role
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.references import named_by
from worldfleet.authors.rules.roles import aliases, harmless, unhonoured
from worldfleet.authors.rules.sketch import Sheet, Sketch
from worldfleet.authors.rules.vocabulary import PARAMETERS
from worldfleet.authors.rules.words import root, split
from worldfleet.formats.tables import Column

_SEMANTIC = re.compile(r"semantic|natural.language|similar|embedding|vector|by meaning|relevan")
_SHOWING = PARAMETERS.groups("showing")
_MATCHING = PARAMETERS.groups("matching")
_OFFERS_ALL = re.compile(r"""['"`]all['"`]|\bor all\b|, all\b""")


def list_role(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str:
    if "[]" in param.path:
        return unhonoured(param)
    if not param.words or param.envelope == "header":
        return "ignore"
    if len(param.words) > 1 and param.words[-1] in PARAMETERS.equalities:
        param = param.renamed("_".join(param.words[:-1]))
    if role := list_option(param, reading, sketch):
        return _by_meaning(role, param, reading)
    for rule in (_shows_state, _flag, range_role, reference_role, _text_match, _field):
        if role := rule(param, sheet, reading, sketch):
            return _by_meaning(role, param, reading)
    return unhonoured(param)


def _by_meaning(role: str, param: Param, reading: Reading) -> str:
    """`role`, unless it is a search that goes by meaning and not by the words given."""
    if role not in ("search", "query") or param.type != "string" or {"filter", "where"} & {*param.words}:
        return role
    text = " ".join([*param.words, param.about[:150], reading.tool.name, reading.tool.description[:150]])
    semantic = reading.verb == "recall" or _SEMANTIC.search(text.lower())
    return "similar" if semantic and (param.required or "query" in param.words) else role


def _shows_state(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    """`include_archived`, `exclude_done`, `active_only`."""
    how = next((_SHOWING[word] for word in (param.words[0], param.words[-1]) if word in _SHOWING), None)
    filler = (*_SHOWING, *sheet.entity.name, "item", "record", "is")
    rest = [word for word in param.words if word not in filler]
    if param.type != "boolean" or not how or not rest:
        return None
    state = PARAMETERS["places"].get(rest[-1], "_".join(rest))
    flag, status = sheet.meaning.get(state), sheet.first(PARAMETERS.statuses)
    if flag and sheet.is_flag(flag) and (how == "only" or state in PARAMETERS.states):
        return f"filter {flag} {how}"
    alike = PARAMETERS.finished if state in ("completed", "done", "closed") else ()
    values = [v for v in sheet.columns[status].values if isinstance(v, str)] if status else []
    same = [value for value in values if root(value.lower()) == root(state)]
    if fitting := same or [value for value in values if value.lower() in alike]:
        return f"filter {status} {how}:{fitting[0].replace(' ', '_')}"
    if opposite := PARAMETERS["opposites"].get(state):
        # Unread rows are those that are not read.
        column = sketch.ensure(sheet, opposite, type="boolean", default=opposite in PARAMETERS.set_by_default)
        reverse = {"only": "exclude", "exclude": "only"}.get(how)
        return f"filter {column} {reverse}" if reverse else "ignore"
    if state in PARAMETERS.states or (how == "only" and state in PARAMETERS.flags):
        key = f"is_{state}" if flag else state
        column = sketch.ensure(sheet, key, type="boolean", default=state in PARAMETERS.set_by_default)
        return f"filter {column} {how}"
    return "refuse" if how == "only" else None


def _flag(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    """A boolean selects by the flag of its name, or else is an option that changes nothing."""
    first = param.words[0]
    stored = param.key in PARAMETERS.written_options and param.key in sheet.meaning
    if harmless(param, reading, sketch) and not stored:
        return "ignore"
    if param.type != "boolean":
        return None
    if first == "has" and (column := sheet.meaning.get("_".join(param.words[1:]))):
        return f"filter {column} present"
    key = sketch.key_of(sheet, param, reading)
    if key not in sheet.meaning and (opposite := sheet.meaning.get(PARAMETERS["opposites"].get(key, ""))):
        return f"filter {opposite} ne"
    sounds_like_flag = key.endswith("ed") or key in PARAMETERS.flags or first in ("is", "has")
    if not sketch.existing(sheet, param, reading) and not sounds_like_flag:
        return "ignore"
    column = sketch.column(sheet, param, reading, stored=False)
    if sheet.columns[column].default is None and sheet.is_flag(column):
        sheet.columns[column].default = key in PARAMETERS.set_by_default
    return f"filter {column}"


def _text_match(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    if param.type not in ("string", "") or param.many or param.choices:
        return None
    words = param.words
    marker = next((word for word in (words[-1], words[0]) if word in _MATCHING), None)
    if marker:
        rest = "_".join(word for word in words if word not in (marker, "by"))
        means_title = rest in ("", "name", "title", *sheet.entity.name)
        column = sheet.meaning.get(rest) or (sheet.title if means_title else None)
        if column:
            return f"filter {column} {'eq' if sheet.columns[column].refers else _MATCHING[marker]}"
        return "search" if marker in ("search", "query") else None
    key = sketch.key_of(sheet, param, reading)
    partial = reading.verb in ("search", "find") or re.search(
        r"partial|contain|substring|search|match|fuzzy", param.about
    )
    if key in PARAMETERS.prose and (partial or "exact" not in param.about):
        column = sketch.existing(sheet, param, reading) or (sheet.title if key in ("name", "title") else None)
        return f"filter {column or sketch.column(sheet, param, reading, stored=False)} contains"
    return None


def _field(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    """Anything else that is a plain value selects by the column of its name, seeded if no tool writes it."""
    if not param.scalar:
        return "query" if param.free_form and param.words[-1] in PARAMETERS.query_objects else None
    param = _without_filter_word(param)
    known = sketch.existing(sheet, param, reading)
    if param.key == "filter" and param.choices:
        known = known or sheet.first(PARAMETERS.statuses)
        param = param.renamed(known or "status")
    whole = sheet.meaning.get(param.words[0]) if len(param.words) > 1 and not known else None
    inside = (sheet.columns[whole].shape or {}).get("properties") if whole else None
    if isinstance(inside, dict) and any(param.words[-1] in split(name) for name in inside):
        return f"filter {whole} contains"
    if param.key in PARAMETERS.switches and param.required and not known:
        return None
    if param.words[-1] == "by" and param.words[0] in ("group", "aggregate", "distinct"):
        return None
    if not known:
        if param.required and (param.is_tenant or (param.is_id and not sheet.made)):
            return "ignore"
        needed_word = param.required and not param.choices and not named_by(param, reading, sketch.entities)
        if needed_word and not sheet.made:
            return None
        if param.numeric and not param.is_id and not param.choices:
            return "ignore" if param.default is not None else None
    name = sketch.column(sheet, param, reading, stored=False)
    column = sheet.columns[name]
    column.required |= not known
    if name not in (sheet.always or ()):
        _adopt_default(column, param)
    offers_all = any(str(value).lower() in PARAMETERS.wildcards for value in (*param.choices, param.default))
    return f"filter {name} or_all" if offers_all or _OFFERS_ALL.search(param.about) else f"filter {name}"


def _without_filter_word(param: Param) -> Param:
    """`filter_by_colour` and `colour_filter` are the colour."""
    after = [word for word in param.words[1:] if word != "by"] if param.words[0] == "filter" else []
    before = param.words[:-1] if param.words[-1] == "filter" else ()
    return param.renamed("_".join(after or before)) if after or before else param


def _adopt_default(column: Column, param: Param) -> None:
    """Rows that are not given the value have the one that the filter assumes."""
    if column.default is not None or column.refers or column.type == "list":
        return
    for value in (param.default, *aliases(param)):
        if isinstance(value, str | int) and str(value).lower() not in ("", *PARAMETERS.wildcards):
            column.default = value
            if value not in column.values:
                column.values.append(value)
            return
