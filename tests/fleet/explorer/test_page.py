"""The explorer in Chromium. Every test also fails on a console error, or a violation of the policy."""

import json
import sqlite3
from contextlib import closing
from urllib.parse import quote, urlsplit

import pytest
from mcp import Client, StdioServerParameters
from playwright.async_api import expect
from tests.fleet.explorer.worlds import BROKEN, END, MARKUP, REFUND
from tests.fleet.office import stdio_command

from worldfleet.fleet.server import Fleet

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def visit(page, fleet, address):
    if not page.url.startswith(fleet.origin):
        await page.goto(fleet.explorer)
        await expect(page.get_by_role("navigation", name="Views")).to_be_visible()
    await page.goto(f"{fleet.origin}/#/{address}")


async def press(within, name, role="button"):
    await within.get_by_role(role, name=name, exact=True).click()


async def call(client, service, tool, arguments):
    return await client.call_tool(f"{service}__{tool}", arguments)


def step(page, number):
    return page.locator(f'[data-step="{number}"]')


async def test_an_mcp_clients_calls_appear_live_with_what_they_changed(page, fleet):
    await visit(page, fleet, "main/activity")
    await expect(page.get_by_text("Waiting for the first call")).to_be_visible()
    async with Client(fleet.url()) as client:
        await call(client, "billing", "get_invoice", {"invoice_id": "in_1"})
        await expect(step(page, 1)).to_contain_text('"status":"paid"')
        await call(client, *REFUND)
        await call(client, *REFUND)
    await expect(step(page, 3)).to_contain_text("only a paid invoice can be refunded")
    await expect(step(page, 2).get_by_role("listitem").filter(has_text="announce-refund")).to_contain_text(
        "chat"
    )
    await press(page, "Refusals")
    await expect(page.locator(".step:visible")).to_have_count(1)
    await press(page, "Changes")

    await step(page, 2).get_by_text("refund_invoice").click()
    drawer = page.get_by_role("dialog")
    await expect(drawer.locator("pre")).to_contain_text(['"invoice_id": "in_1"', '"id": "re_'])
    cells = drawer.get_by_role("region", name="invoices in_1").first.get_by_role("cell")
    await expect(cells).to_have_text(["paid", "refunded"])
    await page.keyboard.press("Escape")
    await expect(page).to_have_url(f"{fleet.origin}/#/main/activity")


async def test_an_invariant_turns_red_at_the_call_that_breaks_it_and_green_at_its_mend(page, fleet):
    await visit(page, fleet, "main/activity")
    rail = page.get_by_role("complementary", name="Invariants")
    await expect(rail).to_contain_text("All hold")
    async with Client(fleet.url()) as client:
        await call(client, *REFUND)
        await call(client, "billing", "get_invoice", {"invoice_id": "in_2"})
        for words in BROKEN, "end that subscription's entitlement", "ent_1":
            await expect(rail.locator("[data-state=broken]")).to_contain_text(words)
        await press(rail, "Find the call")
        await expect(page.get_by_role("dialog", name="Step 1")).to_be_visible()
        await visit(page, fleet, "main/world")
        await expect(page.locator(".edge[data-broken]")).to_contain_text(BROKEN)
        await page.get_by_role("link", name="Activity").click()
        await call(client, *END)

    for _ in "live", "opened later":
        await expect(rail).to_contain_text("All hold")
        await expect(step(page, 3).locator("[data-tone=good]")).to_have_text(f"Mended {BROKEN}")
        await expect(step(page, 2).locator(".turn")).to_have_count(0)
        await expect(step(page, 1).locator("[data-tone=bad]")).to_contain_text(f"Broke {BROKEN}")
        await expect(step(page, 1).get_by_role("cell")).to_have_text(["ent_1", "sub_1"])
        await page.reload()


async def test_a_form_sends_exactly_what_was_entered(page, odd, odd_fleet):
    await visit(page, odd_fleet, "main/tools/odd/order")
    box = page.get_by_label
    await box("serial", exact=True).fill("9007199254740993")
    await box("size", exact=True).select_option(label="2")
    await box("price", exact=True).fill("-0.5")
    await box("gift", exact=True).select_option(label="false")
    for name in "note", "labels":
        await (
            page.locator(".field", has=page.get_by_text(name, exact=True))
            .get_by_label("Send it empty")
            .check()
        )
    for sku in "dropped", "kept":
        await press(page, "Add an item to lines")
        await page.keyboard.type(sku)
    await box("Remove this item of lines").first.click()
    await press(page, "Add address")
    await box("city", exact=True).fill("Oslo")
    await box("The type of due").select_option(label="integer")
    await box("due", exact=True).fill("7")
    await box("extra", exact=True).fill('{"big": [18446744073709551617]}')
    await press(page, "Call")

    sent = {"serial": 2**53 + 1, "size": 2, "price": -0.5, "gift": False, "note": "", "labels": []}
    sent |= {"lines": [{"sku": "kept"}], "address": {"city": "Oslo"}, "due": 7, "extra": {"big": [2**64 + 1]}}
    assert json.loads(await page.locator(".outcome pre").inner_text()) == sent

    await press(page, "JSON")
    await box("Arguments as JSON").fill(json.dumps(sent | {"note": "edited"}))
    await press(page, "Form")
    await box("note", exact=True).press("Enter")
    await expect(page.locator(".outcome pre")).to_contain_text("edited")
    assert [one.arguments for one in odd.episode("main").calls()] == [sent, sent | {"note": "edited"}]


