"""Turns a file's bytes into JSON values, however the file was saved."""

import json
import math
import re
from pathlib import Path
from typing import Any

import yaml

from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.limits import MAX_VALUES, BoundedYaml, Excess, too_many_values

MAX_BYTES = 128 << 20
MAX_DEPTH = 100

_YAML_HINT = "correct the file; YAML takes plain spaces, not tabs or no-break spaces"
_STRING = r'"(?:[^"\\]|\\.)*+"?'  # an unclosed one must match too, or the search is quadratic
_FILLER = re.compile(rf"({_STRING})|\xa0|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*[\]}}])", re.DOTALL)
_FENCE = re.compile(r"\s*```\w* *\n(.*)```", re.DOTALL)
_SPACE = re.compile(r"[\s\ufeff]*")
_SURROGATE = re.compile("[\ud800-\udfff]")


class _Yaml12(yaml.resolver.BaseResolver):
    """In YAML 1.1, `on`, `no`, `10:30` and dates are not text, which misreads names and enums."""

    yaml_implicit_resolvers = {}


for _tag, _pattern in {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(0|[1-9][0-9]*)",
    "float": r"[-+]?(\.[0-9]+|(0|[1-9][0-9]*)(\.[0-9]*)?)([eE][-+]?[0-9]+)?",
    "merge": r"<<",
}.items():
    _Yaml12.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)


class _Quick(BoundedYaml, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    yaml_implicit_resolvers = _Yaml12.yaml_implicit_resolvers


class _Lenient(BoundedYaml, yaml.SafeLoader):
    """Slower, but it takes what real documents hold and libyaml refuses, such as `"\\uD83D\\uDE00"`."""

    yaml_implicit_resolvers = _Yaml12.yaml_implicit_resolvers


def parse_file(path: Path) -> Any:
    """The file's value; for JSON Lines or several YAML documents, the list of their values."""
    text = unfenced(read_text(path, MAX_BYTES))
    try:
        values = _parse(text, path)
        if not values:
            raise BadInput(f"{path}: the file is empty", "save a list of tools in it")
        return plain(values[0] if len(values) == 1 else values)
    except RecursionError:
        raise BadInput(f"{path}: is nested too deeply to parse", "flatten its schemas") from None
    except Excess as excess:
        raise excess.at(path) from None
    except ValueError as error:
        raise BadInput(f"{path}: {error}", "correct the file") from None


def unfenced(text: str) -> str:
    """`text` without a Markdown code fence around it, and on the same lines."""
    fenced = _FENCE.fullmatch(text.rstrip())
    return "\n" * text.count("\n", 0, fenced.start(1)) + fenced[1] if fenced else text


def plain(value: Any) -> Any:
    """A copy of `value` that any JSON library can write. What lies deeper than `MAX_DEPTH` is emptied."""
    left = MAX_VALUES

    def copy(item: Any, depth: int) -> Any:
        nonlocal left
        if (left := left - 1) < 0:
            raise too_many_values()
        if isinstance(item, str):
            return encodable(item)
        if isinstance(item, dict):
            pairs = item.items() if depth else ()
            return {text(key): copy(child, depth - 1) for key, child in pairs}
        if isinstance(item, list | tuple):
            return [copy(child, depth - 1) for child in item] if depth else []
        if isinstance(item, float):
            return item if math.isfinite(item) else None
        return item if item is None or isinstance(item, int) else str(item)

    def text(key: Any) -> str:
        key = copy(key, 0)
        return key if isinstance(key, str) else json.dumps(key)

    return copy(value, MAX_DEPTH)


def encodable(text: str) -> str:
    """`text` with U+FFFD for each half of a surrogate pair, which JSON and file names can hold."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def pointed_at(holder: Any, step: str) -> Any:
    """What one step of a JSON pointer names, or None."""
    if isinstance(holder, list):
        return holder[int(step)] if re.fullmatch(r"[0-9]{1,9}", step) and int(step) < len(holder) else None
    return mapping(holder).get(step.replace("~1", "/").replace("~0", "~"))


def embedded(value: Any) -> Any:
    """The object or list that `value` holds as JSON text, or else `value`."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        try:
            return plain(json.loads(value))
        except (ValueError, RecursionError):
            return value
    return value


def is_fenced(text: str) -> bool:
    """Whether `text` is one Markdown code block, and nothing else."""
    return text.count("```") == 2 and bool(_FENCE.fullmatch(text.rstrip()))


def _parse(text: str, path: Path) -> list[Any]:
    named_yaml = path.suffix.lower() in (".yaml", ".yml")
    if named_yaml or not text.lstrip("\ufeff \t\n").startswith(("{", "[", "//", "/*")):
        try:
            values = [value for value in _yaml_values(text) if value is not None]
            if named_yaml or all(isinstance(value, dict | list) for value in values):
                return values
        except (yaml.YAMLError, LookupError, AttributeError) as error:  # the last two: a tag on a wrong value
            if named_yaml:
                mark = getattr(error, "problem_mark", None)
                line = f"line {mark.line + 1}: " if mark else ""
                problem = getattr(error, "problem", None) or "a character or a tag is not allowed"
                raise BadInput(f"{path}: {line}not YAML: {problem}", _YAML_HINT) from None
        raise BadInput(
            f"{path}: is not JSON or YAML",
            'give a list of tools; to run a server, give its whole command, or put "cmd:" before it',
        )
    # Counted first, since the values take thirty times the memory of their text.
    if text.count(",") > MAX_VALUES and re.sub(_STRING, "", text).count(",") > MAX_VALUES:
        raise too_many_values()
    return parse_json(text, path)


def _yaml_values(text: str) -> list[Any]:
    try:
        return list(yaml.load_all(text, _Quick))
    except yaml.scanner.ScannerError:
        return list(yaml.load_all(text, _Lenient))


def parse_json(text: str, path: Path) -> list[Any]:
    """The values that stand one after another in `text`. Comments and trailing commas are passed over."""
    try:
        return _json_values(text)
    except json.JSONDecodeError:
        text = _TRAILING_COMMA.sub(_blank, _FILLER.sub(_blank, text))
    try:
        return _json_values(text)
    except json.JSONDecodeError as error:
        raise BadInput(f"{path}: line {error.lineno}: not JSON: {error.msg}", "correct that line") from None


def _blank(match: re.Match[str]) -> str:
    """Keeps strings, and line numbers."""
    return match[1] or " " + "\n" * match[0].count("\n")


def _json_values(text: str) -> list[Any]:
    decoder, values, position = json.JSONDecoder(strict=False), [], 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        value, position = decoder.raw_decode(text, space.end())
        values.append(value)
    return values
