import json
import re
from pathlib import Path

import pytest
from tests.arena.chores import result

from worldfleet.arena.rounds.wording import points
from worldfleet.formats.arena import Interval


@pytest.fixture
def rival(played, tmp_path):
    """Results like the played ones, but for their settings and a failed task. Its text is hostile."""
    data = played[1].to_data()
    data["settings"] |= {"worlds_per_round": 2, "weights": "<script>alert(1)</script>"}
    passed = data["rounds"][-1]["arms"]["targeted"]["held_out"]["passed"]
    passed[next(iter(passed))] = 0

    def write(name, **changes):
        (tmp_path / name).mkdir()
        (tmp_path / name / "results.json").write_text(json.dumps(data | changes))
        return tmp_path / name

    return write


def test_arenas_are_compared_task_by_task_only_on_the_same_held_out_set(run, played, rival):
    others = rival("$few^$"), rival("apart", held_out_digest="other")
    first, few, apart = result(run("compare-arenas", played[0], *others, "--out", "all.html", "--json"))[
        "arenas"
    ]
    assert (first["over_first"], few["over_first"]["value"], apart["over_first"]) == (None, -0.25, None)
    assert ("worlds per round 2" in few["differs"], "seed" in few["differs"]) == (True, False)
    page = Path("all.html").read_text()
    assert ("<script" in page, "&lt;script&gt;" in page) == (False, True)
    assert set(re.findall(r'(?:src|href)="(\w*):', page)) == {"data"}
    assert "It cannot be told from the control" in page


def test_an_interval_that_just_leaves_out_zero_does_not_seem_to_reach_it():
    assert points(Interval(value=-0.139, low=-0.26, high=-0.0021, tasks=36)) == "-14 (-26 to -0.2)"


def test_what_is_no_played_arena_is_named(run, played, rival):
    for folder, said in (
        (".", "is not an arena"),
        (rival("a", rounds=[]), "no round"),
        (rival("b", version=2), "upgrade"),
    ):
        done = run("compare-arenas", played[0], folder, "--out", "all.html")
        assert (done.returncode, said in done.stderr, Path("all.html").exists()) == (2, True, False)
