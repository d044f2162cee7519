"""Files that were cut short or had bytes changed give an error or are rebuilt, and never give other data."""

import random
import re
import shutil
from collections import Counter

import pytest
from tests.store import shop
from tests.store.shop import add_team

from worldfleet.formats.errors import NewerFormat, StoreError


def damaged(data, rng):
    if rng.random() < 0.15:
        return data[: rng.randrange(len(data))]
    data, used = bytearray(data), [at for at, byte in enumerate(data) if byte]
    for at in rng.sample(used, rng.choice([1, 1, 3])):
        data[at] ^= 1 << rng.randrange(8)
    return bytes(data)


def seen(episode):
    rows = [episode.sql(f"SELECT * FROM shop_{table}") for table in ("teams", "members", "notes")]
    return rows, episode.diff(), episode.calls(), add_team(episode, "last").value


@pytest.mark.parametrize(("file", "rounds"), [("journal.sqlite", 100), ("base.sqlite", 5)])
def test_a_damaged_episode_is_as_it_was_or_says_that_it_is_damaged(tmp_path, file, rounds):
    world, folder = shop.install(tmp_path), tmp_path / ".worldfleet/episodes/shop/main/1"
    with world.episode("main", rows={"shop": {"teams": [{"name": "first"}]}}) as episode:
        for number in range(8):
            add_team(episode, f"team {number}")
        episode.call("shop", "remove", {"table": "teams", "id": 1})
    sound = shutil.copytree(folder, tmp_path / "sound")
    with world.episode("main") as episode:
        expected = seen(episode)
    outcomes = Counter()
    for seed in range(rounds):
        shutil.rmtree(folder)
        shutil.copytree(sound, folder)
        (folder / file).write_bytes(damaged((sound / file).read_bytes(), random.Random(seed)))
        try:
            world.verify("main")
            with world.episode("main") as episode:
                outcomes[seen(episode) == expected] += 1
        except (StoreError, NewerFormat) as error:
            outcomes["refused" if re.search("is damaged|format version", error.message) else error] += 1
        assert world.episodes() == ["main"]
    assert "refused" in outcomes
    assert outcomes.keys() <= {True, "refused"}


def test_a_damaged_cache_is_rebuilt(tmp_path):
    expected = seen(shop.install(tmp_path).episode())
    for seed in range(12):
        [cached] = (tmp_path / ".worldfleet/bases").iterdir()
        data = cached.read_bytes()
        cached.write_bytes(damaged(data, random.Random(seed)) if seed else data.replace(b"blue", b"glue"))
        assert seen(shop.install(tmp_path).episode()) == expected