async def test_an_episode_is_forked_from_a_call_then_exported_and_reset(page, saas, fleet):
    main = saas.episode("main")
    for one in REFUND, END:
        main.call(*one)
    await visit(page, fleet, "main/activity?step=1")
    await press(page, "Fork from here")
    await page.get_by_label("Name (optional)").fill("what-if")
    await press(page, "Fork")
    await expect(page.get_by_role("combobox", name="Episode")).to_have_value("what-if")
    await expect(page.locator(".step")).to_have_count(1)
    assert [one.invariant for one in saas.episode("what-if").violations()] == [BROKEN]

    await press(page, "Episodes", "link")
    async with page.expect_download() as download:
        await press(page, "Export what-if")
    with closing(sqlite3.connect(await (await download.value).path())) as db:
        assert db.execute("SELECT status FROM billing_invoices WHERE id = 'in_1'").fetchall() == [
            ("refunded",)
        ]
    for choice, steps in ("Cancel", 2), ("Reset", 0):
        await press(page, "Reset main")
        await press(page.get_by_role("alertdialog"), choice)
        await expect(page.get_by_role("alertdialog")).to_have_count(0)
        await expect(page.locator(".rows li").first).to_contain_text(f"{steps} steps")
        assert len(main.calls()) == steps


async def test_a_task_is_tried_by_hand_and_scored_with_each_check_explained(page, fleet):
    await visit(page, fleet, "main/tasks")
    await press(page, "Try refund")
    for (_, tool, arguments), verdict in (REFUND, "Not passed: reward 0"), (END, "Passed: reward 1"):
        await press(page, "Call tools by hand", "link")
        await page.get_by_role("searchbox").fill(tool)
        await expect(page.get_by_role("heading", level=1)).to_contain_text(tool)
        for name, value in arguments.items():
            await page.get_by_label(name, exact=True).fill(value)
        await press(page, "Call")
        await expect(page.get_by_role("heading", name="Changed rows")).to_be_visible()
        await press(page, "Score it", "link")
        await press(page, "Score")
        await expect(page.get_by_text(verdict, exact=True)).to_be_visible()
        missed = ["end that subscription's entitlement"] if "Not" in verdict else []
        await expect(page.locator("[data-passed=false]")).to_contain_text(missed)
    await expect(page.locator("[data-passed=true]").first).to_contain_text('"in_1" status "refunded"')


async def test_a_stdio_process_is_watched_and_scored_on_a_task(page, fleet, root):
    await visit(page, fleet, "main/tasks")
    await press(page, "From stdio…")
    await press(page, "Start")
    await page.get_by_text("Connect a client to this attempt").click()
    servers = json.loads(await page.locator(".connect pre").last.inner_text())["mcpServers"]
    assert servers["billing-twin"]["args"][-2:] == ["--episode", "explorer-task"]

    await press(page, "0 calls so far", "link")
    command, *args = stdio_command(root, "saas", "--episode", "explorer-task")
    async with Client(StdioServerParameters(command=command, args=args)) as client:
        await call(client, *REFUND)
        await expect(step(page, 1)).to_contain_text(f"Broke {BROKEN}")
        await call(client, *END)
        await expect(step(page, 2)).to_contain_text("Mended")
        await press(page, "Score it", "link")
        await press(page, "Score")
        await expect(page.get_by_text("Passed: reward 1", exact=True)).to_be_visible()

        await press(page, "From stdio…")
        await press(page, "Replace and start")
        await expect(page.get_by_text("0 calls so far")).to_be_visible()
        assert not (await call(client, *REFUND)).is_error
        await expect(page.get_by_text("1 call so far")).to_be_visible()


async def test_a_run_is_opened_and_its_trajectory_stepped_through(page, fleet):
    await visit(page, fleet, "main/runs")
    await press(page, "first", "link")
    await expect(page.locator(".tile").first).to_contain_text("100%")
    await page.get_by_role("link", name="Refund in_1").click()
    await expect(page.locator(".instruction")).to_contain_text(MARKUP)
    await press(page, "Next")
    await expect(page.locator("pre").first).to_contain_text('"invoice_id": "in_1"')
    for expected in "support__end_entitlement", "Passed: reward 1":
        await page.keyboard.press("ArrowRight")
        await expect(page.get_by_text(expected)).to_be_visible()


