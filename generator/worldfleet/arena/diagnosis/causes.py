"""The one cause of a failure: what the agent did in place of the first thing that it left undone."""

import re
from collections import Counter

from worldfleet.arena.diagnosis.acts import Act
from worldfleet.arena.diagnosis.calls import Cause, why_miswritten, why_refused
from worldfleet.arena.diagnosis.case import Case
from worldfleet.formats.dialogue import LIMITS
from worldfleet.runtime.wiring import handbook
from worldfleet.tasks.answers import MARK
from worldfleet.tasks.values import shown

_CALL_IN_TEXT = re.compile(r"<[|/]?(tool_call|function)|[\"'](arguments|parameters)[\"']\s*:")


def cause_of(case: Case) -> Cause:
    if step := case.unmet():
        return _wrong_write(case, step) or _stalled(case, step)
    spoiled = [why for name, why in case.missed.items() if name == "scope" or name.startswith("required ")]
    if spoiled and (culprits := case.harmful or case.strays):
        return Cause("damage", culprits[0].name, f"it called {culprits[0].name}; {spoiled[-1]}")
    if spoiled:  # Each call was right, so they came in an order that does something else.
        return Cause("damage" if "scope" in case.missed else "wrong_value", None, spoiled[-1])
    for why in (why for name, why in case.missed.items() if name == "invariants" or name.startswith("goal ")):
        return Cause("missed_follow_up", None, why)
    return _unanswered(case)


def _wrong_write(case: Case, step: Act) -> Cause | None:
    own = [act for act in reversed(case.strays) if act.name == step.name and _is_for(case, act, step)]
    if own:
        return why_miswritten(case, min(own, key=lambda act: len(step.differences(act))), step)
    tries = [act for act in case.acts if not act.ok and act.name == step.name and _is_for(case, act, step)]
    if tries and (cause := why_refused(case, tries[-1], step)):
        return cause
    for act in (act for act in case.strays if case.overused(act.name) and act.name != step.name):
        return _instead(act, step)
    return None


def _is_for(case: Case, act: Act, step: Act) -> bool:
    """Whether no other step of the solution is more like the call."""
    return len(step.differences(act)) == len((_nearest(case, act) or step).differences(act))


def _nearest(case: Case, act: Act) -> Act | None:
    alike = (step for step in case.steps if step.name == act.name)
    return min(alike, key=lambda step: len(step.differences(act)), default=None)


def _instead(act: Act, step: Act) -> Cause:
    unknown = "" if act.tool else ", which is no tool,"
    return Cause("wrong_tool", step.name, f"it called {act.name}{unknown} where {step.name} was needed")


def _stalled(case: Case, step: Act) -> Cause:
    """For a step that the agent never really tried."""
    needed = case.first_needed(step)
    if cause := _stuck(case, step, needed) or _cut_short(case, needed):
        return cause
    if not case.acts:
        lone = needed.name if len({one.name for one in case.steps}) == 1 else None
        return Cause("gave_up", lone, f"it made no call, {_reply(case)}")
    detours = [] if needed.writes else case.aimless
    for act in reversed(detours):
        if act.ok and not act.writes and (read := _nearest(case, act)) and case.lacks_what(read):
            what = f"it called {act.name} with {shown(act.use.arguments)}, which did not show what it needed"
            return Cause("failed_lookup", act.name, what)
    if step.writes and case.owes_follow_up and not case.serves(step):
        why = next(why for name, why in case.missed.items() if name.startswith("goal "))
        return Cause("missed_follow_up", step.name, f"it did not follow up with {step.name}: {why}")
    after = case.steps if case.task.program else case.steps[case.steps.index(step) :]
    if step.writes and any(one.writes and case.did(one) for one in after):
        return Cause("skipped_step", step.name, f"it went on without {step.name} {shown(step.use.arguments)}")
    for act in detours:
        if act.tool and act.tool.service != handbook.NAME and not _nearest(case, act):
            return _instead(act, needed)
    return Cause("gave_up", needed.name, f"it stopped short of {needed.name}, {_reply(case)}")


def _stuck(case: Case, step: Act, needed: Act) -> Cause | None:
    """A call that failed, after which the agent made no headway."""
    for at, act in reversed(list(enumerate(case.aimless))):
        if act.ok or any(later.ok and later.name == act.name for later in case.aimless[at:]):
            continue
        nearest = _nearest(case, act)
        if act.tool is None or (act.writes and not nearest):
            return _instead(act, step if act.tool and step.writes else needed)
        if cause := why_refused(case, act, nearest):
            return cause
    return None


def _cut_short(case: Case, needed: Act | None) -> Cause | None:
    """A last reply that was meant as a call, or a limit."""
    turns, tool = case.trajectory.turns, needed.name if needed and case.acts else None
    if (
        turns
        and not turns[-1].calls
        and case.trajectory.stop == "answered"
        and _CALL_IN_TEXT.search(turns[-1].text)
    ):
        return Cause("malformed_call", tool, f"it wrote a call as plain text: {shown(turns[-1].text)}")
    if not (limit := LIMITS.get(case.trajectory.stop)):
        return None
    calls = Counter((act.name, shown(act.use.arguments)) for act in case.acts)
    for (name, arguments), times in calls.most_common(1):
        if times > 1:
            return Cause("ran_out", tool, f"it {limit}, after calling {name} with {arguments} {times} times")
    return Cause("ran_out", tool, f"it {limit} before {needed.name if needed else 'it answered'}")


def _unanswered(case: Case) -> Cause:
    """The state is right, and the answer is not."""
    answer, why = case.task.answer, next(iter(case.missed.values()), "")
    reads = [step for step in case.steps if not step.writes]
    holders = [step for step in reads if isinstance(answer, str) and step.shows(answer)]
    source = (holders or reads)[-1] if reads else None
    is_informed = (
        any(act.shows(answer) for act in case.acts) if holders else not source or case.called(source)
    )
    if source and not is_informed:
        cause = _stalled(case, source)
        if cause.kind == "gave_up" and MARK.search(str(case.trajectory.answer)):
            return Cause("wrong_answer", cause.tool, f"it answered without reading {source.name}: {why}")
        return cause
    return _cut_short(case, None) or Cause("wrong_answer", source.name if source else None, why)


def _reply(case: Case) -> str:
    answer = case.trajectory.answer
    return "and said nothing" if answer in (None, "") else f"and replied {shown(answer)}"
