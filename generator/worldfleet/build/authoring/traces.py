"""Construction traces, as conversations for fine-tuning."""

from collections.abc import Iterator, Sequence
from typing import Any

from worldfleet.formats.construction import Construction
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.workspace import Workspace

VERSION = 1


def read_traces(workspace: Workspace, names: Sequence[str] = ()) -> list[Construction]:
    """The ended ones, oldest first under each name, and then the open drafts."""
    ended = sorted(workspace.state.glob("traces/*.json"), key=lambda path: (len(path.name), path.name))
    traces = [Construction.read(path) for path in (*ended, *sorted(workspace.state.glob("drafts/*.json")))]
    if not (known := dict.fromkeys(trace.name for trace in traces if trace.attempts)):
        hint = "they come from `worldfleet generate --author model` and `worldfleet author`"
        raise BadInput(f"{workspace.root}: holds no construction traces", hint)
    for name in names:
        if name not in known:
            raise BadInput(f'{workspace.root}: holds no trace of "{name}"', suggest(name, known))
    return sorted((trace for trace in traces if not names or trace.name in names), key=lambda one: one.name)


def conversations(trace: Construction, *, everything: bool) -> Iterator[dict[str, Any]]:
    """One for each accepted answer of a job that succeeded; or for every attempt, with how it fared."""
    rounds: dict[str, int] = {}
    for attempt in trace.attempts:
        rounds[attempt.step] = rounds.get(attempt.step, 0) + 1
        messages = [
            {"role": "system", "content": attempt.guide},
            {"role": "user", "content": attempt.prompt},
            {"role": "assistant", "content": attempt.reply},
        ]
        if everything or (attempt.accepted and trace.outcome == "succeeded"):
            yield {
                "version": VERSION,
                "messages": messages,
                **trace.model_dump(include={"kind", "name", "outcome"}),
                **attempt.model_dump(include={"step", "author", "accepted", "findings"}),
                "round": rounds[attempt.step],
            }
