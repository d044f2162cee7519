"""A transition as a question to a model, and as a conversation to train one on."""

from typing import Any

from worldfleet.formats.documents import compact
from worldfleet.formats.transitions import Transition

ROLE = """You simulate a software service. Predict what one call of one of its tools does.
You get the tool, the time, the rows that matter to the call among others, oldest first, and the arguments.
A row leaves out its empty columns. A table's aliases name its first row.
Reply with only JSON: {"refused": BOOLEAN, "result": JSON, "changes": [CHANGE, ...]}
"result" is what the tool answers, or the reason for which it refuses. A refused call changes nothing.
Each changed row is one CHANGE:
{"table": NAME, "op": "insert", "values": {each column that is not empty}}
{"table": NAME, "op": "update", "key": KEY, "values": {each column that changes}}
{"table": NAME, "op": "delete", "key": KEY}
Make up new ids and timestamps."""


def question(transition: Transition) -> list[dict[str, Any]]:
    shown = {"service", "tool", "description", "parameters", "state", "arguments"}
    asked = compact(transition.model_dump(include=shown, exclude_defaults=True))
    return [{"role": "system", "content": ROLE}, {"role": "user", "content": asked}]


def conversation(transition: Transition) -> dict[str, Any]:
    reply = {"role": "assistant", "content": compact(transition.outcome.model_dump(exclude_defaults=True))}
    about = transition.model_dump(include={"id", "world", "service", "tool"})
    return {"version": transition.version, "messages": [*question(transition), reply], **about}
