import pytest

from worldfleet.build.manifest import write_manifest
from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Manifest


def test_an_unedited_manifest_follows_the_sources(empty):
    write_manifest(empty, "shop", ["a", "b"])
    assert Manifest.read(write_manifest(empty, "shop", ["c"])).services == ["c"]


def test_an_edit_to_the_list_alone_is_kept(empty):
    path = write_manifest(empty, "shop", ["a"])
    path.write_text(path.read_text().replace("[a]", "[a, mine]"))
    assert Manifest.read(write_manifest(empty, "shop", ["a"])).services == ["a", "mine"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# é\nservices: [a, b]  # ours\nseed: 3\n", "# é\nservices: [a, b, 'no']  # ours\nseed: 3\n"),
        ("services:\n  - a  # ours\nseed: 3\n", "services:\n  - a  # ours\n  - 'no'\nseed: 3\n"),
        ("seed: 3\nservices:\n- a", "seed: 3\nservices:\n- a\n- 'no'"),
    ],
)
def test_an_edited_manifest_only_gains_the_services_that_it_lacks(empty, before, after):
    path = write_manifest(empty, "shop", ["a"])
    path.write_text(before, encoding="utf-8")
    write_manifest(empty, "shop", ["a", "no"])
    assert path.read_text(encoding="utf-8") == after


def test_a_broken_manifest_is_not_overwritten(empty):
    path = write_manifest(empty, "shop", ["a"])
    path.write_text("services: [a")
    with pytest.raises(BadInput, match="not YAML"):
        write_manifest(empty, "shop", ["a"])
    assert path.read_text() == "services: [a"
