"""What holds for everything that ships in the wheel."""

import re

import pytest

from worldfleet.build.files import read_service
from worldfleet.build.job import Order, digest, follow_blueprint
from worldfleet.build.naming import assign_names
from worldfleet.formats.generated import Generated
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.report import Report
from worldfleet.formats.workspace import Draft, Workspace
from worldfleet.harvest.sources import harvest

BUILTIN = Workspace.builtin()
EXAMPLE = "helpdesk"
COMPANIES = [name for name in BUILTIN.manifests() if name != EXAMPLE]

every_company = pytest.mark.parametrize("name", COMPANIES)
every_service = pytest.mark.parametrize("service", BUILTIN.services())


def manifest(name):
    return Manifest.read(BUILTIN.manifest_path(name))


def tables(service):
    return [f"{service}_{table}" for table in Draft.read(BUILTIN, service).service.tables]


def edited(service):
    """The files that are not as `generate` wrote them."""
    files = dict(read_service(BUILTIN, service))
    record = Generated.parse(files.pop(f"servers/{service}/generated.json"), "generated.json")
    del files[f"servers/{service}/report.json"]
    return {path: text for path, text in files.items() if digest(text) != record.files.get(path)}


@pytest.fixture(scope="module")
def specs():
    """What `make builtins` reads, by the service that each would become."""
    found = harvest([str(BUILTIN.root / "harvest/specs")])
    assert found.skipped == []
    return dict(zip(assign_names(BUILTIN, found.specs), found.specs, strict=True))


def test_each_service_has_one_spec_and_is_in_one_world(specs):
    members = [service for name in BUILTIN.manifests() for service in manifest(name).services]
    assert sorted(specs) == sorted(members) == BUILTIN.services()


@every_service
def test_its_report_is_current_and_keeps_every_tool_with_every_case_passing(service):
    draft = Draft.read(BUILTIN, service)
    report = Report.read(BUILTIN.service_folder(service) / "report.json")
    assert report.digest == draft.digest, "run `make builtins`"
    assert [tool.name for tool in report.tools if tool.kept] == [tool.name for tool in draft.spec.tools]
    assert [(tool.name, case.name) for tool in report.tools for case in tool.cases if case.failure] == []


@every_service
def test_generating_it_again_keeps_every_edit(service, specs):
    after = follow_blueprint(Order(service, "generate", specs[service]), read_service(BUILTIN, service)).files
    assert edited(service).items() <= after.items()


def test_the_small_example_is_purely_generated():
    assert edited(EXAMPLE) == {}


@every_company
def test_it_is_the_size_of_a_company(name, load):
    world, services = load(name), manifest(name).services
    with world.episode() as episode:
        counts = [f"(SELECT count(*) FROM {table})" for service in services for table in tables(service)]
        (total,) = episode.sql(f"SELECT {' + '.join(counts)} AS n")
    assert len(services) >= 4
    assert sum(tool.service in services for tool in world.tools()) >= 40
    assert total["n"] >= 2000
    assert len(manifest(name).reactions) >= 2


@every_company
def test_rows_stand_in_the_order_of_their_creation_so_that_lists_give_the_newest_first(name, load):
    with load(name).episode() as episode:
        for table in (table for service in manifest(name).services for table in tables(service)):
            rows = episode.sql(f"SELECT * FROM {table} ORDER BY _rowid_")
            times = [row["created_at"] for row in rows if "created_at" in row]
            assert times == sorted(times), table


@every_company
def test_eight_of_its_invariants_cross_services(name):
    def services_read(invariant):
        words = set(re.findall(r"\w+", invariant.sql))
        return [service for service in manifest(name).services if words.intersection(tables(service))]

    assert sum(len(services_read(invariant)) > 1 for invariant in manifest(name).invariants) >= 8


@pytest.mark.parametrize("name", BUILTIN.manifests())
def test_it_verifies_and_every_invariant_is_demonstrated(name, load):
    verification = load(name).verify()
    assert verification.findings == []
    assert verification.demonstrated == len(manifest(name).invariants)


@every_company
def test_an_episode_that_starts_today_verifies(name, load):
    with load(name).episode("today"):
        assert load(name).verify("today").findings == []
