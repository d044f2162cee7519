"""The parameters that page, sort and search a list."""

import re

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.ranges import is_timely
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.roles import harmless
from worldfleet.authors.rules.sketch import Sketch
from worldfleet.authors.rules.vocabulary import LIST_OPTIONS, PARAMETERS

_FROM_ZERO = re.compile(r"\b(0|zero)[- ](based|indexed)|start(s|ing)? (at|from) 0")


def list_option(param: Param, reading: Reading, sketch: Sketch) -> str | None:
    """The role of a parameter that vocabulary calls an option, where its type and description agree."""
    option, noun = LIST_OPTIONS.get(param.key), reading.entity[-1]
    if param.words[0] in ("max", "number") and param.words[1:] in ((noun,), ("of", noun)):
        option = "limit"
    if option == "page" and not param.numeric and sketch.target(param, reading):
        return None
    if param.key in PARAMETERS.backward and not is_timely(param):
        return "refuse"
    if param.key in PARAMETERS.credentials and harmless(param, reading, sketch):
        return "ignore"
    if option in ("offset", "cursor"):
        return position_role(option, param)
    if option == "page":
        return page_role(param)
    if option == "limit":
        return None if param.many or param.type in ("boolean", "object") else "limit"
    if option in ("sort", "order"):
        return _sorting(option, param, reading)
    if param.key in PARAMETERS.searched_fields and param.many:
        return "refuse"
    if option == "fields" and param.required and not param.many:
        return None
    if option in ("query", "search") and (param.choices or param.type == "boolean"):
        return None
    return option


def position_role(option: str, param: Param) -> str | None:
    """Where a page starts. `start`, `from` and `after` may bound a range instead."""
    if param.key in ("start", "from", "after") and is_timely(param):
        return None
    if param.key in ("offset", "cursor"):
        return "offset" if param.numeric else "cursor"
    return None if param.key in ("start", "from") and not param.numeric else option


def page_role(param: Param) -> str:
    if param.type == "string" and re.search("cursor|token", param.about):
        return "cursor"
    return "page 0" if param.default in (0, "0") or _FROM_ZERO.search(param.about) else "page"


def _sorting(option: str, param: Param, reading: Reading) -> str | None:
    """Whether it gives the field to sort by, or only the direction."""
    if param.key == "description" and param.name.lower() != "desc":
        return None
    if param.type == "boolean":
        return "order"
    if param.choices:
        directions = all(re.match(r"asc|desc", str(value).lower()) for value in param.choices)
        return "order" if directions else "sort"
    alone = not any(LIST_OPTIONS.get(other.key) == "sort" for other in reading.params)
    return "sort" if alone and param.key == "order" else option
