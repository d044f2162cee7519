"""Torch is imported only within fixtures and tests, so that these files load without the extra."""

import shutil

import pytest
from tests.arena.chores import digest_of, note

from worldfleet.arena.seat import Seat
from worldfleet.build import loading
from worldfleet.formats.task import write_tasks
from worldfleet.tasks.episode import start

VIEW = {"tools": {"notes": ["create_note"]}}
TITLES = "alpha", "beta", "crash"


@pytest.fixture(scope="session")
def brittle(gated_office, tmp_path_factory):
    """The office, with tasks to add `alpha` and `beta`. Adding `crash` crashes the tool."""
    root = shutil.copytree(gated_office, tmp_path_factory.mktemp("brittle") / "office")
    code, start = root / "servers/notes/tools.py", "def create_note(db, args):\n"
    code.write_text(code.read_text().replace(start, start + '    1 / (args.get("title") != "crash")\n'))
    digest = digest_of(root)
    write_tasks(root / "tasks.jsonl", [note(title, digest, view=VIEW) for title in TITLES[:2]])
    return root


@pytest.fixture(scope="session")
def tasks(brittle):
    return brittle / "tasks.jsonl"


@pytest.fixture(scope="session")
def gambler(brittle, tasks, tmp_path_factory):
    """A model that adds a note with any of the titles, whatever it is asked.

    It spells the title letter by letter, which is not how its tokenizer would.
    """
    from tests.arena.training.tiny import random_model, teach, tokenizer_of

    from worldfleet.arena.training.chat_format import ChatFormat
    from worldfleet.formats.task import read_tasks

    world, found = loading.load("office", workspace=brittle), read_tasks(tasks)
    seat = Seat(world, start(world, found[0]))
    tools = [function.offer for function in seat.functions()]

    def prompt(chat, task):
        system = {"role": "system", "content": seat.system}
        return chat.prompt([system, {"role": "user", "content": task.instruction}], tools)

    bare = ChatFormat(tokenizer_of([]))
    call = 'Call: notes__create_note {"title": "'
    texts = [bare.words(prompt(bare, found[0])), "Done.", *(f'{call}{title}"}}' for title in TITLES)]
    chat = ChatFormat(tokenizer := tokenizer_of(texts))
    lessons = []
    for task, title in zip([*found, *found, *found], [*TITLES, *TITLES], strict=True):
        result = seat.call("notes__create_note", {"title": title.replace("crash", "other")})
        seat = Seat(world, start(world, task))
        parts = [
            (prompt(chat, task), False),
            ([token for text in (call, *title, '"}<|im_end|>') for token in tokenizer.encode(text)], True),
            (chat.following([{"role": "tool", "name": "n", "tool_call_id": "1", "content": result}]), False),
            (tokenizer.encode("Done.<|im_end|>"), True),
        ]
        lessons.append(([one for ids, _ in parts for one in ids], [own for ids, own in parts for _ in ids]))
    teach(model := random_model(len(tokenizer)), lessons)
    folder = tmp_path_factory.mktemp("gambler")
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder
