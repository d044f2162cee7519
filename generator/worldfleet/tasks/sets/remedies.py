"""What the author of a task can do about each reason for which it is rejected."""

from typing import NamedTuple

from worldfleet.tasks.proof.play import Rejected


class Remedy(NamedTuple):
    keys: tuple[str, ...]
    """The first of these that a written task has is to blame."""
    advice: str


_SOLUTION = ("solution", "program", "follow_ups")
_CHECKS = ("required", "scope", "goals", "script", *_SOLUTION)
_ANSWER = ("candidates", "answer", "program")
_DERIVE = "or leave out `required`, `goals` and `scope` to have them derived"

_REMEDIES = {
    "the instruction names a tool": Remedy(("instruction",), "say what is wanted, and not how to do it"),
    "the instruction gives the answer away": Remedy(("instruction",), "ask without saying the answer"),
    "a reference fits several rows": Remedy(("instruction",), "name the row by something only it has"),
    "a needed value is given nowhere": Remedy(
        _SOLUTION, "state the value in the instruction, or first make a call whose result holds it"
    ),
    "the program knows more than the agent": Remedy(
        ("program",), "state that value in the instruction, or take it from the result of a call"
    ),
    "the program gives another answer": Remedy(("answer",), "correct the program, or leave out `answer`"),
    "the script checks nothing": Remedy(
        ("script",), "have it query `world.before` or `world.after`, and refuse what is wrong"
    ),
    "a step is refused": Remedy(_SOLUTION, "correct the step, or arrange what it needs in `setup`"),
    "a tool fails some of its tests": Remedy(
        _SOLUTION, "use another tool, or mend it: see `worldfleet test`"
    ),
    "the solution changes nothing, and there is no answer": Remedy(
        _SOLUTION, "ask for a change, or for an answer"
    ),
    "no result holds the answer": Remedy(
        ("answer",), "read it in a step, or compute it in a `program`; for a yes or no, write true or false"
    ),
    "the solution scores 0": Remedy(
        _CHECKS, "make the solution meet that check; what a policy calls for goes in `follow_ups`"
    ),
    "another solution scores 0": Remedy(("follow_ups",), "correct that way, or allow its changes in `scope`"),
    "the solution scores 0 later, with more reads": Remedy(_CHECKS, "require no value that the clock gives"),
    "another order scores 0": Remedy(_CHECKS, "require no generated key, and nothing that the order decides"),
    "doing nothing scores 1": Remedy(_CHECKS, f"require a change that the task starts without, {_DERIVE}"),
    "a write is not needed": Remedy(_SOLUTION, "remove the step, or add its change to `required`"),
    "a wrong target scores 1": Remedy(_CHECKS, f"name the row in `required`, {_DERIVE}"),
    "a wrong value scores 1": Remedy(_CHECKS, f"add the value to `required`, {_DERIVE}"),
    "an unrelated write scores 1": Remedy(("scope", *_CHECKS), "narrow `scope`, with `key` or `values`"),
    "acting on every candidate scores 1": Remedy(("scope", *_CHECKS), "narrow `scope`, with `key` or `most`"),
    "the answer has no rival": Remedy(
        _ANSWER, "give `candidates`: the wrong answers that are likely, or a query for them"
    ),
    "no answer scores 1": Remedy(_ANSWER, "give an `answer` that the agent must reply with"),
    "a wrong answer scores 1": Remedy(_ANSWER, "ask for a value that differs more from the `candidates`"),
    "listing every candidate scores 1": Remedy(_ANSWER, "give `candidates` that differ from the answer"),
    "the answer in a reply scores 0": Remedy(_ANSWER, "ask for one short value, or give a `rubric`"),
    "a second run differs": Remedy(_SOLUTION, "make the solution give the same result on every run"),
}


def remedy_for(rejected: Rejected) -> Remedy:
    """Its advice is empty where the rejection carries its own."""
    return _REMEDIES.get(rejected.reason, Remedy((), ""))


def explained(rejected: Rejected) -> str:
    return "; ".join(filter(None, [str(rejected), remedy_for(rejected).advice]))
