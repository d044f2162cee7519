"""What each parameter of a list or search means."""

import re

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.references import named_by, points_at_sibling
from worldfleet.authors.rules.roles import aliases, harmless, is_tenant, qualifies, unhonoured
from worldfleet.authors.rules.sketch import Sheet, Sketch
from worldfleet.authors.rules.vocabulary import LIST_OPTIONS, NOUNS, PARAMETERS
from worldfleet.authors.rules.words import Words, root, split

_TIMELY = re.compile(r"\b(date|time|timestamp|datetime|iso[ -]?8601|rfc ?3339|yyyy|epoch)")
_SEMANTIC = re.compile(r"semantic|natural.language|similar|embedding|vector|by meaning|relevan")
_SHOWING = {
    "include": "include",
    "show": "include",
    "with": "include",
    "exclude": "exclude",
    "hide": "exclude",
    "only": "only",
}
_NUMERIC = ("integer", "number")


def list_role(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str:
    if "[]" in param.path:
        return unhonoured(param)
    if not param.words or param.envelope == "header":
        return "ignore"
    if len(param.words) > 1 and param.words[-1] in ("any", "in", "eq", "equal"):
        param = param.renamed("_".join(param.words[:-1]))
    for rule in (_option, _shows_state, _flag, _range, _reference, _text_match, _field):
        if role := rule(param, sheet, reading, sketch):
            return "similar" if role in ("search", "query") and _is_semantic(param, reading) else role
    return unhonoured(param)


def _is_semantic(param: Param, reading: Reading) -> bool:
    text = f"{' '.join(param.words)} {param.about[:150]} {reading.tool.name} {reading.tool.description[:150]}".lower()
    worded = (
        param.type == "string"
        and not {"filter", "where"} & {*param.words}
        and (param.required or "query" in param.words)
    )
    return worded and (reading.verb == "recall" or bool(_SEMANTIC.search(text)))


def _is_timely(param: Param) -> bool:
    return "date" in str(param.item.get("format")) or (
        bool(_TIMELY.search(param.about)) and "cursor" not in param.about
    )


def _option(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    option, numeric = LIST_OPTIONS.get(param.key), param.type in _NUMERIC
    if param.words[0] in ("max", "number") and param.words[1:] in (
        reading.entity[-1:],
        ("of", reading.entity[-1]),
    ):
        option = "limit"
    if option == "page" and not numeric and sketch.target(param, reading):
        return None
    if param.key in PARAMETERS.backward and not _is_timely(param):
        return "refuse"
    if param.key in PARAMETERS.credentials and harmless(param, reading, sketch):
        return "ignore"
    if option in ("offset", "cursor") and param.key in ("start", "from", "after") and _is_timely(param):
        return None
    if option == "offset" and not numeric:
        return "cursor" if param.key == "offset" else "offset" if param.key not in ("start", "from") else None
    if option == "cursor" and numeric and param.key == "cursor":
        return "offset"
    if option == "page":
        zero = param.default in (0, "0") or re.search(
            r"\b(0|zero)[- ](based|indexed)|start(s|ing)? (at|from) 0", param.about
        )
        return (
            "cursor"
            if param.type == "string" and re.search("cursor|token", param.about)
            else "page 0"
            if zero
            else "page"
        )
    if option == "limit":
        return None if param.type == "boolean" or param.many or param.type == "object" else "limit"
    if option in ("sort", "order"):
        directions = (
            all(re.match(r"asc|desc", str(value).lower()) for value in param.choices)
            if param.choices
            else None
        )
        alone = not any(LIST_OPTIONS.get(other.key) == "sort" for other in reading.params)
        if param.key == "description" and param.name.lower() != "desc":
            return None
        by_direction = (
            directions
            or param.type == "boolean"
            or (option == "order" and directions is None and not (alone and param.key == "order"))
        )
        return "order" if by_direction else "sort"
    if param.key in ("field_id", "search_field", "query_by") and param.many:
        return "refuse"
    if option == "fields" and param.required and not param.many:
        return None
    if option in ("query", "search") and (param.choices or param.type == "boolean"):
        return None
    return option


def _shows_state(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    """`include_archived`, `exclude_done`, `active_only`."""
    how = next((_SHOWING[word] for word in (param.words[0], param.words[-1]) if word in _SHOWING), None)
    rest = [
        word for word in param.words if word not in (*_SHOWING, *sheet.entity.name, "item", "record", "is")
    ]
    if param.type != "boolean" or not how or not rest:
        return None
    state = {"trash": "trashed", "spam": "trashed"}.get(rest[-1], "_".join(rest))
    flag, status = sheet.meaning.get(state), sheet.first(PARAMETERS.statuses)
    if flag and sheet.columns[flag].type == "boolean" and (how == "only" or state in PARAMETERS.states):
        return f"filter {flag} {how}"
    alike = PARAMETERS.finished if state in ("completed", "done", "closed") else ()
    values = [v for v in sheet.columns[status].values if isinstance(v, str)] if status else []
    if fitting := [v for v in values if root(v.lower()) == root(state)] or [
        v for v in values if v.lower() in alike
    ]:
        return f"filter {status} {how}:{fitting[0].replace(' ', '_')}"
    if opposite := PARAMETERS["opposites"].get(state):
        # Unread rows are those that are not read.
        column = sketch.ensure(sheet, opposite, type="boolean", default=opposite in PARAMETERS.set_by_default)
        return (
            f"filter {column} exclude"
            if how == "only"
            else f"filter {column} only"
            if how == "exclude"
            else "ignore"
        )
    if state in PARAMETERS.states or (how == "only" and state in PARAMETERS.flags):
        default = state in PARAMETERS.set_by_default
        return f"filter {sketch.ensure(sheet, f'is_{state}' if flag else state, type='boolean', default=default)} {how}"
    return "refuse" if how == "only" else None


def _flag(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    """A boolean selects by the flag of its name, or else is an option that changes nothing."""
    first = param.words[0]
    if harmless(param, reading, sketch) and not (
        param.key in PARAMETERS.written_options and param.key in sheet.meaning
    ):
        return "ignore"
    if param.type != "boolean":
        return None
    if first == "has" and (column := sheet.meaning.get("_".join(param.words[1:]))):
        return f"filter {column} present"
    key = sketch.key_of(sheet, param, reading)
    if key not in sheet.meaning and (opposite := sheet.meaning.get(PARAMETERS["opposites"].get(key, ""))):
        return f"filter {opposite} ne"
    if not sketch.existing(sheet, param, reading) and not (
        key.endswith("ed") or key in PARAMETERS.flags or first in ("is", "has")
    ):
        return "ignore"
    column = sketch.column(sheet, param, reading, stored=False)
    if sheet.columns[column].default is None and sheet.columns[column].type == "boolean":
        sheet.columns[column].default = key in PARAMETERS.set_by_default
    return f"filter {column}"


def _range(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    if param.many or not param.scalar or param.choices or param.is_id or sketch.target(param, reading):
        return None
    bounds = [
        word for word in param.words if word in PARAMETERS.lower_bounds or word in PARAMETERS.upper_bounds
    ]
    if not bounds:
        stamp = param.key in PARAMETERS.created or param.key in PARAMETERS.updated
        if stamp and re.search(r"after|since", param.about):
            return f"filter {_time_column(param.words, sheet, sketch)} gte"
        return None
    bound = next((word for word in bounds if word not in ("start", "end", "begin")), bounds[0])
    subject = list(param.words)
    subject.remove(bound)
    if bound == "max" and sketch.entities.find(tuple(subject)):
        return "limit"
    comparison = "gte" if bound in PARAMETERS.lower_bounds else "lte"
    named = tuple(word for word in subject if word not in PARAMETERS.time_words)
    if (
        _is_timely(param)
        or bound in ("after", "before", "since", "until")
        or len(named) < len(subject)
        or set(named) & {"created", "updated", "modified", "due"}
        or (not named and bound in ("since", "until", "after", "before", "oldest", "latest"))
    ):
        return f"filter {_time_column(named, sheet, sketch, own=bound not in ('since',))} {comparison}"
    if (
        named
        and param.type in _NUMERIC
        and ("_".join(named) in sheet.meaning or sheet.always is None)
        and not param.required
    ):
        return f"filter {sketch.ensure(sheet, '_'.join(named), type=param.type)} {comparison}"
    return None


def _time_column(named: Words, sheet: Sheet, sketch: Sketch, *, own: bool = True) -> str:
    """The time that a bound applies to: the one that it names, else when the record happens or was made."""
    if any(word.startswith(("updat", "modif", "edit", "chang")) for word in named):
        return stamp_column("updated", sheet, sketch)
    if named and not any(word.startswith("creat") for word in named):
        fits = [
            name
            for key, name in sheet.meaning.items()
            if root(key.split("_")[0]) == root(named[0]) and sheet.columns[name].type != "boolean"
        ]
        return fits[0] if fits else sketch.ensure(sheet, "_".join((*named, "at")), format="date-time")
    dated = [
        name
        for key, name in sheet.meaning.items()
        if key.endswith(("_date", "_on")) and name in sheet.written
    ]
    happens = sheet.first(PARAMETERS.starts) or (dated[0] if len(dated) == 1 else None)
    return (happens if own and not named else None) or stamp_column("created", sheet, sketch)


def stamp_column(kind: str, sheet: Sheet, sketch: Sketch) -> str:
    name = sheet.first(getattr(PARAMETERS, kind)) or sketch.ensure(sheet, f"{kind}_at")
    column = sheet.columns[name]
    if name not in sheet.written and column.type in ("text", "integer", "number"):
        column.stamp, column.values, column.shape = "created" if kind == "created" else "updated", [], None
    return name


def _reference(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    if qualifies(param, reading, sketch):
        return "ignore"
    target = sketch.target(param, reading)
    if (
        param.key in PARAMETERS["implied"]
        and param.required
        and sheet.entity.name[-1] == PARAMETERS["implied"][param.key]
    ):
        target = sheet
    if not target:
        return None
    if target is sheet:
        return _own_reference(param, sheet, reading, sketch)
    column = (
        sketch.existing(sheet, param, reading) or next(iter(sheet.references(target)), None)
        if _plainly(param, target)
        else sketch.existing(sheet, param, reading)
    )
    back = [name for name in target.references(sheet) if target.columns[name].type == "list"]
    target.namers.append(param)
    if (
        back
        and (not column or (reading.holder == target.entity.name and column not in sheet.written))
        and not param.many
    ):
        return f"within {target.name} {back[0]}"
    if column:
        if sketch.existing(sheet, param, reading):
            sketch.column(sheet, param, reading, stored=False)
        _fall_back(column, param, sheet, target)
        return f"filter {column}"
    through = next(
        (
            (name, via)
            for name in sorted(sheet.written)
            if (refers := sheet.columns[name].refers) and sheet.columns[name].type != "list"
            for via in sketch.table(refers).references(target)
        ),
        None,
    )
    nested = any(column.type in ("json", "list") and not column.refers for column in sheet.columns.values())
    if sheet.always is not None and not through and nested and reading.other in target.entity.names:
        return "search"
    if (
        sheet.always is not None
        and not through
        and is_tenant(param)
        and (
            param.required
            or (
                target.always is None
                and target.entity is not sketch.entities.people
                and param.stem[-1] not in ("project", "team", "group")
            )
        )
        and not reading.holder
    ):
        return f"check {target.name}"
    column = sketch.column(sheet, param, reading, stored=False)
    if through:
        sheet.columns[column].generate = "{" + ".".join(through) + "}"
    sheet.columns[column].required |= param.required and sheet.always is None
    _fall_back(column, param, sheet, target)
    return f"filter {column}"


def _plainly(param: Param, target: Sheet) -> bool:
    """It is called after its table (`user_id`), not after a part that the record plays (`creator_id`)."""
    return not param.stem or param.stem in target.entity.names


def _fall_back(column: str, param: Param, sheet: Sheet, target: Sheet) -> None:
    """A record made without saying whose it is belongs to the caller."""
    held = sheet.columns[column]
    mine = target.entity.name[-1] in NOUNS.people and (
        _plainly(param, target) or param.stem[-1] in ("creator", "author", "owner")
    )
    if (
        mine
        and sheet.always is not None
        and held.default is None
        and not held.generate
        and held.type != "list"
        and "assign" not in column.lower()
    ):
        held.default = "me"
        target.aliases.append("me")


def _own_reference(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    """A list that takes its own kind of id means that record's children, or else those very records."""
    below = (
        points_at_sibling(param)
        or "children" in reading.views
        or "reply" in reading.noun
        or (param.required and not param.many and param.is_id)
    )
    if below:
        sheet.namers.append(param)
        return f"filter {sketch.ensure(sheet, 'parent', sketch.spell(('parent', 'id')), refers=sheet.name)}"
    if param.is_id:
        return "filter id"
    if param.suffix in ("name", "title", "") and sheet.title:
        return f"filter {sheet.title}" + ("" if param.many else " contains")
    return None


def _text_match(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    if param.type not in ("string", "") or param.many or param.choices:
        return None
    how = {
        "contain": "contains",
        "filter": "contains",
        "pattern": "contains",
        "search": "contains",
        "like": "contains",
        "query": "contains",
        "prefix": "prefix",
    }
    words = param.words
    marker = next((word for word in (words[-1], words[0]) if word in how), None)
    if marker:
        rest = "_".join(word for word in words if word not in (marker, "by"))
        column = sheet.meaning.get(rest) or (
            sheet.title if rest in ("", "name", "title", *sheet.entity.name) else None
        )
        if column:
            return f"filter {column} {'eq' if sheet.columns[column].refers else how[marker]}"
        return "search" if marker in ("search", "query") else None
    key = sketch.key_of(sheet, param, reading)
    partial = re.search(r"partial|contain|substring|search|match|fuzzy", param.about) or reading.verb in (
        "search",
        "find",
    )
    if key in ("name", "title", "description", "subject", "summary", "content") and (
        partial or "exact" not in param.about
    ):
        column = sketch.existing(sheet, param, reading) or (sheet.title if key in ("name", "title") else None)
        return f"filter {column or sketch.column(sheet, param, reading, stored=False)} contains"
    return None


def _field(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    """Anything else that is a plain value selects by the column of its name, seeded if no tool writes it."""
    if not param.scalar:
        return (
            "query"
            if param.free_form
            and param.words[-1] in ("filter", "where", "query", "condition", "metadata", "body")
            else None
        )
    if (param.words[0] == "filter" and len(words := [w for w in param.words[1:] if w != "by"])) or (
        param.words[-1] == "filter" and len(words := list(param.words[:-1]))
    ):
        param = param.renamed("_".join(words))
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
        if param.required and (is_tenant(param) or (param.is_id and sheet.always is None)):
            return "ignore"
        if (
            param.required
            and not param.choices
            and not named_by(param, reading, sketch.entities)
            and sheet.always is None
        ):
            return None
        if param.type in _NUMERIC and not param.is_id and not param.choices:
            return "ignore" if param.default is not None else None
    name = sketch.column(sheet, param, reading, stored=False)
    column = sheet.columns[name]
    column.required |= not known
    everything = any(
        str(value).lower() in ("all", "any", "*") for value in (*param.choices, param.default)
    ) or re.search(r"""['"`]all['"`]|\bor all\b|, all\b""", param.about)
    if (
        column.default is None
        and not column.refers
        and column.type != "list"
        and name not in (sheet.always or ())
    ):
        usual = [
            value
            for value in (param.default, *aliases(param))
            if isinstance(value, str | int) and str(value).lower() not in ("", "all", "any", "*")
        ]
        if usual:
            column.default = usual[0]
            column.values += [value for value in usual[:1] if value not in column.values]
    return f"filter {name} or_all" if everything else f"filter {name}"
