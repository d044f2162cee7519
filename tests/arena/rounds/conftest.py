import pytest
from tests.arena.rounds.town import Pupil, arena, gated_town, town

__all__ = ["gated_town", "town"]


@pytest.fixture(scope="session")
def played(gated_town, tmp_path_factory):
    """A whole arena, which no test may change: its folder and results, and the world that was weak."""
    folder = tmp_path_factory.mktemp("played") / "one"
    return folder, arena(folder, gated_town, Pupil(("mail",))), "mail"
