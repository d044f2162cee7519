"""The parameters that bound a list by a time or a number."""

import re

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.sketch import Sheet, Sketch
from worldfleet.authors.rules.vocabulary import PARAMETERS
from worldfleet.authors.rules.words import Words, root

_TIMELY = re.compile(r"\b(date|time|timestamp|datetime|iso[ -]?8601|rfc ?3339|yyyy|epoch)")


def is_timely(param: Param) -> bool:
    described = bool(_TIMELY.search(param.about)) and "cursor" not in param.about
    return described or "date" in str(param.item.get("format"))


def range_role(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    if param.many or not param.scalar or param.choices or param.is_id or sketch.target(param, reading):
        return None
    bounds = [word for word in param.words if word in (*PARAMETERS.lower_bounds, *PARAMETERS.upper_bounds)]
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
    timely_bound = bound in PARAMETERS.time_bounds or (not named and bound in ("oldest", "latest"))
    timely_subject = len(named) < len(subject) or any(word in PARAMETERS.moments for word in named)
    if is_timely(param) or timely_bound or timely_subject:
        return f"filter {_time_column(named, sheet, sketch, own=bound != 'since')} {comparison}"
    may_have_column = "_".join(named) in sheet.meaning or not sheet.made
    if named and param.numeric and may_have_column and not param.required:
        return f"filter {sketch.ensure(sheet, '_'.join(named), type=param.type)} {comparison}"
    return None


def _time_column(named: Words, sheet: Sheet, sketch: Sketch, *, own: bool = True) -> str:
    """The time that a bound applies to: the one that it names, else when the record happens or was made."""
    if any(word.startswith(("updat", "modif", "edit", "chang")) for word in named):
        return sketch.stamp(sheet, "updated")
    if named and not any(word.startswith("creat") for word in named):
        fits = [
            name
            for key, name in sheet.meaning.items()
            if root(key.split("_")[0]) == root(named[0]) and not sheet.is_flag(name)
        ]
        return fits[0] if fits else sketch.ensure(sheet, "_".join((*named, "at")), format="date-time")
    dated = [
        name
        for key, name in sheet.meaning.items()
        if key.endswith(("_date", "_on")) and name in sheet.written
    ]
    happens = sheet.first(PARAMETERS.starts) or (dated[0] if len(dated) == 1 else None)
    return (happens if own and not named else None) or sketch.stamp(sheet, "created")
