"""What holds of every spec."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from tests.authors.rules.odd_specs import ODD, odd_spec
from tests.authors.rules.twins import spec, world_of

from worldfleet.authors.emit import emit
from worldfleet.authors.rules import infer
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.errors import BadInput
from worldfleet.formats.spec import Spec, ToolSpec
from worldfleet.formats.yaml_text import parse_yaml
from worldfleet.harvest.files import read_spec

PRINT_BLUEPRINTS = """
from tests.authors.rules.odd_specs import odd_spec
from tests.authors.rules.test_any_spec import TOWN, infer, spec

for described in [spec(TOWN), *map(odd_spec, range(80))]:
    if described.tools:
        print(ascii(infer(described).model_dump()))
"""
TOWN = """
    create_user {name!, email!, role: admin|guest} Create a user.
    get_person {id!: string An id, email or "me"} Get a person.
    list_members {guild_id!, page: integer} List the members of a guild.
    add_guild_member {guild_id!, user_id!} Add a member to a guild.
    manage_guilds {action!: create|list|archive|delete, guild_id, name, tags: [string]} Manage guilds.
    create_repair_ticket {guild_id!, title!, assignee_id, due_date} Create a repair ticket.
    list_tickets {status: open|closed, due_before, sort, q} List tickets.
    close_issue {guild_id!, issue_number!: integer} Close an issue.
    search {query!} Search users, guilds and tickets.
"""


def assert_accounts_for_every_tool(described, blueprint):
    assert list(blueprint.tools) == [tool.name for tool in described.tools]
    assert all(plan.reason for plan in blueprint.tools.values() if plan.op == "none")


@pytest.mark.parametrize("word", ODD, ids=lambda word: ascii(word[:8]))
def test_any_word_as_a_noun_and_a_field_gives_tools_that_compile(word):
    takes = {"create": ["name", word], "get": [f"{word}_id"], "update": [f"{word}_id", word], "list": [word]}
    tools = [
        ToolSpec(
            name=f"{verb}_{word}",
            input_schema={
                "type": "object",
                "properties": {name: {"type": "string"} for name in names},
                "required": [] if verb == "list" else names[:1],
            },
        )
        for verb, names in takes.items()
    ]
    described = Spec(name="odd", tools=tools)
    world = world_of(described, infer(described), rows=2, tests=True)
    with world.episode():
        assert world.broken == {}


def test_inferring_leaves_the_spec_as_it_was():
    described = spec(TOWN)
    assert infer(described) == infer(described)
    assert described == spec(TOWN)


def test_a_blueprint_does_not_depend_on_the_hash_seed():
    first, *others = (
        subprocess.run(
            [sys.executable, "-c", PRINT_BLUEPRINTS],
            cwd=Path(__file__).parents[3],
            env={**os.environ, "PYTHONHASHSEED": seed},
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout.splitlines()
        for seed in ("1", "2", "3")
    )
    assert len(first) > 60
    assert others == [first, first]


def test_every_sixth_spec_of_the_corpus_infers(corpus):
    inferred = 0
    for path in sorted((corpus / "mcp").glob("*.json"))[::6]:
        try:
            described = read_spec(path)
        except BadInput:
            continue
        assert_accounts_for_every_tool(described, infer(described))
        inferred += 1
    assert inferred > 50


def test_a_spec_with_no_tools_has_an_empty_blueprint():
    assert infer(Spec(name="empty", tools=[])) == Blueprint()


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_an_odd_spec_gives_a_blueprint_that_emits(first):
    modelled = 0
    for seed in range(first, first + 50):
        described = odd_spec(seed)
        try:
            blueprint = infer(described)
            assert_accounts_for_every_tool(described, blueprint)
            assert Blueprint.model_validate(parse_yaml(blueprint.to_yaml())) == blueprint
            emit(described, blueprint, seed=0, rows=2)
        except Exception as error:
            error.add_note(f"odd_spec({seed})")
            raise
        modelled += sum(plan.op != "none" for plan in blueprint.tools.values())
    assert modelled > 20, "the specs are too odd to reach the later passes"


@pytest.mark.parametrize("seed", [85, 285, 221, 1130, 177])
def test_an_odd_spec_with_wordless_parameters_or_a_reserved_table_name_emits(seed):
    described = odd_spec(seed)
    emit(described, infer(described), seed=0, rows=2)
