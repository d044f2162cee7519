"""Between a conversation and a model's tokens.

A conversation only ever grows: a prompt, a reply, what follows it, another reply. Each part is tokenized
once, and a sampled reply never, since a template may rewrite earlier turns and a text has many tokenizations.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

from jinja2 import TemplateError

from worldfleet.arena.training.dialects import Native, Offers, Plain, Reading, Tagged
from worldfleet.formats.errors import BadInput
from worldfleet.formats.examples import Example
from worldfleet.llm.replies import Message, without_thought

_BREAK = "\U0002a6d6"
"""Stands where no token may span. It is printable, since some templates escape whatever is not."""
_MARK = "mark5f0c1e"
_ASKED = {"role": "user", "content": "Go on."}
_BARE = (
    "{{ bos_token or '' }}{% for m in messages %}{{ m.role }}:\n{{ m.content }}"
    "{{ eos_token if m.role == 'assistant' else '' }}\n\n{% endfor %}"
    "{% if add_generation_prompt %}assistant:\n{% endif %}"
)


class ChatFormat:
    def __init__(self, tokenizer: Any, eos: int | Sequence[int] | None = None) -> None:
        self.tokenizer = tokenizer
        self._template = None if tokenizer.chat_template else _BARE
        added = {token.content: token.special for token in tokenizer.added_tokens_decoder.values()}
        markup = [text for text, is_special in added.items() if text[1:] and (is_special or text[0] in "<[")]
        self._markup = re.compile("|".join(map(re.escape, markup)) or "(?!)")
        self._has_system = _MARK in self._probe([{"role": "system", "content": _MARK}, _ASKED])
        self.dialect = self._choose_dialect()
        closing = self._probe([_ASKED, {"role": "assistant", "content": _MARK}]).partition(_MARK)[2]
        own = [token for token in self._encode(closing) if tokenizer.decode(token) in markup][-1:]
        ends = [*own, tokenizer.eos_token_id, *([eos] if isinstance(eos, int) else eos or ())]
        self.stops = list(dict.fromkeys(token for token in ends if token is not None))
        """The tokens that end a reply."""
        if not self.stops:
            raise BadInput("the model has no token that ends a reply", "set its tokenizer's eos_token")

    def prompt(self, messages: Sequence[Message], tools: Offers) -> list[int]:
        return self._encode(self._render(messages, tools, asks=True))

    def following(self, messages: Sequence[Message]) -> list[int]:
        """What comes between one reply's last token and the next's first: results, or the user's words."""
        reply: Message = {"role": "assistant", "content": _MARK}
        if messages and (first := messages[0])["role"] == "tool":
            function = {"name": first["name"], "arguments": {"mark": _MARK}}
            call = {"id": first["tool_call_id"], "type": "function", "function": function}
            reply = {"role": "assistant", "content": "", "tool_calls": [call]}
        rest = self._encode(self._render([_ASKED, reply, *messages], [], asks=True).partition(_MARK)[2])
        return rest[self._length_of_reply(rest) or 0 :]

    def read(self, before: Sequence[int], reply: Sequence[int], tools: Offers) -> Reading:
        """`reply` ends with a stop."""
        text, calls = self.dialect.read(self.words(reply[:-1]), before, reply, tools)
        return without_thought(text), calls

    def words(self, tokens: Sequence[int]) -> str:
        return without_thought(self.tokenizer.decode(tokens))

    def example(self, example: Example) -> tuple[list[int], list[bool]]:
        """Its tokens as a rollout would have them, and which of them are the assistant's."""
        messages, tools = _messages(example), [tool.model_dump() for tool in example.tools]
        ids: list[int] = []
        own: list[bool] = []
        between: list[Message] = []
        for is_reply, run in groupby(messages, lambda message: message["role"] == "assistant"):
            if not is_reply:
                between = list(run)
                continue
            for message in run:
                given = self.following(between) if ids else self.prompt(between, tools)
                reply, between = self._reply(message), []
                ids += given + reply
                own += [False] * len(given) + [True] * len(reply)
        return ids, own

    def _reply(self, message: Message) -> list[int]:
        whole, asked = self._render([_ASKED, message], [], asks=False), self._render([_ASKED], [], asks=True)
        ids = self._encode(whole[shared(whole, asked) :])
        length = self._length_of_reply(ids)
        return ids[:length] if length else [*ids, self.stops[0]]

    def _length_of_reply(self, ids: Sequence[int]) -> int | None:
        return next((at for at, token in enumerate(ids, 1) if token in self.stops), None)

    def _choose_dialect(self) -> Native | Tagged | Plain:
        function = {
            "name": _MARK,
            "description": "Marks.",
            "parameters": {"type": "object", "properties": {}},
        }
        shown = self._probe([_ASKED], [{"type": "function", "function": function}])
        if _MARK not in shown:
            return Plain()
        from trl.chat_template_utils import add_response_schema, supports_tool_calling

        if supports_tool_calling(self.tokenizer):
            with suppress(ValueError):  # TRL does not know the template.
                if not getattr(self.tokenizer, "response_template", None):
                    add_response_schema(self.tokenizer)
                return Native(self.tokenizer)
        return Tagged() if "<tool_call>" in shown else Plain()

    def _probe(self, messages: Sequence[Message], tools: Offers = ()) -> str:
        try:
            return self._apply(messages, tools, asks=False)
        except TemplateError:
            return ""

    def _render(self, messages: Sequence[Message], tools: Offers, *, asks: bool) -> str:
        adapted, tools = self.dialect.adapt(self._defused(messages), self._defused(tools))
        if adapted[0]["role"] == "system" and not self._has_system:
            system, first, *rest = adapted
            adapted = [first | {"content": f"{system['content']}\n\n{first['content']}"}, *rest]
        try:
            return self._apply(adapted, tools, asks=asks)
        except TemplateError as error:
            raise BadInput(f"the model's chat template refuses it: {error}") from None

    def _apply(self, messages: Sequence[Message], tools: Offers, *, asks: bool) -> str:
        text: str = self.tokenizer.apply_chat_template(
            list(messages),
            tools=list(tools) or None,
            chat_template=self._template,
            add_generation_prompt=asks,
            tokenize=False,
            enable_thinking=False,
        )
        return text

    def _defused(self, value: Any) -> Any:
        """With breaks inside whatever reads as one of the model's own tokens, so that it stays text."""
        match value:
            case str():
                return self._markup.sub(
                    lambda found: _BREAK.join(found[0]), value.encode(errors="replace").decode()
                )
            case dict():
                return {self._defused(key): self._defused(part) for key, part in value.items()}
            case list() | tuple():
                return [self._defused(part) for part in value]
        return value

    def _encode(self, text: str) -> list[int]:
        pieces = self.tokenizer(text.split(_BREAK), add_special_tokens=False, verbose=False)["input_ids"]
        return [token for piece in pieces for token in piece]


def shared(one: Sequence[object], other: Sequence[object]) -> int:
    """The length of the beginning that they have in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (mine, theirs) in pairs if mine != theirs), min(len(one), len(other)))


def _messages(example: Example) -> list[Message]:
    """As templates take them: with text, and with each result under its tool's name."""
    messages: list[Message] = []
    names: dict[str, str] = {}
    for said in example.messages:
        message = {"content": ""} | said.model_dump(exclude_none=True)
        names |= {call.id: call.function.name for call in said.tool_calls or ()}
        if not said.tool_calls:
            message.pop("tool_calls", None)
        if said.role == "tool":
            key = said.tool_call_id or next(reversed(names), "")
            message |= {"tool_call_id": key, "name": names.get(key, "")}
        messages.append(message)
    return messages
