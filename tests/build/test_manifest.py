import pytest

from worldfleet.build.manifest import extend_manifest, is_edited, write_manifest
from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Manifest


def write(workspace, services, **options):
    return write_manifest(workspace, "shop", Manifest(services=services), **options)


def test_an_unedited_manifest_is_replaced(empty):
    write(empty, ["a", "b"])
    assert Manifest.read(write(empty, ["c"])).services == ["c"]


def test_an_edited_manifest_is_replaced_only_by_force(empty):
    path = write(empty, ["a"])
    path.write_text(edited := path.read_text().replace("[a]", "[a, mine]"))
    with pytest.raises(BadInput, match="--force"):
        write(empty, ["b"])
    assert path.read_text() == edited
    assert Manifest.read(write(empty, ["b"], force=True)).services == ["b"]


def test_other_line_endings_are_no_edit(empty):
    path = write(empty, ["a"])
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert not is_edited(empty, "shop")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# é\nservices: [a, b]  # ours\nseed: 3\n", "# é\nservices: [a, b, 'no']  # ours\nseed: 3\n"),
        ("services:\n  - a  # ours\nseed: 3\n", "services:\n  - a  # ours\n  - 'no'\nseed: 3\n"),
        ("seed: 3\nservices:\n- a", "seed: 3\nservices:\n- a\n- 'no'"),
    ],
)
def test_an_edited_manifest_only_gains_the_services_that_it_lacks(empty, before, after):
    path = write(empty, ["a"])
    path.write_text(before, encoding="utf-8")
    extend_manifest(empty, "shop", ["a", "no"])
    assert path.read_text(encoding="utf-8") == after


def test_a_broken_manifest_is_not_overwritten(empty):
    path = write(empty, ["a"])
    path.write_text("services: [a")
    with pytest.raises(BadInput, match="not YAML"):
        extend_manifest(empty, "shop", ["a"])
    assert path.read_text() == "services: [a"
