"""Asking for JSON that fits a schema, from endpoints with and without structured output."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

import jsonschema_rs
from pydantic import BaseModel

from worldfleet.formats.errors import BadInput
from worldfleet.llm.errors import BadReply, RequestRefused
from worldfleet.llm.replies import Message, Reply

if TYPE_CHECKING:
    from worldfleet.llm.chat import Chat

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)

_MODES = ("json_schema", "json_object", "text")
_FENCED = re.compile(r"```(?:json)?\s*(.*?)```", re.DOTALL | re.IGNORECASE)
_MOST_FAULTS = 5


async def ask_model(chat: "Chat", messages: Sequence[Message], model: type[M], **options: Any) -> M:
    """`ask_json`, for a pydantic model."""
    return await ask_json(chat, messages, model.model_json_schema(), model.model_validate, **options)


async def ask_json(
    chat: "Chat",
    messages: Sequence[Message],
    schema: dict[str, Any],
    convert: Callable[[Any], T] = lambda value: value,
    *,
    attempts: int = 3,
    max_tokens: int | None = None,
    temperature: float | None = None,
    sample: int = 0,
) -> T:
    """A reply that fits `schema`, through `convert`. A schema may only constrain: say what is wanted too.

    What is wrong with a reply, or the `ValueError` or `BadInput` that `convert` raises, goes back to the
    model. After `attempts` this raises `BadReply`. A reply that was cut off doubles `max_tokens`.
    """
    validator = jsonschema_rs.validator_for(schema)
    asked, problem = list(messages), ""
    for attempt in range(attempts):
        options = {
            "max_tokens": max_tokens,
            "temperature": temperature,
            "sample": sample * attempts + attempt,
        }
        reply = await constrained(chat, asked, schema, options)
        try:
            return convert(_fitting(reply, validator))
        except (ValueError, BadInput) as error:
            problem = error.line if isinstance(error, BadInput) else str(error)
        if reply.truncated and max_tokens:
            max_tokens *= 2
        # Only the last failure is shown, so that a small context is not filled with them.
        asked = [
            *messages,
            {
                "role": "assistant",
                "content": f"{reply.text[:200]}..." if reply.truncated else reply.text or "...",
            },
            {"role": "user", "content": f"That cannot be used: {problem}\nReply again, with only the JSON."},
        ]
    message = f"{chat.endpoint.model} gave no usable JSON in {attempts} attempts: {problem}"
    raise BadReply(message, "try again, or use a stronger model")


async def constrained(
    chat: "Chat", messages: list[Message], schema: dict[str, Any], options: dict[str, Any]
) -> Reply:
    """A reply under the tightest constraint that the endpoint takes."""
    *tighter, loosest = modes = [mode for mode in _MODES if mode not in chat.lacks]
    # Some endpoints accept a schema and ignore it, which shows only in the first reply.
    is_first_try = not any(message["role"] == "assistant" for message in messages[-2:])
    for mode in tighter:
        with suppress(RequestRefused):
            if mode == "json_schema":
                shape = {"type": mode, mode: {"name": "reply", "schema": schema}}
                asked = messages if is_first_try else _told(messages, schema)
            else:
                shape, asked = {"type": mode}, _told(messages, schema)
            reply = await chat.complete(asked, response_format=shape, **options)
            break
    else:
        mode, reply = loosest, await chat.complete(_told(messages, schema), **options)
    chat.lacks.update(modes[: modes.index(mode)])
    return reply


def _told(messages: list[Message], schema: dict[str, Any]) -> list[Message]:
    *earlier, last = messages
    demand = f"Reply with only JSON that fits this JSON Schema:\n{json.dumps(schema, ensure_ascii=False)}"
    return [*earlier, {**last, "content": f"{last['content']}\n\n{demand}"}]


def _fitting(reply: Reply, validator: jsonschema_rs.Validator) -> Any:
    values = list(_values(reply))
    for value in values:
        if validator.is_valid(value):
            return value
    if reply.truncated:
        raise ValueError("it was cut off, so make it shorter")
    if not values:
        raise ValueError("it is not valid JSON")
    faults = [
        f"{'.'.join(map(str, error.instance_path)) or 'the top level'}: {error.message[:200]}"
        for error in validator.iter_errors(values[0])
    ]
    raise ValueError("; ".join(faults[:_MOST_FAULTS]))


def _values(reply: Reply) -> Iterator[Any]:
    """The JSON that the text is, that it has in a code block, or that runs from its first bracket."""
    text = reply.text
    starts = sorted(start for bracket in "{[" if (start := text.find(bracket)) >= 0)
    for part in (
        text,
        *_FENCED.findall(text),
        *(text[start:] for start in starts[: 1 if reply.truncated else 2]),
    ):
        with suppress(ValueError, RecursionError):
            value, end = json.JSONDecoder().raw_decode(part)
            if isinstance(value, dict | list) or end == len(part):
                yield value
