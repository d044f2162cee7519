"""Learns how results and refusals look."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from worldfleet.authors.recorded.examples import Example, View, hits, view_of
from worldfleet.authors.recorded.sources import Sources, result_sources
from worldfleet.authors.recorded.synthesis import Synthesis
from worldfleet.authors.recorded.trials import Trials
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.formats.errors import Refusal
from worldfleet.formats.results import constant, field, lookups
from worldfleet.formats.spec import ToolSpec
from worldfleet.gate.recorded.replay import Turn
from worldfleet.gate.recorded.replies import same
from worldfleet.runtime.db.cells import as_text
from worldfleet.runtime.shaping.answers import facts_of, usual_text

_SAYINGS = ("message", "detail", "reason", "error", "description", "msg")


def take_wording(trials: Trials, blueprint: Blueprint) -> Blueprint:
    turns, wording = trials.play(blueprint) or [], Wording(trials, blueprint)
    # Twice, so that the first tools too learn from what the others show.
    for tool in [*trials.tools.values()] * 2:
        wording.results(tool, turns)
    wording.refusals(turns)
    return blueprint


class Wording:
    def __init__(self, trials: Trials, blueprint: Blueprint) -> None:
        self._blueprint = blueprint
        self._synthesis = Synthesis([reply.exchange.arguments for reply in trials.replies])
        self._views: dict[int, View] = {}

    def results(self, tool: ToolSpec, turns: Sequence[Turn]) -> None:
        plan = self._blueprint.tools[tool.name]
        own = [one for one in turns if one.tool == tool.name and one.result]
        own = [one for one in own if not one.reply.refused]
        for value, case in plan.cases.items():
            self._results(tool, case, [one for one in own if as_text(one.args.get(plan.by or "")) == value])
        self._results(tool, plan, own)

    def _results(self, tool: ToolSpec, plan: Plan, turns: list[Turn]) -> None:
        turns = _explicable(turns, plan.table or "") if plan.op == "list" else turns
        if not turns or plan.table not in self._blueprint.tables:
            return
        sources = result_sources(self._blueprint.tables, plan, [(one.raw, one.args) for one in turns])
        values = [Example(self._view(one), one.reply.value) for one in turns]
        learned = self._synthesis.template(values, sources)
        # A read that shows none of what it reads would be a canned answer.
        canned = plan.op in ("get", "list") and not shows_rows(learned)
        if canned or hits(learned, values) < hits(plan.result or "{.}", values):
            return
        plan.result, replies = learned, [one.reply for one in turns]
        if all(same(reply.text, usual_text(reply.value, tool.output_schema)) for reply in replies):
            return
        for name in filter(str.isidentifier, replies[0].data if isinstance(replies[0].data, dict) else ()):
            if all(isinstance(one.data, dict) and same(one.text, one.data.get(name)) for one in replies):
                plan.text = f"{{$result.{name}}}"
                return
        text = self._synthesis.template([Example(self._view(one), one.reply.text) for one in turns], sources)
        plan.text = text if shows_rows(text) or not shows_rows(learned) else None

    def refusals(self, turns: Sequence[Turn]) -> None:
        blueprint = self._blueprint
        real = [one.reply for one in turns if one.reply.refused and one.reply.exchange.result]
        if not real:
            return
        # A server whose tools refuse quietly still has its framework mark bad arguments as errors.
        quiet = [reply for reply in real if not reply.is_error]
        blueprint.refusals_are_errors = 3 * len(quiet) < len(real)
        real = [reply for reply in real if reply.is_error == blueprint.refusals_are_errors]
        if (usual := _any_refusal([reply.text for reply in real])) != "{message}":
            blueprint.refusals["any"] = usual
        kinds: defaultdict[str, defaultdict[str, list[Turn]]] = defaultdict(lambda: defaultdict(list))
        for turn in turns:
            if isinstance(turn.raw, Refusal) and turn.raw.kind != "any" and self._answers_alike(turn):
                kinds[turn.raw.kind][turn.tool].append(turn)
        for kind, by_tool in sorted(kinds.items()):
            self._kind(kind, by_tool)

    def _answers_alike(self, turn: Turn) -> bool:
        """A read that finds nothing may say so in a way that does not sound like a refusal."""
        reply = turn.reply
        meant = reply.refused or (self._blueprint.tools[turn.tool].op == "get" and turn.raw.kind == "rule")
        return bool(meant and reply.exchange.result and reply.is_error == self._blueprint.refusals_are_errors)

    def _kind(self, kind: str, by_tool: dict[str, list[Turn]]) -> None:
        tables = self._blueprint.tables
        examples = {
            tool: [Example(self._view(one), one.reply.text) for one in own] for tool, own in by_tool.items()
        }
        shared = None
        if kind != "rule":
            rivals = [self._synthesis.template(own, Sources(tables, ["given"])) for own in examples.values()]
            shared = max(
                rivals, key=lambda rival: sum(hits(rival, own) == len(own) for own in examples.values())
            )
            self._blueprint.refusals[kind] = shared
        for tool, own in examples.items():
            plan, sources = self._blueprint.tools[tool], Sources(tables, ["given"])
            sources.add_arguments(plan, [one.args for one in by_tool[tool]])
            if hits(shared, own) < len(own):
                plan.refusals[kind] = self._synthesis.template(own, sources)

    def _view(self, turn: Turn) -> View:
        if id(turn) not in self._views:
            value = turn.raw if turn.result else facts_of(turn.raw)
            self._views[id(turn)] = view_of(self._blueprint.tables, turn.state, value, turn.args)
        return self._views[id(turn)]


def _explicable(turns: list[Turn], table: str) -> list[Turn]:
    """Where the twin lists nothing and the real server says much, that is rows which the twin never met."""
    sizes = {id(turn): len(str(turn.reply.value)) for turn in turns}
    least = min((sizes[id(turn)] for turn in turns if turn.raw.get(table)), default=None)
    sure = [turn for turn in turns if turn.raw.get(table) or least is None or sizes[id(turn)] < least]
    return [turn for turn in sure if turn.raw.get(table) or not _has_lines(turn.reply.value)]


def _has_lines(value: Any) -> bool:
    return isinstance(value, str) and value.strip().count("\n") > 1


def shows_rows(template: Any) -> bool:
    """Whether it gives more of what a function returns than a count."""
    counts = (("total",), ("has_more",), ("next_cursor",))
    own = (one for one in lookups(template) if one.steps[:1] != ("$args",) and one.steps not in counts)
    return any(("count", "") not in one.filters for one in own)


def _any_refusal(texts: list[Any]) -> Any:
    """The frame that the server's refusals share, around the twin's own message."""
    objects = [text for text in texts if isinstance(text, dict)]
    if 2 * len(objects) <= len(texts):
        lead, colon, _ = str(texts[0]).partition(": ")
        framed = colon and " " not in lead and all(str(text).startswith(lead + colon) for text in texts)
        return f"{constant(lead + colon) if framed else ''}{{message}}"
    names = [name for name in objects[0] if all(name in one for one in objects)]
    saying = next((name for name in _SAYINGS if name in names), "message")
    frame: dict[str, Any] = {}
    for name in dict.fromkeys([*names, saying]):
        values = [one.get(name) for one in objects]
        if name == saying:
            frame[name] = _any_refusal(values)
        elif not isinstance(usual := max(values, key=values.count), str):
            frame[field(name)] = constant(usual)
        elif name in ("status", "error", "type"):
            # Its own word would name another kind of refusal.
            frame[name] = usual if usual in ("error", "failed", "failure") else "error"
    return frame
