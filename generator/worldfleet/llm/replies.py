"""Reading a chat completion, as loosely as endpoints write them."""

import json
import re
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from worldfleet.formats.dialogue import Usage

Message = dict[str, Any]
"""One message of a conversation, as the Chat Completions API has it."""

CHARACTERS_A_TOKEN = 4
_THOUGHT = re.compile(r"\A\s*<think>.*?(</think>|\Z)", re.DOTALL)
_REASONING = ("reasoning_content", "reasoning_details")


@dataclass(frozen=True)
class ToolCall:
    id: str
    """Empty if the endpoint gave none."""
    name: str
    arguments: str
    """As the model wrote them, which may not be JSON."""
    echo: dict[str, Any]


@dataclass(frozen=True)
class Reply:
    text: str
    """Without any leading `<think>` block."""
    calls: list[ToolCall]
    truncated: bool
    """Whether it was cut off by a limit on length."""
    usage: Usage
    echo: dict[str, Any]
    """Reasoning that some endpoints need to have back in the next request."""


class _Loose(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    def pick(self, *keys: str) -> dict[str, Any]:
        return {key: value for key, value in (self.model_extra or {}).items() if key in keys and value}


class _Function(_Loose):
    name: str | None = None
    arguments: Any = None


class _Call(_Loose):
    id: str | None = None
    function: _Function = _Function()


class _Part(_Loose):
    text: str = ""


class _Message(_Loose):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    tool_calls: list[_Call] | None = None


class _Choice(_Loose):
    message: _Message
    finish_reason: str | None = None


class _Usage(_Loose):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(_Loose):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


def read_reply(body: str, request: str) -> Reply:
    """Raises `ValueError` if `body` is no completion. Usage that it lacks is estimated, so limits hold."""
    completion = _Completion.model_validate_json(body)
    choice, counted = completion.choices[0], completion.usage or _Usage()
    if choice.finish_reason == "error":
        raise ValueError("the endpoint failed partway")
    message = choice.message
    content = message.content or message.refusal or ""
    text = content if isinstance(content, str) else "".join(part.text for part in content)
    calls = [_call(call) for call in message.tool_calls or []]
    written = len(text) + sum(len(call.name) + len(call.arguments) for call in calls)
    usage = Usage(
        input=counted.prompt_tokens or len(request) // CHARACTERS_A_TOKEN,
        output=counted.completion_tokens or written // CHARACTERS_A_TOKEN,
    )
    truncated = choice.finish_reason == "length"
    return Reply(without_thought(text), calls, truncated, usage, message.pick(*_REASONING))


def without_thought(text: str) -> str:
    return _THOUGHT.sub("", text).strip()


def _call(call: _Call) -> ToolCall:
    given = call.function.arguments or "{}"
    arguments = given if isinstance(given, str) else json.dumps(given)
    return ToolCall(call.id or "", call.function.name or "", arguments, call.pick("extra_content"))
