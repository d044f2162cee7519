"""What a release offered is still offered. If a test here fails, mend the code, not the list."""

import re
from pathlib import Path

import pytest
from tests.stored.samples import RELEASES
from tests.stored.surface import CLASSES, broken, members, offered, signature

import worldfleet

PAGE = (Path(__file__).parents[2] / "docs/python.md").read_text()


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_name_argument_flag_and_route_of_a_release_is_still_there(release):
    assert broken(release.with_suffix(".txt").read_text().splitlines(), offered()) == []


@pytest.mark.parametrize(
    ("later", "breaks"),
    [
        (lambda a, b=1, c=2, *, d=3: None, []),
        (lambda a, b: None, ["f does without b"]),
        (
            lambda a, *, b=1: None,
            [
                "f takes b at 2",
            ],
        ),
        (lambda a, b=1, *, c: None, ["f now needs c"]),
    ],
)
def test_only_an_optional_addition_breaks_nothing(later, breaks):
    assert broken(signature("f", lambda a, b=1: None), signature("f", later)) == breaks


def test_nothing_is_public_that_the_page_does_not_name():
    words = {word for span in re.findall(r"`([^`\n]+)`", PAGE) for word in re.findall(r"\w+", span)}
    names = [f"{name}.{one}" for name, kind in CLASSES.items() if name != "Task" for one in members(kind)]
    assert [name for name in [*worldfleet.__all__, *names] if name.rpartition(".")[2] not in words] == []
