import pytest
from tests.fleet.office import gated_office, office

import worldfleet

__all__ = ["gated_office", "office"]


def note(episode, title):
    return episode.call("notes", "create_note", {"title": title}).value["id"]


@pytest.mark.parametrize("name", [None, "main"])
@pytest.mark.parametrize("twin_name", [None, "twin"])
def test_a_fork_after_a_step_has_only_what_came_before(office, name, twin_name):
    episode = worldfleet.load("office", workspace=office).episode(name)
    note(episode, "Forgotten")
    episode.reset()
    note(episode, "Kept")
    second = note(episode, "Dropped")
    episode.advance(days=400)

    twin = episode.fork(twin_name, after=1)
    assert [change.after["title"] for change in twin.diff()] == ["Kept"]
    assert 399 <= (episode.now - twin.now).days <= 400
    assert note(twin, "Instead") == second
    assert twin.verify().ok
    assert (len(twin.calls()), len(episode.calls())) == (2, 2)
    assert episode.fork(after=0).diff() == []


@pytest.mark.parametrize("after", [-1, 2])
def test_a_fork_after_a_step_that_was_not_taken_is_refused(office, after):
    episode = worldfleet.load("office", workspace=office).episode()
    note(episode, "Only")
    with pytest.raises(worldfleet.BadInput, match="from 0 to 1"):
        episode.fork(after=after)
