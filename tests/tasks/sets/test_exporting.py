import json
import shutil

import pytest
from tests.fleet.office import up
from tests.tasks.sets.ledger import DEAR_PLANS, LONGER_TERMS, SETUP, write

import worldfleet
from worldfleet.formats.task import write_tasks
from worldfleet.runtime import recipe, seeding


@pytest.fixture
def bench(prove, run, ledger, tmp_path, monkeypatch):
    """An export, seen from an empty folder once its source is gone."""
    tasks, [] = prove(LONGER_TERMS | {"setup": SETUP | {"now": "2027-05-01"}}, DEAR_PLANS)
    write_tasks(ledger / "tasks.jsonl", tasks)
    assert run("taskset", "export", "tasks.jsonl", "--out", tmp_path / "bench").returncode == 0
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path / "empty")
    shutil.rmtree(ledger)
    return tmp_path / "bench"


@pytest.fixture
def other_seeder(bench, monkeypatch):
    seed_rows = seeding.seed_rows
    monkeypatch.setattr(recipe, "_seeder_version", lambda: "another")
    monkeypatch.setattr(seeding, "seed_rows", lambda *given, **more: seed_rows(*given, **more | {"seed": 77}))


def customers(root, **options):
    return (
        worldfleet.load("billing", workspace=root).episode(**options).sql("SELECT * FROM billing_customers")
    )


def test_an_export_runs_under_another_seeder_and_only_with_its_rows(bench, other_seeder, run, prover):
    assert run("eval", bench / "tasks.jsonl", "--agent", "reference", "--limit", 1).returncode == 0
    later = prover.world.episode(now="2027-05-01").sql("SELECT * FROM billing_customers")
    assert customers(bench, now="2027-05-01") == later
    shutil.rmtree(bench / "bases")
    assert "another version" in run("eval", bench / "tasks.jsonl", "--agent", "reference").stderr


def test_the_rows_give_way_to_an_edited_seed(bench):
    before = customers(bench)
    (bench / "manifests").mkdir()
    (bench / "manifests/billing.yaml").write_text("services: [billing]\nseed: 5")
    assert customers(bench) != before


def test_damaged_or_newer_rows_are_refused(bench):
    for path in bench.glob("bases/*.sqlite"):
        path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(worldfleet.BadInput, match="is not the file that was exported"):
        customers(bench)
    (bench / "bases/billing.json").write_text(json.dumps({"version": 2}))
    with pytest.raises(worldfleet.BadInput, match="upgrade"):
        customers(bench)


@pytest.mark.heavy
def test_up_serves_an_export_from_any_folder(bench):
    with up(bench.parent / "empty", "--tasks", str(bench / "tasks.jsonl")) as (_, ready):
        assert ready["services"] == ["billing"]
    assert (bench / ".worldfleet").is_dir()


def test_a_world_that_extends_a_built_in_is_exported_whole(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "manifests").mkdir()
    (tmp_path / "manifests/billing.yaml").write_text("extends: billing\n")
    run("taskset", "prove", write(tmp_path / "mine.yaml", LONGER_TERMS), "--out", "t.jsonl")
    assert run("taskset", "export", "t.jsonl", "--out", "bench").returncode == 0
    assert (tmp_path / "bench/servers/billing/tools.py").is_file()
    [task] = worldfleet.read_tasks("bench/tasks.jsonl")
    assert worldfleet.load("billing", workspace="bench").episode(task=task).score().reward == 0
    again = run("taskset", "export", "t.jsonl", "--out", "bench")
    assert (again.returncode, "exists already" in again.stderr) == (2, True)
