import json

import pytest
from tests.runtime.seeding.test_growth import shop_in

import worldfleet
from worldfleet.build.complexify import complexify
from worldfleet.formats.errors import BadInput
from worldfleet.formats.workspace import Workspace


@pytest.fixture
def shop(tmp_path):
    root = tmp_path / "shop"
    shop_in(root)()
    return root


def tickets(root, world):
    return len(worldfleet.load(world, workspace=root).episode().sql("SELECT 1 FROM helpdesk_tickets"))


def test_a_built_in_is_extended_from_the_workspace(run, tmp_path):
    before = tickets(tmp_path, "helpdesk")
    done = run("complexify", "helpdesk", "--workspace", tmp_path, "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["findings"]) == (0, [])
    assert result["cases"] > 50
    assert (tmp_path / "manifests/helpdesk.yaml").read_text() == "version: 1\nextends: helpdesk\nrounds: 1\n"
    measured = [one["tables"]["helpdesk_tickets"] for one in result["figures"]]
    assert measured == [before, tickets(tmp_path, "helpdesk")]


def test_rounds_add_up_and_the_manifest_keeps_its_comments(run, shop):
    path = shop / "manifests/shop.yaml"
    path.write_text(original := f"# Ours.\n{path.read_text()}")
    for _ in range(2):
        done = run("complexify", "shop", "--workspace", shop)
    assert done.stdout.splitlines()[0].split() == ["Round", "0", "1", "2"]
    assert path.read_text() == original.replace("services:", "rounds: 2\nservices:")


def test_a_named_copy_leaves_the_original_alone(shop):
    complexify(Workspace(shop), "sales", name="hard")
    plain, hard = (worldfleet.load(name, workspace=shop).episode() for name in ("sales", "hard"))
    assert len(plain.sql("SELECT 1 FROM sales_orders")) == 40 < len(hard.sql("SELECT 1 FROM sales_orders"))


def test_a_dry_run_writes_nothing(run, shop):
    assert run("complexify", "sales", "--dry-run", "--workspace", shop).returncode == 0
    assert Workspace(shop).manifests() == ["shop"]


def test_nothing_is_written_if_the_gate_would_drop_a_tool(run, shop):
    (shop / "tool_tests/sales").mkdir(parents=True)
    case = {"name": "counts the seed", "steps": [{"call": "newest", "result": {"total": 40}}]}
    (shop / "tool_tests/sales/newest.yaml").write_text(json.dumps({"tool": "newest", "cases": [case]}))
    done = run("complexify", "sales", "--workspace", shop)
    assert done.returncode == 1
    assert 'sales.newest now fails "counts the seed"' in done.stdout
    assert Workspace(shop).manifests() == ["shop"]


def test_a_world_with_nothing_to_copy_is_a_finding(shop):
    result = complexify(Workspace(shop), "post")
    assert (result.findings, result.manifest) == (["no round found a row of post that it could copy"], None)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"rounds": 0}, "0 more rounds"), ({"rounds": 21}, "21 more"), ({"name": "shop"}, '"shop" already')],
)
def test_bad_options_are_explained(shop, options, cause):
    with pytest.raises(BadInput, match=cause):
        complexify(Workspace(shop), "sales", **options)


@pytest.mark.heavy
@pytest.mark.parametrize("world", ["saas", "retail", "workplace"])
def test_the_built_in_companies_take_two_rounds(tmp_path, world):
    result = complexify(Workspace(tmp_path), world, rounds=2)
    assert result.findings == []
    assert result.demonstrated == len(worldfleet.load(world, workspace=tmp_path).invariants)
    assert result.figures[2].rows > 2 * result.figures[0].rows


def test_invented_rows_among_the_users_own_are_announced(run, tmp_path):
    lines = (f"{n},Customer {n},{n * 7}\n" for n in range(1, 21))
    (tmp_path / "customers.csv").write_text(f"id,name,credit\n{''.join(lines)}")
    run("generate", "--data", tmp_path / "customers.csv", "--name", "mine", "--workspace", tmp_path)
    done = run("complexify", "mine", "--workspace", tmp_path)
    rows = worldfleet.load("mine", workspace=tmp_path).episode().sql("SELECT 1 FROM mine_customers")
    assert f"invented rows among your own in mine: {len(rows) - 20} in customers" in done.stdout
