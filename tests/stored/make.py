"""Writes this release's sample of every stored format, and what it offers: `python -m tests.stored.make`.

Run it once, as a release is cut. A sample stands for what that release's users have, so it is never remade.
"""

import asyncio
import contextlib
import tempfile
import zipfile
from importlib.metadata import version
from pathlib import Path

from mcp import Client
from tests.arena.rounds.town import Pupil, arena
from tests.build.authoring.library import CODE, PLANS, TESTS, TOOLS
from tests.build.sources import append, write_source
from tests.commands import stored_files, succeed
from tests.llm.scripted import Scripted, say
from tests.stored.samples import ARENA
from tests.stored.surface import offered
from tests.studio.research.web import Site, table
from tests.studio.talking import LIBRARY, talking

from worldfleet.build.files import write_files
from worldfleet.formats.training import TRAINING, Point, Recipe, Training
from worldfleet.formats.workspace import Workspace
from worldfleet.studio.author import build_server

TOWN = """
company: {name: Ashby Books, country: GB, currency: GBP}
services: [library, shelf]
links:
  - {column: shelf.books.title, same_as: library.books.title}
prepare:
  - UPDATE library_books SET archived = 0
reactions:
  - name: order-a-copy
    table: library.books
    after: [insert]
    do:
      - {call: shelf.create_book, args: {title: "${new.title}", pages: 10}}
invariants:
  - name: stored-books-leave-the-shelf
    policy: Once a book is in the store, take its copies off the shelf.
    sql: SELECT s.id FROM shelf_books s JOIN library_books l USING (title) WHERE l.archived
    demonstration:
      breach:
        - {select: "SELECT l.id, title FROM library_books l JOIN shelf_books USING (title)", save: book}
        - {call: library.archive_book, args: {book_id: "${book.id}"}}
      mend:
        - for_each: SELECT id FROM shelf_books WHERE title = ${book.title}
          call: shelf.zap
          args: {book_id: "${row.id}"}
policies:
  - {name: quiet, policy: Speak softly.}
"""
WRITTEN = """
world: town
tasks:
  - id: later
    setup: {now: "2027-05-01"}
    instruction: Put a book with the title "Tides" on the shelf.
    solution:
      - {call: shelf.create_book, args: {title: Tides}}
"""


def services():
    with talking("record", LIBRARY, "--out", "calls.jsonl") as talk:
        talk.greet()
        talk.ask("tools/list")
        book = talk.call("create_book", title="Moss", author="Ada Finch")["book"]["id"]
        for tool in "get_book", "archive_book", "archive_book", "get_book", "delete_book", "get_book":
            talk.call(tool, book_id=book)
        talk.call("list_books")
    succeed("generate", "--recording", "calls.jsonl", "--rows", 4)
    site = Site({"/": "<h1>Books</h1>" + table(("Title", "Author"), ("Ferns", "Ivo Lark"))})
    succeed("research", "library", "--site", site.url, "--rounds", 1)
    site.stop()
    succeed("harvest", write_source(Path("shelf.json"), TOOLS))
    with Scripted(say(PLANS), say(TESTS), say(CODE)) as model:
        succeed("generate", "catalog:shelf", "--rows", 4, "--author", "model", *model.flags)
    append(Path("servers/library/tools.py"), "\n# Edited.\n")
    succeed("compose", "pair", "library", "shelf")


async def draft():
    async with Client(build_server(Workspace(Path.cwd()))) as client:
        result = await client.call_tool("start_service", {"name": "shelf", "description": "Be kind."})
        assert not result.is_error, result


def episodes():
    Path("manifests/town.yaml").write_text(f"seed: 1{TOWN}")
    succeed("call", "town", "shelf", "create_book", '{"title": "Archived"}')
    Path("manifests/town.yaml").write_text(TOWN)
    succeed("call", "town", "library", "create_book", '{"title": "Lichens"}')
    succeed("call", "town", "shelf", "tally", '{"word": "Lichens"}')
    succeed("episode", "fork", "town", "copy")


def tasks():
    succeed("tasks", "town", "--count", 4, "--out", "tasks.jsonl")
    Path("mine.yaml").write_text(WRITTEN)
    succeed("taskset", "prove", "mine.yaml", "--out", "mine.jsonl")
    succeed("eval", "tasks.jsonl", "--agent", "reference", "--out", "runs/reference")
    succeed("taskset", "export", "tasks.jsonl", "--out", "bench")


def learning():
    succeed("eval", "tasks.jsonl", "--agent", "idle", "--out", "runs/idle")
    succeed("diagnose", "runs/idle")
    succeed("export-trajectories", "runs/reference", "--out", "examples.jsonl")
    succeed("transitions", "export", "tasks.jsonl", "--out", "transitions.jsonl")
    arena(Path("arena"), Path(), Pupil(("library", "shelf")), **ARENA)
    # Training itself needs torch, and its weights are in Hugging Face's formats.
    point = Point(stage="grpo", step=1, tokens=9, seconds=1, reward=0.5)
    digests = dict.fromkeys(["weights_digest", "tasks_digest", "examples_digest"], "0")
    training = Training(weights="base", **digests, recipe=Recipe(steps=1), curve=[point], finished=True)
    adapter = b'{"base_model_name_or_path": "base"}'
    write_files(Path("trained"), {TRAINING: training.to_json().encode(), "grpo/adapter_config.json": adapter})


def main():
    out = Path(__file__).resolve().with_name(f"{version('worldfleet')}.zip")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        services()
        episodes()
        tasks()
        learning()
        asyncio.run(draft())
        with zipfile.ZipFile(out, "x", zipfile.ZIP_DEFLATED) as archive:
            for name, data in stored_files(Path(folder)).items():
                archive.writestr(name, data)
    out.with_suffix(".txt").write_text("".join(f"{line}\n" for line in offered()))


if __name__ == "__main__":
    main()
