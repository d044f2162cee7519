"""Reading and writing versioned YAML and JSON documents, with errors that point at a line."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar, Self, get_args

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from worldfleet.formats.errors import BadInput, NewerFormat, check_version, suggest
from worldfleet.formats.limits import MAX_BYTES, Excess, load_json, read_bytes
from worldfleet.formats.yaml_text import dump_yaml, line_of, parse_yaml


def read_text(path: Path, most: int = MAX_BYTES) -> str:
    """A user's text file, whichever Unicode encoding their editor chose."""
    data = read_bytes(path, most)
    try:
        return data.decode(json.detect_encoding(data)).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}: line {line} is not UTF-8", "save the file as UTF-8") from None


def json_lines(text: str, path: object, hint: str) -> Iterator[tuple[str, Any]]:
    """The place and the value of each line that is not blank."""
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            place = f"{path}:{number}"
            try:
                yield place, load_json(line)
            except Excess as excess:
                raise excess.at(place) from None
            except json.JSONDecodeError as error:
                raise BadInput(f"{place}: not JSON: {error.msg}", hint) from None


class Model(BaseModel):
    """A part of a document. Unknown keys are errors, so that a typo is never ignored."""

    model_config = ConfigDict(extra="forbid")


class Document(Model):
    """A whole file. `VERSION` is the newest version of its format that this release reads."""

    VERSION: ClassVar[int] = 1
    WHOLE: ClassVar[bool] = False
    """Whether keys that hold their default are written too."""
    PAGE: ClassVar[str] = "docs/formats.md"
    """Where its keys are described."""
    version: int = Field(default=1, ge=1)

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.parse(read_text(path), str(path))

    @classmethod
    def check_replaceable(cls, path: Path) -> None:
        """A file that is missing or damaged may be written anew. One from a later release may not."""
        try:
            cls.read(path)
        except NewerFormat:
            raise
        except BadInput:
            return

    @classmethod
    def parse(cls, text: str, place: str) -> Self:
        """`text` as this document. `place` names the file; it is JSON if that ends in `.json`."""
        try:
            data = load_json(text) if place.endswith(".json") else parse_yaml(text)
        except json.JSONDecodeError as error:
            raise BadInput(f"{place}:{error.lineno}: not JSON: {error.msg}", "correct that line") from None
        except Excess as excess:
            raise excess.at(place) from None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise BadInput(f"{place}:{line}: not YAML: {error.problem}", _remedy(text, line)) from None
        except (yaml.YAMLError, UnicodeError) as error:
            raise BadInput(f"{place}: cannot be parsed: {error}", "save it as plain text") from None
        if not isinstance(data, dict):
            raise BadInput(f"{place}: expected a mapping of keys to values", f"see {cls.PAGE}")
        check_version(place, data.get("version"), cls.VERSION)
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise _explain(error, text, place, cls) from None

    @classmethod
    def of_line(cls, data: object, place: str, hint: str) -> Self:
        """The value of one line of JSON Lines, as this document."""
        if not isinstance(data, dict):
            raise BadInput(f"{place}: is not a JSON object", hint)
        check_version(place, data.get("version"), cls.VERSION)
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise misfit(error, place, hint) from None

    def to_data(self) -> dict[str, Any]:
        return {"version": self.version, **self.model_dump(mode="json", exclude_defaults=not self.WHOLE)}

    def to_yaml(self) -> str:
        return dump_yaml(self.to_data())

    def to_json(self) -> str:
        return json.dumps(self.to_data(), indent=2, ensure_ascii=False) + "\n"


class Misplaced(ValueError):
    """Raised by a validator to blame a key below the model that it checks."""

    def __init__(self, keys: tuple[str | int, ...], message: str, hint: str = "") -> None:
        super().__init__(message)
        self.keys, self.hint = keys, hint

    @classmethod
    def unknown(cls, keys: tuple[str | int, ...], noun: str, word: str, choices: Any) -> Self:
        return cls(keys, f'there is no {noun} "{word}"', suggest(word, choices))


def misfit(error: ValidationError, place: str, hint: str) -> BadInput:
    """The first fault of a value that has no lines to point at. A validator's own hint wins."""
    keys, message, own = _fault(error.errors()[0])
    return BadInput(": ".join(filter(None, [place, ".".join(map(str, keys)), message])), own or hint)


def _fault(detail: ErrorDetails) -> tuple[tuple[str | int, ...], str, str]:
    keys, message = detail["loc"], detail["msg"].removeprefix("Value error, ")
    if isinstance(cause := detail.get("ctx", {}).get("error"), Misplaced):
        return (*keys, *cause.keys), message, cause.hint
    return keys, message, ""


def _remedy(text: str, line: int) -> str:
    """Names what an editor does not show. The parser may blame the line after it."""
    near = text.split("\n")[max(line - 2, 0) : line]
    if any("\t" in one[: len(one) - len(one.lstrip())] for one in near):
        return "indent with spaces, not tabs"
    if any(re.match(r"[^{\[]*[{\[].*(?<![\"'])\$\{", one) for one in near):
        return 'within { } or [ ], put a placeholder in quotes: "${name.field}"'
    return "replace the no-break space near there" if "\xa0" in "".join(near) else "correct that line"


def _explain(error: ValidationError, text: str, place: str, kind: type[Document]) -> BadInput:
    """A misspelt key is blamed before the one that is missing because of it."""
    first, *others = error.errors()
    if first["type"] == "missing":
        strays = (one for one in others if one["type"] == "extra_forbidden")
        first = next((one for one in strays if one["loc"][:-1] == first["loc"][:-1]), first)
    keys, message, hint = _fault(first)
    if first["type"] == "extra_forbidden":
        message, hint = "this key is not part of the format", suggest(str(keys[-1]), _fields(kind, keys[:-1]))
    where = ".".join(map(str, keys))
    return BadInput(f"{place}:{line_of(text, keys)}: {where}: {message}", hint or f"see {kind.PAGE}")


def _fields(kind: type[BaseModel], keys: tuple[str | int, ...]) -> list[str]:
    """Of the part that `keys` lead to. Those that name no field are positions, names or members of unions."""
    models = [kind]
    for key in map(str, keys):
        inner = (one.model_fields[key].annotation for one in models if key in one.model_fields)
        models = [model for annotation in inner for model in _models(annotation)] or models
    return [name for model in models for name in model.model_fields]


def _models(annotation: object) -> list[type[BaseModel]]:
    if inner := get_args(annotation):
        return [model for one in inner for model in _models(one)]
    return [annotation] if isinstance(annotation, type) and issubclass(annotation, BaseModel) else []


def compact(value: object) -> str:
    """JSON as a model is shown it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
