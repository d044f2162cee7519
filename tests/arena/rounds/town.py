"""Five small worlds, and a learner with no model, to drive whole arenas with."""

import json
import shutil
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from benchmarks.planted import Planted, weak_at_world
from tests.fleet.office import write_service

from worldfleet.arena.rounds.loop import Means, play
from worldfleet.build import loading
from worldfleet.build.pool import Pool, attempt
from worldfleet.formats.arena import ArenaSettings, Trained
from worldfleet.formats.task import read_tasks

NOUNS = {"billing": "invoice", "payments": "refund", "mail": "email", "agenda": "event", "tracker": "issue"}
BLUEPRINT = """
tables:
  NOUNs:
    noun: NOUN
    title: title
    rows: 12
    columns: {id: {generate: "k{n}"}, title: {required: true}, city: {required: true}}
tools:
  create_NOUN: {op: create, table: NOUNs, params: {title: set title, city: set city}}
  list_NOUNs: {op: list, table: NOUNs}
  update_NOUN: {op: update, table: NOUNs, params: {id: key id, city: set city}}
  delete_NOUN: {op: delete, table: NOUNs, params: {id: key id}}
"""
SETTINGS = {
    "weights": "base",
    "weights_digest": "",
    "pool": [],
    "rounds": 2,
    "control": True,
    "worlds_per_round": 4,
    "probe_tasks": 8,
    "train_tasks": 8,
    "held_out_tasks": 4,
    "difficulty": "easy",
    "recipe": {"steps": 1},
}


@pytest.fixture(scope="session")
def gated_town(tmp_path_factory):
    root = tmp_path_factory.mktemp("town")
    for name, noun in NOUNS.items():
        write_service(root, name, BLUEPRINT.replace("NOUN", noun))
        loading.load(name, workspace=root)
    return root


@pytest.fixture
def town(gated_town, tmp_path):
    return shutil.copytree(gated_town, tmp_path / "my town")


class Here(Pool):
    """Starting workers would cost more than all the work."""

    size, is_remote = 1, False

    async def run_once(self, work, job):
        return attempt(work, job)


class Crash(Exception):
    pass


@dataclass
class Pupil:
    """Fails on its `weak` worlds, until it has trained on four tasks of one. Its weights list those."""

    weak: tuple = ()
    calls: list = field(default_factory=list)

    def evaluate(self, weights, tasks, out):
        self.calls.append(out)
        flaws = [weak_at_world(name) for name in self.weak if name not in learned(weights)]
        Planted(lambda sight: next(filter(None, (flaw(sight) for flaw in flaws)), None)).evaluate(tasks, out)

    def train(self, weights, tasks, out):
        self.calls.append(out)
        worlds = [task.world for task in read_tasks(tasks)]
        known = learned(weights) | {name for name in worlds if worlds.count(name) >= 4}
        out.mkdir(exist_ok=True)
        (out / "learned").write_text(" ".join(known))
        return Trained(rewards=[0.25, 0.5])


def learned(weights):
    return set() if weights == "base" else set(Path(weights, "learned").read_text().split())


def arena(folder, workspace, pupil, announce=lambda stage: None, own_set=None, **settings):
    means = Means(pupil, workspace, Here(), announce)
    return list(play(folder, ArenaSettings(**SETTINGS | settings), means, own_set))[-1]


def comparable(results, folder):
    return json.dumps(results.to_data()).replace(str(folder), "")