async def test_tables_are_paged_sorted_searched_followed_and_queried(page, saas, fleet, complaints):
    main = saas.episode("main")
    await visit(page, fleet, "main/data/billing/invoices")
    first = page.get_by_role("rowheader").first
    await press(page, "Next page", "link")
    await expect(first).to_have_text("in_51")
    await press(page, "total", "link")
    await expect(page.locator("[aria-sort=ascending]")).to_have_text("total")
    await press(page, "total", "link")
    await expect(first).to_have_text(main.sql("SELECT id FROM billing_invoices ORDER BY total DESC")[0]["id"])
    await page.keyboard.press("/")
    await page.keyboard.type("IN_123")
    await expect(page.get_by_role("rowheader")).to_have_text(["in_123"])

    joined = (
        "billing_invoices i JOIN billing_customers b ON b.id = customer_id JOIN crm_accounts a USING (domain)"
    )
    [account] = main.sql(f"SELECT a.id, a.name FROM {joined} WHERE i.id = 'in_123'")
    await page.get_by_role("link", name=account["name"]).click()
    await page.get_by_role("dialog").get_by_role("link", name="accounts by domain").click()
    await expect(page.get_by_role("rowheader")).to_have_text([account["id"]])
    await page.go_back()
    await expect(page.get_by_role("dialog", name=account["name"])).to_be_visible()

    await visit(page, fleet, "main/data/sql")
    for sql, answer in (
        ("SELECT 9007199254740993", "9007199254740993"),
        ("DELETE FROM crm_users", "more than read"),
    ):
        await page.get_by_role("textbox", name="SQL").fill(sql)
        await page.keyboard.press("Control+Enter")
        await expect(page.locator(".grid")).to_contain_text(answer)
    assert "400" in complaints.pop()


async def test_markup_stays_inert_and_long_text_fits_a_narrow_window(page, odd, odd_fleet):
    main = odd.episode("main")
    main.call("odd", "add", {"id": MARKUP, "title": MARKUP + "w" * 5000})
    main.call("odd", "add", {"parent_id": MARKUP})
    assert not main.call("odd", "add", {MARKUP: 1}).ok
    await page.set_viewport_size({"width": 380, "height": 700})
    tools = ["order", "paint", *(f"add?tab={tab}" for tab in ("code", "tests"))]
    data = ["odd/things", f"odd/things?open={quote(MARKUP)}", "sql?text=SELECT * FROM odd_things"]
    views = ["world", "activity", "activity?step=1", *(f"tools/odd/{one}" for one in tools)]
    panes = page.locator("html, main, .detail, .drawer-body")
    for view in [*views, *(f"data/{one}" for one in data)]:
        await visit(page, odd_fleet, f"main/{view}")
        await expect(page.locator("[aria-busy]")).to_have_count(0)
        await expect(page.get_by_role("main")).to_contain_text(MARKUP)
        await expect(page.locator("main :is(img, script, b)")).to_have_count(0)
        assert await panes.evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)"), view
    assert await page.evaluate("window.pwned") is None


async def test_the_policy_refuses_markup_even_from_a_script(page, odd_fleet, complaints):
    await visit(page, odd_fleet, "main/tasks")
    await expect(page.get_by_text("No tasks yet")).to_be_visible()
    with pytest.raises(Exception, match="TrustedHTML"):
        await page.evaluate("(markup) => { document.body.innerHTML = markup }", MARKUP)
    assert "TrustedHTML" in complaints.pop()


async def test_the_page_follows_a_reset_and_a_deletion_from_elsewhere(page, odd, odd_fleet):
    other = odd.episode("other")
    for number in range(60):
        other.call("odd", "add", {"title": str(number)})
    await visit(page, odd_fleet, "other/activity")
    await press(page, "Show older (10 steps)")
    await expect(page.locator(".step")).to_have_count(60)
    other.reset()
    other.call("odd", "add", {"title": "Afresh"})
    await expect(page.locator(".step")).to_have_count(1)
    odd.delete_episode("other")
    await expect(page.get_by_role("alert")).to_contain_text('no episode "other"')
    await press(page, "Go to main", "link")
    await expect(page.get_by_role("heading", level=1)).to_have_text("oddities")


async def test_the_token_is_asked_for_kept_and_replaced_after_a_restart(page, odd, complaints):
    with Fleet(odd) as fleet:
        await page.goto(fleet.origin)
        await expect(page.get_by_role("heading")).to_have_text("This fleet needs its token")
        await page.goto(fleet.explorer)
        await press(page, "Runs", "link")
        assert fleet.token not in page.url
        await page.reload()
        await expect(page.get_by_text("No runs yet")).to_be_visible()
    await expect(page.get_by_role("alert")).to_contain_text("The fleet has stopped")

    with Fleet(odd, port=urlsplit(fleet.origin).port) as restarted:
        await expect(page.get_by_text("That token does not open this fleet")).to_be_visible()
        await page.get_by_label("Link or token").fill(restarted.explorer)
        await page.keyboard.press("Enter")
        await expect(page.get_by_text("No runs yet")).to_be_visible()
        await page.goto("about:blank")
    complaints[:] = [one for one in complaints if not one.startswith("Failed to load resource")]
