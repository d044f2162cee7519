"""The messages of an agent's attempt, kept in a form that strict endpoints accept."""

import json
from collections.abc import Sequence

from worldfleet.formats.dialogue import ToolUse
from worldfleet.formats.names import portable
from worldfleet.llm.replies import Message, Reply

_CUT = " [The rest was cut to save room. Ask for less if you need it.]"
_KEPT = 200


def told(use: ToolUse) -> str:
    """What the model is told of a call."""
    return use.result if use.outcome == "ok" else f"Error: {use.result}"


class Conversation:
    def __init__(self, system: str, instruction: str) -> None:
        self.messages: list[Message] = [{"role": "system", "content": system}] if system else []
        self.messages.append({"role": "user", "content": instruction})
        self._ids: set[str] = set()

    def add(self, reply: Reply, uses: Sequence[ToolUse]) -> None:
        """Endpoints refuse a history with repeated ids, illegal names or broken JSON, even their own."""
        calls, results = [], []
        for call, use in zip(reply.calls, uses, strict=True):
            key = self._fresh(call.id)
            arguments = (
                json.dumps(use.arguments, ensure_ascii=False) if isinstance(use.arguments, dict) else "{}"
            )
            function = {"name": portable(use.name), "arguments": arguments}
            calls.append({"id": key, "type": "function", "function": function, **call.echo})
            results.append({"role": "tool", "tool_call_id": key, "content": told(use)})
        said = {"role": "assistant", "content": reply.text or None, "tool_calls": calls, **reply.echo}
        self.messages += [said, *results]

    def trim(self) -> int:
        """Cut half of the text of results, oldest first. Gives the characters cut: 0 when none can be."""
        results = [message for message in self.messages if message["role"] == "tool"]
        wanted, cut = sum(len(result["content"]) for result in results) // 2, 0
        for result in results:
            text = result["content"]
            kept = max(len(text) - len(_CUT) - (wanted - cut), _KEPT)
            if cut < wanted and kept + len(_CUT) < len(text):
                result["content"] = text[:kept] + _CUT
                cut += len(text) - len(result["content"])
        return cut

    def _fresh(self, key: str) -> str:
        number = len(self._ids)
        while not key or key in self._ids:
            key, number = f"call{number:05}", number + 1
        self._ids.add(key)
        return key
