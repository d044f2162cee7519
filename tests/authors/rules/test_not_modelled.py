"""What records cannot model is dropped, with a reason, and takes nothing else with it."""

import pytest
from tests.authors.rules.twins import spec, world_of

from worldfleet.authors.rules import infer

RECORDS = """
    create_kiln {name!} Create a kiln.
    get_kiln {kiln_id!} Get a kiln.
    list_kilns {} List kilns.
"""
BEYOND_RECORDS = {
    "a browser": """
        go_to_address {url!} Navigate the browser to a URL.
        click_on {selector!: string A CSS selector} Click an element on the page.
        get_page_screenshot {full_page: boolean} Take a screenshot of the current page.
        get_visible_text {} Get the visible text of the current browser page.
    """,
    "a shell": """
        run_shell_line {command!, cwd} Run a shell command and return its output.
        send_keystrokes {keys!} Send keystrokes to the terminal.
        read_terminal_output {lines: integer} Read the latest output of the terminal.
    """,
    "outside look-ups": """
        get_tide_forecast {latitude!: number, longitude!: number} Get the tide forecast for a location.
        search_the_web {query!} Search the web and return the best results.
        fetch_url {url!} Fetch a URL and return its content as Markdown.
        get_exchange_rate {base!, quote!} Get the live exchange rate between two currencies.
    """,
    "computations": """
        convert_units {value!: number, unit!} Convert a value to another unit.
        create_image {prompt!, width: integer} Generate an image from a text prompt.
        translate_text {text!, language!} Translate text.
    """,
}


@pytest.mark.parametrize("beside", ["", RECORDS], ids=["alone", "beside records"])
@pytest.mark.parametrize("kind", BEYOND_RECORDS)
def test_what_records_cannot_model_is_not_served_and_says_why(kind, beside):
    described = spec(beside + BEYOND_RECORDS[kind])
    blueprint = infer(described)
    served = {tool.name for tool in world_of(described, blueprint).tools()}
    assert served == {tool.name for tool in spec(beside).tools}
    assert all(len(plan.reason.split()) > 3 for name, plan in blueprint.tools.items() if name not in served)
    assert list(blueprint.tables) == (["kilns"] if beside else [])


def test_the_reason_names_a_verb_that_records_cannot_carry_out():
    plan = infer(spec(RECORDS + "render_kiln {kiln_id!} Render a kiln in 3D.")).tools["render_kiln"]
    assert (plan.op, plan.reason) == ("none", '"render" is not something that stored records can do')


@pytest.mark.parametrize(
    "tool", ["delete_kiln {} Delete a kiln.", "update_kiln {shelves: integer} Update a kiln."]
)
def test_a_write_that_names_no_record_is_not_modelled(tool):
    plan = infer(spec(RECORDS + tool)).tools[tool.split()[0]]
    assert (plan.op, plan.reason) == ("none", "it is not clear which record it would change")
