"""Task files in Inspect: `inspect eval worldfleet/tasks -T file=tasks.jsonl`. See `docs/harnesses.md`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import inspect_ai
from anyio import to_thread
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, GenerateConfig, ResponseSchema, get_model
from inspect_ai.scorer import Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, generate, solver
from inspect_ai.tool import ToolDef, ToolError, ToolParams
from inspect_ai.util import json_schema

from worldfleet.arena.seat import Seat
from worldfleet.arena.worlds import Worlds, task_file
from worldfleet.formats.errors import BadInput, Refusal
from worldfleet.formats.task import Task, read_tasks
from worldfleet.llm import judge
from worldfleet.llm.react import Function, Limits
from worldfleet.tasks.episode import TaskEpisode, start

_CALLS = "worldfleet:calls"
"""Where a sample's store keeps its calls. The scorer makes them again, so a log can be scored again too."""


@inspect_ai.task
def tasks(file: str, workspace: str = ".", max_turns: int = Limits.turns) -> inspect_ai.Task:
    """The tasks of a file, or of an exported set. A sample holds only what an agent may see."""
    file, workspace = str(task_file(Path(str(file))).absolute()), str(Path(str(workspace)).absolute())
    found = read_tasks(file)
    Worlds(Path(workspace), Path(file).parent).check(found)
    facts = {"world", "kind", "difficulty"}
    samples = [Sample(one.instruction, id=one.id, metadata=one.model_dump(include=facts)) for one in found]
    return inspect_ai.Task(
        dataset=MemoryDataset(samples, name=Path(file).stem, location=file),
        setup=episode(file, workspace),
        solver=generate(),
        scorer=checks(file, workspace),
        turn_limit=max_turns,
        fail_on_error=False,
    )


@solver
def episode(file: str, workspace: str) -> Solver:
    """Starts the sample's episode, and gives any solver after it the instructions and the tools."""
    begin = _beginner(file, workspace)

    async def solve(state: TaskState, _: Generate) -> TaskState:
        _episode, seat = begin(state)
        state.store.set(_CALLS, [])
        state.messages.insert(0, ChatMessageSystem(content=seat.system))
        state.tools = [_tool(function, seat, state).as_tool() for function in seat.functions()]
        return state

    return solve


@scorer(metrics=[accuracy(), stderr()])
def checks(file: str, workspace: str = ".") -> Scorer:
    """The task's reward. A rubric is graded by the model in the role `grader`."""
    begin = _beginner(file, workspace)

    async def score(state: TaskState, _: Target) -> Score:
        (played, seat), calls, output = begin(state), state.store.get(_CALLS), state.output
        if not calls and output.choices and output.stop_reason == "model_length":
            raise BadInput("the task does not fit the model's context", "use a model with a longer one")
        for name, arguments in calls:
            with suppress(Refusal):
                await to_thread.run_sync(seat.call, name, arguments)
        answer = output.completion if output.choices and output.stop_reason == "stop" else ""
        verdict = await _verdict(played.task, answer) if played.task.checks.rubric and answer else None
        result = played.score(answer, judge=verdict and (lambda *_: verdict))
        missed = [f"{check.name}: {check.explanation}" for check in result.checks if not check.passed]
        return Score(
            value=result.reward,
            answer=answer,
            explanation="\n".join(missed) or "Every check is met.",
            metadata={"checks": [asdict(check) for check in result.checks]},
        )

    return score


def _beginner(file: str, workspace: str) -> Callable[[TaskState], tuple[TaskEpisode, Seat]]:
    path = task_file(Path(file))
    by_id, worlds = {task.id: task for task in read_tasks(path)}, Worlds(Path(workspace), path.parent)

    def begin(state: TaskState) -> tuple[TaskEpisode, Seat]:
        world = worlds.of(task := by_id[str(state.sample_id)])
        return (started := start(world, task)), Seat(world, started)

    return begin


def _tool(function: Function, seat: Seat, state: TaskState) -> ToolDef:
    async def call(**kwargs: Any) -> str:
        state.store.set(_CALLS, [*state.store.get(_CALLS), [function.name, kwargs]])
        try:
            return await to_thread.run_sync(seat.call, function.name, kwargs)
        except Refusal as refusal:
            raise ToolError(str(refusal)) from None

    # Inspect needs everything described, and forbids other arguments where a schema is silent.
    parameters = ToolParams.model_validate({"additionalProperties": True, **function.parameters})
    for name, parameter in parameters.properties.items():
        parameter.description = parameter.description or name
    return ToolDef(call, function.name, function.description or function.name, parameters, max_output=0)


async def _verdict(task: Task, answer: str) -> tuple[bool, str]:
    case = judge.case(task.instruction, task.checks.rubric or "", answer)
    output = await get_model(role="grader", required=True).generate(
        [ChatMessageSystem(content=judge.ROLE), ChatMessageUser(content=case)],
        config=GenerateConfig(
            response_schema=ResponseSchema(name="verdict", json_schema=json_schema(judge.Verdict))
        ),
    )
    verdict = judge.Verdict.model_validate_json(output.completion)
    return verdict.passed, verdict.reason
