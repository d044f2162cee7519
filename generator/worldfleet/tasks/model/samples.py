"""A small part of a world, for a model to write a task about: calls that worked, and what they gave."""

import json
from collections.abc import Sequence
from typing import Any

from worldfleet.formats.task import Task
from worldfleet.tasks.episode import set_up
from worldfleet.tasks.proof.admit import Prover
from worldfleet.tasks.proof.play import Move, play
from worldfleet.tasks.view import real_steps

_ITEMS, _TEXT, _RESULT = 3, 300, 1500


def moves_of(prover: Prover, example: Task) -> list[Move]:
    records = prover.records.at(set_up(prover.world, example.setup, "the task"))
    return play(records, prover.tools, records.episode, real_steps(example, example.solution)).moves


def calls_text(moves: Sequence[Move]) -> str:
    return "\n".join(
        f"world.call({_json(move.step.service)}, {_json(move.step.tool)}, {_json(move.step.arguments)})\n"
        f"-> {_json(_shortened(move.result.value))[:_RESULT]}"
        for move in moves
    )


def tools_text(moves: Sequence[Move]) -> str:
    lines = []
    for move in moves:
        tool, required = move.tool, move.tool.input_schema.get("required", ())
        parameters = [
            f"{name}{'?' * (name not in required)}: {_type_text(schema)}"
            for name, schema in tool.input_schema["properties"].items()
        ]
        lines.append(f"{tool.service} {tool.name}({', '.join(parameters)}): {tool.description[:_TEXT]}")
    return "\n".join(lines)


def tables_text(prover: Prover, moves: Sequence[Move]) -> str:
    used = {(move.step.service, name) for move in moves for name in move.result.reads | move.result.writes}
    entities = (entity for place, entity in prover.records.entities.items() if place in used)
    return "\n".join(f"{entity.sql}({', '.join(entity.meaning.columns)})" for entity in entities)


def _type_text(schema: Any) -> str:
    schema = schema if isinstance(schema, dict) else {}
    return "|".join(map(_json, schema.get("enum", ()))) or str(schema.get("type", "any"))


def _shortened(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _shortened(part) for name, part in value.items()}
    if isinstance(value, list):
        more = [f"... and {len(value) - _ITEMS} more"] * (len(value) > _ITEMS)
        return [*map(_shortened, value[:_ITEMS]), *more]
    return f"{value[:_TEXT]}..." if isinstance(value, str) and len(value) > _TEXT else value


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
