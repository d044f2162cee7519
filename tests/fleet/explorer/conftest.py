import os
import shutil

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect
from tests.fleet.explorer.worlds import refund_task, write_odd
from tests.fleet.office import PATIENCE

from worldfleet.build import loading
from worldfleet.cli.main import main
from worldfleet.fleet.server import Fleet
from worldfleet.formats.task import write_tasks

# Without these, Chromium makes connections of its own.
QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"]


@pytest.fixture(scope="session")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("explorer")


@pytest.fixture(scope="session")
def saas(root):
    """Its workspace has a file of tasks, and a run on them."""
    world = loading.load("saas", workspace=root)
    write_tasks(root / "tasks.jsonl", [refund_task(world)])
    options = ["--agent", "reference", "--workspace", root, "--out", root / "runs/first"]
    with pytest.raises(SystemExit, match="0"):
        main([*map(str, ["eval", root / "tasks.jsonl", *options])])
    return world


@pytest.fixture(scope="session")
def odd(tmp_path_factory):
    write_odd(root := tmp_path_factory.mktemp("odd"))
    return loading.load("oddities", workspace=root)


@pytest.fixture
def fleet(saas):
    with Fleet(saas) as fleet:
        yield fleet
    for name in saas.episodes():
        saas.delete_episode(name)


@pytest.fixture
def odd_fleet(odd):
    with Fleet(odd) as fleet:
        yield fleet
    for name in odd.episodes():
        odd.delete_episode(name)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    expect.set_options(timeout=PATIENCE * 250)
    async with async_playwright() as playwright:
        flags = ["--no-first-run", *(f"--disable-{what}" for what in QUIET)]
        browser = await playwright.chromium.launch(executable_path=chromium, args=flags)
        yield browser
        await browser.close()


@pytest.fixture
def complaints():
    """What the browser has reported, violations of the policy included. A test removes what it expects."""
    return []


@pytest_asyncio.fixture(loop_scope="session")
async def page(browser, complaints, fleet, odd_fleet):
    """It asks for the fleets, so that it closes before they stop."""
    page = await browser.new_page(reduced_motion="reduce")
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(error.stack))
    yield page
    await page.close()
    assert complaints == []
