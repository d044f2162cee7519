"""Makes the README's screenshot again: `python docs/explorer_png.py`. It needs `chromium` on PATH."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import worldfleet

CALLS = [
    ("handbook", "search_policies", {"query": "refund"}),
    ("billing", "refund_invoice", {"invoice_id": "in_2"}),
    ("support", "end_entitlement", {"entitlement_id": "ent_2", "reason": "refunded"}),
    ("billing", "get_invoice", {"invoice_id": "in_1"}),
    ("billing", "refund_invoice", {"invoice_id": "in_1"}),
]
FLAGS = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"]

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    world = worldfleet.load("saas", workspace=folder)
    with world.episode("main", now="2026-01-15T09:00:00Z") as episode, world.serve() as fleet:
        for call in CALLS:
            assert episode.call(*call).ok
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_page(viewport={"width": 1280, "height": 690})
        page.goto(fleet.explorer)
        page.get_by_role("link", name="Activity").click()
        page.get_by_text("Mended").wait_for()
        page.screenshot(path=Path(__file__).with_name("explorer.png"))
        browser.close()
