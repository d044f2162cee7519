"""Scoring a task, beside finding the damage by comparing two databases."""

import sqlite3
from itertools import count

from benchmarks.speed.by_hand import Tools, connect
from benchmarks.speed.measuring import Figure, each, interleaved, require
from benchmarks.speed.worlds import NAME, TABLES, Desk

import worldfleet
from worldfleet.tasks.digest import world_digest
from worldfleet.tasks.episode import start

_MANIFEST = """
services: [helpdesk]
invariants:
  - name: tickets-have-subjects
    policy: A ticket that is not solved has a subject.
    sql: SELECT id FROM helpdesk_tickets WHERE status != 'solved' AND coalesce(subject, '') = ''
  - name: customers-can-be-reached
    policy: A customer has an email address.
    sql: SELECT id FROM helpdesk_customers WHERE email NOT LIKE '%@%'
  - name: agents-have-roles
    policy: An agent has a role.
    sql: SELECT id FROM helpdesk_agents WHERE role IS NULL
  - name: comments-say-something
    policy: A comment is not empty.
    sql: SELECT id FROM helpdesk_comments WHERE trim(body) = ''
"""
_WRITES = 3


def scoring() -> list[Figure]:
    large, small, numbers = Desk(100_000, _MANIFEST), Desk(1_000), count()
    image = large.file.read_bytes()

    def ours(desk: Desk, work: str) -> float:
        """Each episode is new, so that no invariant on the changed table is answered from a cache."""
        writes = [desk.rename(next(numbers)) for _ in range(_WRITES)]
        with start(desk.world, _task(desk, writes)) as episode:
            for args in writes:
                episode.call(NAME, "update_ticket", args)
            if work == "damage":
                return each(lambda: require(len(episode.diff()) == _WRITES, "we find the changes"), 20)
            seconds = each(lambda: require(episode.score().reward == 1, "the solution scores 1"))
            episode.call(NAME, "update_ticket", desk.rename(next(numbers)))
            require(episode.score().reward == 0, "damage scores 0")
            return seconds

    def theirs() -> float:
        db = connect(image=image)
        db.execute("ATTACH ':memory:' AS start")
        db.deserialize(image, name="start")
        for _ in range(_WRITES):
            Tools(db).update_ticket(**large.rename(next(numbers)))
        return each(lambda: require(len(_differences(db)) == _WRITES, "diffing finds the changes"))

    scored, diffed, damage, little = interleaved(
        9, lambda: ours(large, "score"), theirs, lambda: ours(large, "damage"), lambda: ours(small, "damage")
    )
    return [
        Figure("Scoring at 100,000 rows", "diffing the database", "s", scored, diffed, 1 / 5),
        Figure("Finding the changes at 100,000 rows", "ours at 1,000 rows", "s", damage, little, 2),
    ]


def _task(desk: Desk, writes: list[dict[str, str]]) -> worldfleet.Task:
    ticket = {"service": NAME, "table": "tickets", "op": "update"}
    required = [ticket | {"key": one["ticket_id"], "values": {"subject": one["subject"]}} for one in writes]
    return worldfleet.Task(
        id="rename",
        world=NAME,
        world_digest=world_digest(desk.world),
        instruction="Rename the tickets.",
        solution=[],
        checks={"required": required},
    )


def _differences(db: sqlite3.Connection) -> list[sqlite3.Row]:
    """Joined on the rowid within SQLite, which is several times quicker than `EXCEPT` or Python."""
    found = []
    for table in TABLES:
        columns = [column["name"] for column in db.execute(f"PRAGMA table_info({table})")]
        differ = " OR ".join(f"new.{name} IS NOT old.{name}" for name in columns)
        joined = f"main.{table} new LEFT JOIN start.{table} old ON old.rowid = new.rowid"
        found += db.execute(f"SELECT new.* FROM {joined} WHERE {differ}")
        found += db.execute(
            f"SELECT * FROM start.{table} WHERE rowid NOT IN (SELECT rowid FROM main.{table})"
        )
    return found
