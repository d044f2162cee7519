from tests.store import shop

from worldfleet.fleet import episodes
from worldfleet.fleet.episodes import Episodes


def test_only_so_many_named_episodes_stay_open_and_none_loses_anything(tmp_path, monkeypatch):
    monkeypatch.setattr(episodes, "MOST_OPEN", 2)
    world = shop.install(tmp_path)
    own = Episodes(world, 10, 60)
    for name in "abc":
        own.add(lambda name=name: world.episode(name), name)
        shop.add_team(own.get(name), name)
    assert [own.peek(name) is None for name in "abc"] == [True, False, False]
    assert [shop.team_names(own.get(name))[-1] for name in "abc"] == ["a", "b", "c"]


def test_the_callers_closed_episodes_do_not_pile_up(tmp_path):
    world = shop.install(tmp_path)
    own, kept = Episodes(world, 10, 60), world.episode()
    own.admit(kept)
    for _ in range(50):
        with world.episode() as episode:
            own.admit(episode)
    assert own.get(kept.id) is kept
    assert len(own.ids()) < 10
