"""Takes those of a model's test cases that are well made. Once taken, a case never changes."""

from collections.abc import Sequence

from worldfleet.authors.model.answers import Tests
from worldfleet.authors.model.replies import validated
from worldfleet.authors.model.vetting import FEWEST_CASES, Vet, too_few
from worldfleet.build.authoring.work import Work
from worldfleet.formats.cases import Case
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.gate.suites import read_suites

_MOST_CASES, _MOST_STEPS = 8, 30


def helpers_of(work: Work, tools: Sequence[str]) -> list[str]:
    """The other tools that their cases may call: not those whose code is left to another step."""
    usable = (name for name, tool in work.verdicts.items() if tool.kept and name not in work.intents)
    return [name for name in usable if name not in tools]


def take_cases(work: Work, tools: Sequence[str], answer: Tests) -> tuple[Work, list[str]]:
    callable_ = [*tools, *helpers_of(work, tools)]
    vet = Vet(work.draft(), [tool for tool in tools if tool in work.intents], callable_)
    cases = {tool: list(own) for tool, own in work.cases.items()}
    findings = []
    for tool, given in answer.cases.items():
        if tool not in callable_:
            findings.append(f'not taken: cases: "{tool[:80]}" is not tested here; {suggest(tool, tools)}')
            continue
        own = cases.setdefault(tool, [])
        for number, data in enumerate(given):
            try:
                case = _case(work, data, f"cases.{tool}.{number}")
            except BadInput as error:
                findings.append(f"not taken: {error.line}")
                continue
            if len(own) >= _MOST_CASES or any(one.name == case.name for one in own):
                continue
            if fault := vet.fault(tool, case):
                findings.append(f'not taken: {tool}: "{case.name}": {fault}')
            else:
                own.append(case)
    after = work.but(cases={tool: own for tool, own in cases.items() if own})
    written = independent_cases(after)
    findings += [
        f"{tool}: has {len(written[tool])} cases; it needs {FEWEST_CASES}, and half must call it with success"
        for tool in tools
        if tool in work.intents and too_few(tool, written[tool])
    ]
    if not findings and not any(written[tool] for tool in tools):
        findings.append("there is no case for any of these tools; write at least one")
    return after.gated(), findings


def independent_cases(work: Work) -> dict[str, list[Case]]:
    """Each tool's cases that do not follow from its plan."""
    suites = read_suites(work.draft())
    return {
        tool.name: [case for case in suites[tool.name].cases if case.origin == "independent"]
        for tool in work.spec.tools
    }


def _case(work: Work, data: object, place: str) -> Case:
    case = validated(Case, data, place)
    if len(case.steps) > _MOST_STEPS:
        raise BadInput(f"{place}: has over {_MOST_STEPS} steps", "split it")
    # The brief says what functions give, and a template may show a client something else.
    plans = [work.blueprint.tools[step.call] for step in case.steps if step.call in work.blueprint.tools]
    raw = any(one.result is not None for plan in plans for one in (plan, *plan.cases.values()))
    # As it will be read from its file, which cannot tell `result: null` from no `result`.
    steps = case.model_dump(exclude_defaults=True)["steps"]
    return Case(name=case.name, steps=steps, raw=raw)
