"""A ReAct agent: the model calls tools and reads their results, until it answers or reaches a limit."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pydantic_core import from_json

from worldfleet.formats.dialogue import Stop, ToolUse, Turn
from worldfleet.formats.errors import Refusal, suggest
from worldfleet.llm.conversation import Conversation
from worldfleet.llm.errors import ContextOverflow
from worldfleet.llm.replies import Reply, ToolCall

if TYPE_CHECKING:
    from worldfleet.llm.chat import Chat

Call = Callable[[str, dict[str, Any]], Awaitable[str]]
"""Runs a tool by name, and gives the text of its result. It raises `Refusal` to decline."""


@dataclass(frozen=True)
class Function:
    """A tool, as the model sees it."""

    name: str
    description: str
    parameters: dict[str, Any]

    @property
    def offer(self) -> dict[str, Any]:
        """As the Chat Completions API takes it."""
        return {"type": "function", "function": vars(self)}


@dataclass(frozen=True)
class Limits:
    turns: int = 30
    tokens: int | None = None
    """Read and written over all turns. No turn starts beyond it."""
    reply_tokens: int | None = None


@dataclass(frozen=True)
class Ending:
    stop: Stop
    answer: str | None = None


class ReAct:
    """One attempt at one instruction. `turns` holds what was done, even if `run` raises."""

    def __init__(
        self,
        chat: "Chat",
        tools: Sequence[Function],
        call: Call,
        limits: Limits = Limits(),
        *,
        temperature: float | None = None,
        sample: int | str = 0,
    ) -> None:
        self.turns: list[Turn] = []
        self._chat, self._call, self._limits = chat, call, limits
        self._temperature, self._sample = temperature, sample
        self._names = [tool.name for tool in tools]
        self._tools = [tool.offer for tool in tools]

    async def run(self, system: str, instruction: str) -> Ending:
        """A `ModelError`, or what `call` raises besides `Refusal`, passes through: it is no verdict."""
        conversation, limits = Conversation(system, instruction), self._limits
        while len(self.turns) < limits.turns:
            if limits.tokens and sum(turn.usage.total for turn in self.turns) >= limits.tokens:
                return Ending("tokens")
            try:
                reply, trimmed = await self._ask(conversation)
            except ContextOverflow:
                if not self.turns:  # The model never saw the task.
                    raise
                return Ending("context")
            turn = Turn(text=reply.text, usage=reply.usage, trimmed=trimmed)
            self.turns.append(turn)
            if not reply.calls:
                return Ending("tokens") if reply.truncated else Ending("answered", reply.text)
            # Parallel calls run in the order given, so that a replay does the same.
            for call in reply.calls:
                await self._use(call, turn)
            conversation.add(reply, turn.calls)
        return Ending("turns")

    async def _ask(self, conversation: Conversation) -> tuple[Reply, int]:
        trimmed = 0
        while True:
            try:
                return await self._chat.complete(
                    conversation.messages,
                    tools=self._tools,
                    max_tokens=self._limits.reply_tokens,
                    temperature=self._temperature,
                    sample=self._sample,
                ), trimmed
            except ContextOverflow:
                if not (cut := conversation.trim()):
                    raise
                trimmed += cut

    async def _use(self, call: ToolCall, turn: Turn) -> None:
        turn.calls.append(use := screened(call, self._names))
        if use.outcome == "fault" and isinstance(use.arguments, dict):
            try:
                use.outcome, use.result = "ok", await self._call(call.name, use.arguments)
            except Refusal as refusal:
                use.outcome, use.result = "refused", str(refusal)


def screened(call: ToolCall, names: Collection[str]) -> ToolUse:
    """A call that cannot be made gets its outcome and result. Any other is a `fault` until it has run."""
    use = ToolUse(name=call.name, arguments=_parse(call.arguments), outcome="fault", result="")
    if call.name not in names:
        name = call.name[:200]
        use.outcome, use.result = "unknown", f'There is no tool "{name}"; {suggest(name, names)}'
    elif isinstance(use.arguments, str):
        use.outcome, use.result = "malformed", "The arguments are not a JSON object. Send the call again."
    return use


def _parse(text: str) -> dict[str, Any] | str:
    try:
        value = from_json(text.strip() or "{}", allow_inf_nan=False)
    except ValueError:
        return text
    if value is None:
        return {}
    return value if isinstance(value, dict) else text
