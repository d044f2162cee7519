"""The ways in which a model is shown tools, and writes calls."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from worldfleet.llm.replies import Message, ToolCall

Offers = Sequence[dict[str, Any]]
"""Tools, as the Chat Completions API has them."""
Reading = tuple[str, list[ToolCall]]
"""A reply's words, and its calls."""


class Native:
    """The model's template writes tools, calls and results, and its tokenizer reads calls."""

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer

    def adapt(self, messages: Sequence[Message], tools: Offers) -> tuple[list[Message], Offers]:
        return list(messages), tools

    def read(self, text: str, before: Sequence[int], reply: Sequence[int], tools: Offers) -> Reading:
        from trl.chat_template_utils import parse_response

        parsed = parse_response(self._tokenizer, list(reply), prefix=list(before), tools=list(tools))
        called = [call.get("function", call) for call in parsed.get("tool_calls") or ()]
        return parsed["content"], [_call(one["name"], one["arguments"]) for one in called]


class Tagged:
    """The template shows tools and results, and asks for calls as JSON within `<tool_call>`."""

    _CALL = re.compile(r"<tool_call>(.*?)(?:</tool_call>|\Z)", re.DOTALL)

    def adapt(self, messages: Sequence[Message], tools: Offers) -> tuple[list[Message], Offers]:
        return [_with_calls(one, "<tool_call>\n{json}\n</tool_call>") for one in messages], tools

    def read(self, text: str, before: Sequence[int], reply: Sequence[int], tools: Offers) -> Reading:
        return self._CALL.sub("", text), [self._parse(found) for found in self._CALL.findall(text)]

    @staticmethod
    def _parse(text: str) -> ToolCall:
        try:
            call = json.loads(text)
            return _call(str(call["name"]), call.get("arguments"))
        except (ValueError, LookupError, TypeError, RecursionError):
            name = re.search(r'"name":\s*"([^"]*)', text)
            return ToolCall("", name[1] if name else "", text, {})


class Plain:
    """For a template that knows nothing of tools. It is terse, since such models are small."""

    _CALL = re.compile(r"^Call: *([^\s({]*) *(.*)$", re.MULTILINE)
    _HOW = "To call a tool, reply with only this line:\nCall: NAME {JSON arguments}"

    def adapt(self, messages: Sequence[Message], tools: Offers) -> tuple[list[Message], Offers]:
        adapted: list[Message] = []
        for is_result, run in groupby(messages, lambda message: message["role"] == "tool"):
            if is_result:
                adapted.append({"role": "user", "content": "\n".join(f"Result: {r['content']}" for r in run)})
            else:
                adapted += [_with_calls(message, "Call: {name} {arguments}") for message in run]
        if tools:
            system = [adapted.pop(0)["content"]] if adapted[0]["role"] == "system" else []
            listing = "\n".join(line for tool in tools for line in _signature(**tool["function"]))
            adapted.insert(0, {"role": "system", "content": "\n\n".join([*system, listing, self._HOW])})
        return adapted, []

    def read(self, text: str, before: Sequence[int], reply: Sequence[int], tools: Offers) -> Reading:
        return self._CALL.sub("", text), [_call(*found) for found in self._CALL.findall(text)]


def _call(name: str, arguments: object) -> ToolCall:
    return ToolCall("", name, arguments if isinstance(arguments, str) else json.dumps(arguments), {})


def _with_calls(message: Message, form: str) -> Message:
    """The message, with its calls written into its text."""
    called = [call["function"] for call in message.get("tool_calls", ())]
    lines = [
        form.format(name=one["name"], arguments=_json(one["arguments"]), json=_json(one)) for one in called
    ]
    return {"role": message["role"], "content": "\n".join(filter(None, [message["content"], *lines]))}


def _signature(name: str, description: str, parameters: dict[str, Any]) -> Iterator[str]:
    properties, required = parameters.get("properties"), parameters.get("required")
    if not isinstance(properties, dict) or not all(isinstance(one, dict) for one in properties.values()):
        yield f"{name}({_json(parameters)}): {description}"
        return
    needed = required if isinstance(required, list) else []
    listed = (f"{key}{'' if key in needed else '?'}: {_kind(one)}" for key, one in properties.items())
    yield f"{name}({', '.join(listed)}): {description}"
    yield from (f"  {key}: {one['description']}" for key, one in properties.items() if one.get("description"))


def _kind(schema: dict[str, Any]) -> str:
    rest = {key: value for key, value in schema.items() if key not in ("description", "title")}
    if isinstance(rest.get("enum"), list) and rest.keys() <= {"type", "enum"}:
        return "|".join(map(_json, rest["enum"]))
    return rest["type"] if rest.keys() == {"type"} and isinstance(rest["type"], str) else _json(rest)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
