"""What holds of any remote pool, and the refusals that need no Ray."""

import socket
from pathlib import Path

import pytest
from tests.build.faraway import Faraway
from tests.build.sources import contents, record_tools, write_source
from tests.cli.conftest import gated_office, office, run

from worldfleet.build.cluster import connecting

__all__ = ["gated_office", "office", "run"]


def test_generation_gives_the_same_files_and_sends_its_data_once(run, office, tmp_path, monkeypatch):
    sources = [write_source(tmp_path / f"{noun}s.json", record_tools(noun)) for noun in ("card", "memo")]
    Path("cards.csv").write_text("title,body\nQuokka,A marsupial\n")
    command = "generate", *sources, "--data", "cards.csv", "--workspace"
    run(*command, tmp_path / "here")
    pool = Faraway(office, lambda number, _: number == 1).install(monkeypatch)
    assert run(*command, tmp_path / "there", "--ray", "x").returncode == 0
    assert contents(tmp_path / "there") == contents(tmp_path / "here")
    assert b"Quokka" in contents(tmp_path / "there")["servers/cards/data/cards.jsonl"]
    assert (pool.shared, pool.deaths) == (1, 1)


def test_synthesis_gives_the_same_tasks_on_a_copy_of_the_world(run, office, monkeypatch):
    run("tasks", "office", "--count", 5, "--out", "here.jsonl")
    pool = Faraway(office, lambda number, _: number == 1).install(monkeypatch)
    assert run("tasks", "office", "--count", 5, "--out", "there.jsonl", "--ray", "x").returncode == 0
    assert Path("there.jsonl").read_bytes() == Path("here.jsonl").read_bytes()
    assert pool.deaths == 1


@pytest.mark.heavy
def test_planet_gives_the_same_world(run, office, tmp_path, monkeypatch):
    command = "planet", "firm", "--count", 1, "--workspace"
    run(*command, tmp_path / "here")
    Faraway(office).install(monkeypatch)
    assert run(*command, tmp_path / "there", "--ray", "x").returncode == 0
    here, there = (sorted((tmp_path / one).glob("manifests/*")) for one in ("here", "there"))
    assert [path.read_bytes() for path in there] == [path.read_bytes() for path in here]
    assert len(there) == 1


def refusal(run, address):
    done = run("tasks", "office", "--out", "t.jsonl", "--ray", address)
    assert (done.returncode, Path("t.jsonl").exists()) == (2, False)
    return done.stderr


def test_without_the_extra_the_error_says_how_to_install_it(run, monkeypatch):
    monkeypatch.setattr(connecting, "find_spec", lambda _: None)
    assert "pip install '.[ray]'" in refusal(run, "local")


@pytest.mark.parametrize(
    "address", ["", "127.0.0.1", "127.0.0.1:x", "127.0.0.1:99999", "ray://127.0.0.1:1", "[::1"]
)
def test_what_is_no_address_is_refused(run, monkeypatch, address):
    monkeypatch.setattr(connecting, "find_spec", bool)
    assert "give `local`, or the HOST:PORT" in refusal(run, address)


def test_an_address_that_does_not_answer_is_refused(run, monkeypatch):
    monkeypatch.setattr(connecting, "find_spec", bool)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "does not answer" in refusal(run, f"127.0.0.1:{deaf.getsockname()[1]}")
