"""The built-in billing service as a world of one, and ways to write tasks on it."""

import shutil

import pytest
import yaml
from tests import commands

from worldfleet.build import loading
from worldfleet.formats.workspace import Workspace
from worldfleet.tasks.proof.admit import Prover
from worldfleet.tasks.sets.proving import prove_file

ACME = {"name": "Acme Anvils", "domain": "anvils.example.com", "email": "pay@anvils.example.com"}
SETUP = {"steps": [{"call": "billing.create_customer", "args": ACME, "save": "acme"}]}
FIND = {"call": "billing.search_customers", "args": {"query": "Acme Anvils"}, "save": "found"}
TERMS = {
    "call": "billing.update_customer",
    "args": {"customer_id": "${found.customers.0.id}", "net_days": 45},
}
LONGER_TERMS = {
    "id": "terms",
    "setup": SETUP,
    "instruction": 'Give "Acme Anvils" 45 days to pay.',
    "solution": [FIND, TERMS],
}
DEAR_PLANS = {
    "instruction": "How many plans cost more than 2000 cents a seat?",
    "program": """def solve(world):
    plans = world.call("billing", "list_plans", {})["plans"]
    return len([plan for plan in plans if plan["seat_price"] > 2000])
""",
    "script": """def verify(world, answer):
    return answer == len(world.before("SELECT id FROM billing_plans WHERE seat_price > 2000"))
""",
}


@pytest.fixture(scope="session")
def home_of_ledger(tmp_path_factory):
    root, builtin = tmp_path_factory.mktemp("ledger"), Workspace.builtin()
    shutil.copytree(builtin.service_folder("billing"), root / "servers/billing")
    shutil.copytree(builtin.tests_folder("billing"), root / "tool_tests/billing")
    return root, Prover(loading.load("billing", workspace=root))


@pytest.fixture
def prover(home_of_ledger):
    return home_of_ledger[1]


@pytest.fixture
def ledger(home_of_ledger, tmp_path, monkeypatch):
    """The current folder: a workspace of the test's own."""
    monkeypatch.chdir(root := shutil.copytree(home_of_ledger[0], tmp_path / "my ledger"))
    return root


@pytest.fixture
def prove(prover, tmp_path):
    """Gives the proven tasks, and each finding with the text of its line."""

    def prove(*tasks):
        path = write(tmp_path / "mine.yaml", *tasks)
        proven, findings = prove_file(path, lambda _: prover.world, lambda *_: None)
        lines = path.read_text().split("\n")
        return proven, [(one, lines[one.line - 1]) for one in findings]

    return prove


@pytest.fixture
def run():
    return commands.run


def write(path, *tasks):
    path.write_text(yaml.safe_dump({"world": "billing", "tasks": list(tasks)}, sort_keys=False, width=500))
    return path
