"""What to make more of: as guidelines for people, and as an aim for synthesis."""

from collections.abc import Iterator

from worldfleet.formats.diagnosis import Diagnosis, Guideline, Weakness
from worldfleet.tasks.synthesis.aims import TRAITS, Aim, Trait, Want

EXERCISED_BY: dict[str, Trait] = {
    "wrong_tool": "rivals",
    "malformed_call": "values",
    "invented_id": "lookup",
    "wrong_record": "indirect",
    "wrong_value": "values",
    "failed_lookup": "lookup",
    "skipped_step": "steps",
    "missed_follow_up": "follow_up",
    "damage": "existing",
    "wrong_answer": "question",
    "no_retry": "faults",
    "gave_up": "steps",
    "ran_out": "lookup",
}
_KINDS, _TOOLS = 5, 3


def guidelines(kinds: list[Weakness], tools: list[Weakness], worlds: list[Weakness]) -> Iterator[Guideline]:
    for kind in kinds[:_KINDS]:
        blamed = [tool.name for tool in tools if kind.name in tool.kinds][:_TOOLS]
        using = f", and that need {' or '.join(blamed)}" if blamed else ""
        text = f"Against {kind.name}, write tasks that {TRAITS[EXERCISED_BY[kind.name]]}{using}."
        yield Guideline(text=text, by="rules", tasks=[one.task for one in kind.examples])
    if len(worlds) > 1:
        text = f"Write most of them on {worlds[0].name}, and complexify it."
        yield Guideline(text=text, by="rules", tasks=[one.task for one in worlds[0].examples])


def aim_of(diagnosis: Diagnosis) -> Aim:
    """Each kind of failure by its weight, and within it, each tool by its own."""
    wants = []
    for kind in (one for one in diagnosis.kinds if one.name in EXERCISED_BY):
        counts = [
            (tool, n) for tool in diagnosis.tools for name, n in tool.kinds.items() if name == kind.name
        ]
        tools = {tool.name: tool.weight * n / tool.failed for tool, n in counts if n > 0}
        untied = max(1 - sum(n for _, n in counts) / kind.failed, 0)
        wants.append(Want(EXERCISED_BY[kind.name], kind.weight, tools, untied))
    return tuple(wants)
