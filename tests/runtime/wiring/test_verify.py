import json
import sqlite3
from contextlib import closing

import pytest
from tests.runtime.wiring.firm import CHAT, MANIFEST, draft, refund
from tests.store import shop

from worldfleet.store import chain


@pytest.fixture
def folder(firm, tmp_path):
    """Of `main`, after five entries that leave it sound."""
    with firm.episode("main") as episode:
        sold, _ = refund(episode)
        episode.call("chat", "post_message", {"text": "Hello"})
        episode.call("chat", "post_message", {"text": ""})
        episode.advance(days=1)
        episode.call("support", "end_entitlement", {"entitlement_id": sold["entitlement"]})
    return tmp_path / ".worldfleet/episodes/firm/main/1"


def alter(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def rehash(path):
    """As someone would who knows the format."""
    with closing(sqlite3.connect(path)) as db, db:
        last = chain.link("", [0, *db.execute("SELECT * FROM meta ORDER BY key")])
        for row in db.execute("SELECT * FROM entries ORDER BY seq").fetchall():
            last = chain.link(last, row[:-1])
            db.execute("UPDATE entries SET hash = ? WHERE seq = ?", [last, row[0]])
        db.execute("UPDATE head SET hash = ?", [last])


def messages(report):
    return "\n".join(finding.message for finding in report.findings)


def test_a_sound_episode_verifies_and_so_do_its_forks_and_resets(firm, folder):
    report = firm.verify("main")
    assert (report.findings, report.notes, report.replayed, report.demonstrated) == ([], [], 3, 1)
    episode = firm.episode("main")
    assert episode.fork().verify().replayed == episode.fork("twin").verify().replayed == 3
    episode.reset()
    episode.call("chat", "post_message", {"text": "Again"})
    assert firm.verify("main").ok
    assert firm.verify("twin").ok


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("""UPDATE entries SET arguments = '{"text":"Bye"}' WHERE seq = 2""", "entry 2 was edited"),
        ("UPDATE entries SET error = 'Fine.' WHERE seq = 3", "entry 3 was edited"),
        ("UPDATE entries SET changes = '[[1' WHERE seq = 2", "is damaged"),
        ("UPDATE entries SET changes = '[[1, 2, 3, 4]]' WHERE seq = 2", "is damaged"),
        (
            "UPDATE entries SET time = 'x', counters = '7', arguments = '[' WHERE seq = 2",
            "entry 2 was edited",
        ),
        ("DELETE FROM entries WHERE seq = 3", "entry 3 is missing"),
        ("DELETE FROM entries WHERE seq > 3", "entries 4 to 5 are missing"),
        ("DELETE FROM entries WHERE seq = 5; UPDATE head SET seq = 4", "does not end where its head says"),
        (
            "UPDATE entries SET seq = -seq WHERE seq IN (2, 3);"
            " UPDATE entries SET seq = seq + 5 WHERE seq < 0",
            "entry 2 was edited or moved",
        ),
        ("UPDATE changed SET after = replace(after, 'Hello', 'Bye')", "not what its entries add up to"),
        ("UPDATE changed SET tbl = 'other' WHERE tbl = 'chat_messages'", "do not fit its tables"),
        ("UPDATE counters SET value = 'x'", "is damaged"),
        ("UPDATE meta SET value = replace(value, '\"shift\":0', '\"shift\":9')", "how the episode began"),
        ("DROP TABLE head", "is damaged"),
    ],
)
def test_an_altered_journal_is_found(firm, folder, script, message):
    alter(folder / "journal.sqlite", script)
    assert message in messages(firm.verify("main"))


def test_an_altered_base_is_found(firm, folder):
    alter(folder / "base.sqlite", "UPDATE billing_customers SET name = 'Eve'")
    assert "base.sqlite: is damaged: it is not the base that was pinned" in messages(firm.verify("main"))


def test_changes_that_the_tool_would_not_make_are_found_though_the_hashes_are_right(firm, folder):
    alter(
        folder / "journal.sqlite",
        "UPDATE entries SET changes = replace(changes, 'Hello', 'Bye');"
        " UPDATE changed SET after = replace(after, 'Hello', 'Bye')",
    )
    rehash(folder / "journal.sqlite")
    assert (
        messages(firm.verify("main"))
        == "call 2 (chat.post_message) now makes other changes: see chat.messages 'm2'"
    )


def test_a_dangling_reference_is_named(firm, tmp_path):
    firm.episode("main").arrange(
        "support", lambda db: db.update("tickets", "t1", {"watcher_ids": ["u2"], "cc": "a"})
    )
    alter(
        tmp_path / ".worldfleet/episodes/firm/main/1/journal.sqlite",
        r"""UPDATE changed SET after = replace(after, '[\"u2\"]', '[\"u99\"]')""",
    )
    [keys] = [finding for finding in firm.verify("main").findings if finding.kind == "keys"]
    assert keys.rows == [{"id": "t1", "watcher_ids": "u99"}]


def test_after_an_edit_to_code_a_difference_is_a_note_and_no_finding(make, folder, tmp_path):
    shop.install(tmp_path, draft("chat", *CHAT[:2], CHAT[2].replace('"text": args["text"]', '"text": "Hi"')))
    report = make().verify("main")
    assert (report.ok, report.replayed) == (True, 1)
    assert report.notes[0].startswith("code was edited since, so recorded changes stand: call 1 (billing.")


def test_after_a_change_of_seed_an_episode_is_checked_as_far_as_it_can_be_and_not_archived(make, folder):
    world = make(f"seed: 5\n{MANIFEST}")
    report = world.verify("main")
    assert (report.ok, report.replayed, world.episodes()) == (True, 0, ["main"])
    assert "no invariant was checked" in report.notes[0]
    world.episode("main")
    assert world.verify("main@1").ok
    with closing(sqlite3.connect(folder / "journal.sqlite")) as db:
        [(result,)] = db.execute("SELECT result FROM entries WHERE seq = 2")
    assert json.loads(result)["text"] == "Hello"
