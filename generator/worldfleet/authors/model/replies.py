"""Finding a model's answer in its reply, and checking it."""

import json
import re
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from worldfleet.formats.documents import Misplaced
from worldfleet.formats.errors import BadInput

Answer = TypeVar("Answer", bound=BaseModel)

_THOUGHTS = re.compile(r"\A.*?</think>", re.DOTALL)
_FENCE = re.compile(r"^```(?:json)?\s*(?=\{)", re.MULTILINE)
_DECODER = json.JSONDecoder(strict=False)  # Models leave real line breaks in the code that they quote.
_ERRORS_SHOWN = 8


def answer_in(reply: str) -> dict[str, Any]:
    """The JSON object in `reply`, whatever thoughts, prose or fences are around it."""
    text = reply if reply.lstrip().startswith("{") else _THOUGHTS.sub("", reply)
    fence = None if text.lstrip().startswith("{") else _FENCE.search(text)
    if (start := text.find("{", fence.end() if fence else 0)) < 0:
        raise BadInput("the reply holds no JSON object", "answer with one, and nothing else")
    try:
        answer: dict[str, Any] = _DECODER.raw_decode(text, start)[0]
        json.dumps(answer, ensure_ascii=False, allow_nan=False).encode()
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise BadInput("the JSON ends before it is complete", "give a shorter answer") from None
        near = text[max(error.pos - 40, start) : error.pos + 20]
        raise BadInput(f"the reply is not JSON: {error.msg}, near {near!r}", "correct that") from None
    except (ValueError, RecursionError):
        hint = "use finite numbers, valid Unicode and little nesting"
        raise BadInput("the reply holds a value that cannot be stored", hint) from None
    return answer


def validated(form: type[Answer], data: Any, place: str = "") -> Answer:
    """`data` as a `form`. Raises `BadInput` with each fault, after its path below `place`."""
    try:
        return form.model_validate(data)
    except ValidationError as error:
        faults = []
        for one in error.errors()[:_ERRORS_SHOWN]:
            keys, message = one["loc"], one["msg"].removeprefix("Value error, ")
            if isinstance(cause := one.get("ctx", {}).get("error"), Misplaced):
                keys, message = (*keys, *cause.keys), f"{message}; {cause.hint}" if cause.hint else message
            if one["type"] == "extra_forbidden":
                message = "there is no such key; use only those in the guide"
            path = ".".join(str(key) for key in (place, *keys) if key != "")
            faults.append(f"{path}: {message}" if path else message)
        raise BadInput(" | ".join(faults)) from None
