import http.server
import json
import threading
from functools import partial

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import worldfleet
from worldfleet.build.generate import generate
from worldfleet.formats.errors import BadInput
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.files import read_spec
from worldfleet.harvest.sources import harvest

SCHEMA = {"type": "object", "properties": {"title": {"type": "string"}, "pages": {"type": "integer"}}}
TOOLS = "## Tools\n\n- `create_book`: Add a book\n- `get_book`: Get a book\n- `list_books`: List books\n"

STYLES = {
    "nested bullets": """
- **create_book**
  - Add a book
  - Inputs:
    - `title` (string): Its title
    - `pages` (optional integer): Its length
  - Returns:
    - `id` (string): The new id
""",
    "labelled groups": """
1. `create_book` - Add a book
   - Required inputs:
     - title (string): Its title
   - Optional inputs:
     - pages (int): Its length
""",
    "trailing notes": """
<details><summary>Books</summary>

- **create_book** - Add a book
  - `title`: Its title (string, required)
  - `pages`: Its length (integer, optional)

</details>
""",
    "table of parameters": """
### 1. create\\_book

Add a book

| Name | Type | Required | Description |
|---|---|---|---|
| title | string | ✅ | Its title |
| pages | integer | | Its length |
""",
    "table of tools": """
| Tool | Description | Parameters |
|---|---|---|
| `create_book` | Add a book | `title` (string, required), `pages` (integer) |
""",
    "signature in a heading": "### `create_book(title: str, pages: int | None = None) -> Book`\nAdd a book",
    "python": '''
```python
@mcp.tool()
async def create_book(ctx: Context, title: str, pages: int | None = None):
    """Add a book"""
    save_book(title)
```
''',
    "object type": """
**create_book**
Add a book
Parameters:
```ts
{
  title: string; // Its title
  pages?: integer;
}
```
""",
    "titled, with a typed call": """
### Create a book

Add a book

```js
{ name: 'create_book', arguments: { title: string, pages?: integer } }
```
""",
    "name after its title": """
### Add a book (`create_book`)

**Arguments:** `title` (string), `pages` (integer, optional)
""",
    "json schema": "```json\n"
    + json.dumps(
        {"name": "create_book", "description": "Add a book", "inputSchema": SCHEMA | {"required": ["title"]}}
    )
    + "\n```",
}
HTML = """<!doctype html><title>Shelf</title>
<nav><h2>Tools</h2><ul><li><code>go_home</code></ul></nav>
<main><h1>Shelf MCP</h1><section><h2>Tools<a href="#tools">¶</a></h2>
<div><h3><code>create_book</code></h3><p>Add a
book<h4>Parameters</h4>
<dl><dt><code>title</code> (string, required)<dd>Its title<dt><code>pages</code> (integer)<dd>Its length</dl>
</div></section><script>delete_all()</script></main>"""


@pytest.fixture
def save(tmp_path):
    def saved(text, name="shelf.md", encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding=encoding)
        return path

    return saved


def types(tool):
    return {name: schema.get("type") for name, schema in tool.input_schema["properties"].items()}


def names(spec):
    return [tool.name for tool in spec.tools]


@pytest.mark.parametrize("style", [*STYLES, "html"])
def test_one_tool_reads_the_same_in_every_style(save, style):
    path = save(HTML, "shelf.html") if style == "html" else save(f"# Shelf\n\n## Tools\n{STYLES[style]}")
    [tool] = read_spec(path).tools
    assert (tool.name, tool.description, tool.repairs) == ("create_book", "Add a book", [])
    assert types(tool) == {"title": "string", "pages": "integer"}
    assert tool.input_schema["required"] == ["title"]


@pytest.mark.parametrize(
    ("line", "schema"),
    [
        ("(string): one of `new`, `used`", {"type": "string", "enum": ["new", "used"]}),
        ("('new' | 'used', default: 'new')", {"type": "string", "enum": ["new", "used"], "default": "new"}),
        ("(string): A state (e.g. `new`, `used`)", {"type": "string"}),
        ("(number): How many. Defaults to 20.", {"type": "number", "default": 20}),
        ("(string): Defaults to today", {"type": "string"}),
        ('(string): Use "default" for the "main" shelf', {"type": "string"}),
        ("(boolean, default false)", {"type": "boolean", "default": False}),
        ("(string[])", {"type": "array", "items": {"type": "string"}}),
        ("(Array<number>)", {"type": "array", "items": {"type": "number"}}),
        ("- string - Its kind", {"type": "string"}),
    ],
)
def test_a_parameter_has_the_type_values_and_default_that_its_line_gives(save, line, schema):
    [tool] = read_spec(save(f"## Tools\n### find_books\n- `kind` {line}")).tools
    found = tool.input_schema["properties"]["kind"]
    assert {key: value for key, value in found.items() if key != "description"} == schema


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("`status`: Filter by status (to-read, reading, done)", ["to-read", "reading", "done"]),
        ("`sortBy`: What to sort by: title or year. Default: title", ["title", "year"]),
        ("`who`: One of 'own' (yours, not 'lent'), 'all' (everyone's)", ["own", "all"]),
        ("`format`: Output format: 'json' or 'xml'", ["json", "xml"]),
        ("`day`: In the format 'YYYY-MM-DD' or 'DD.MM.'", None),
        ("`query`: Words to find (title, author)", None),
        ("`query`: Narrow it with `author:` or `year:`", None),
        ("`status`: A status (new, used, etc)", None),
        ("`priority`: How urgent (1, 2, 3)", None),
        ("`status`: A status, e.g.: new, used", None),
        ("`kind`: 'new' (unread), 'used' (read), or any other", None),
    ],
)
def test_only_a_closed_list_of_values_is_an_enum(save, line, values):
    [tool] = read_spec(save(f"## Tools\n### find_books\n- {line}")).tools
    assert [schema.get("enum") for schema in tool.input_schema["properties"].values()] == [values]


def test_parameters_may_be_named_like_labels(save):
    lines = "".join(
        f"  - `{name}`: Some text (string)\n" for name in ("name", "description", "output", "notes")
    )
    [tool] = read_spec(save(f"## Tools\n- **create_book** - Add a book\n{lines}")).tools
    assert list(types(tool)) == ["name", "description", "output", "notes"]


def test_nested_parameters_are_the_fields_of_their_object(save):
    text = "## Tools\n### add_books\nInputs:\n- `books` (array)\n"
    text += "  - `title` (string, required)\n- `shelf.row` (int)"
    properties = read_spec(save(text)).tools[0].input_schema["properties"]
    assert properties["books"]["items"]["required"] == ["title"]
    assert properties["shelf"]["properties"] == {"row": {"type": "integer"}}


def test_an_example_gives_parameters_and_says_so(save):
    call = json.dumps({"tool": "create_book", "args": {"title": "Emma", "new": True}})
    text = f"## Tools\n### create_book\n```json\n{call}\n```"
    [tool] = read_spec(save(text)).tools
    assert types(tool) == {"title": "string", "new": "boolean"}
    assert "from an example" in tool.repairs[0]


def test_one_item_may_name_several_tools(save):
    text = "## Tools\n- **`get_book`**, **`delete_book`** (for good)\n- Loans: `create_loan`, `list_loans`"
    assert names(read_spec(save(text))) == ["get_book", "delete_book", "create_loan", "list_loans"]


def test_settings_prompts_resources_and_flags_are_not_tools(save):
    text = f"""# Shelf MCP server
## Configuration
- `SHELF_TOKEN`: Your token
- `read_only`: Refuse writes
- `--list-shelves`: Print them
### Scopes
- `read_books`: See books
{TOOLS}
### Rate limits
- `max_requests`: 100 a minute
### Planned tools
- `lend_book`: Soon
## Prompts
- `write_review`: Draft a review
  - Arguments: `book_id` (string)
## Resources
- `get_catalog`: The catalog
## Toolsets
| Toolset | Description |
|---|---|
| `search_tools` | For searching |
"""
    assert names(read_spec(save(text))) == ["create_book", "get_book", "list_books"]


def test_names_alone_give_a_twin_that_remembers_and_the_guess_is_a_repair(save, tmp_path):
    path = save(TOOLS + "- `mark_book_done`: Mark a book as done\n- `add_note`: Add a note to a book\n")
    assert read_spec(path).tools[1].repairs == [
        "The page gives no parameters, so these were guessed from the name: book_id."
    ]
    generate(Workspace(tmp_path), [str(path)], rows=2)
    with worldfleet.load("shelf", workspace=tmp_path).episode() as episode:
        made = episode.call("shelf", "create_book", {"name": "Emma", "data": {"pages": 474}}).value
        assert episode.call("shelf", "get_book", {"book_id": made["id"]}).value["pages"] == 474
        assert episode.call("shelf", "mark_book_done", {"book_id": made["id"]}).ok
        assert not episode.call("shelf", "add_note", {"book_id": "none", "body": "Good"}).ok


def test_a_tool_that_is_said_to_take_nothing_gets_no_guess(save):
    [tool] = read_spec(save("## Tools\n- `list_books`\n  - No parameters required")).tools
    assert (types(tool), tool.repairs) == ({}, [])


def test_a_repository_is_one_service_and_its_other_pages_are_silent(save, tmp_path):
    save(f"# Shelf MCP Server\n{TOOLS}", "repo/README.md")
    save("# `lend_book`\nLend it.\n\nParameters:\n- `book_id` (string)", "repo/docs/tools/lend_book.md")
    save(f"# Changes to the MCP server\n{TOOLS.replace('book', 'scroll')}", "repo/CHANGELOG.md")
    save("# Hacking\n## Tools\n- `ruff`: lints\n- `pre-commit`: hooks\n", "repo/docs/hacking.md")
    save(
        "# Client\n## API\n### createClient(url)\n### closeClient()\nUsers can add hooks.",
        "repo/lib/client.md",
    )
    save("<p>café", "repo/old.html", "cp1252")
    found = harvest([str(tmp_path / "repo")])
    [spec] = found.specs
    assert (spec.name, names(spec), found.skipped) == (
        "shelf",
        ["create_book", "get_book", "list_books", "lend_book"],
        [],
    )


def test_a_tool_list_wins_over_the_page_beside_it(save, tmp_path):
    save(f"# Shelf MCP\n{TOOLS}", "repo/README.md")
    save(
        json.dumps([{"name": name, "inputSchema": SCHEMA} for name in ("get_book", "create_book")]),
        "repo/a.json",
    )
    assert [spec.source for spec in harvest([str(tmp_path / "repo")]).specs] == ["a.json"]


def test_a_page_about_something_else_is_refused_with_a_remedy(save):
    text = "# Streams\n## API\n### createStream(path)\nOpens one.\n### closeStream()"
    with pytest.raises(BadInput, match="documents no tools") as error:
        read_spec(save(text))
    assert 'a heading "Tools"' in error.value.hint


def test_a_page_is_read_from_a_url(save, tmp_path):
    save(HTML, "site/docs/index.html")
    handler = partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/docs/"
        try:
            [spec] = harvest([url]).specs
        finally:
            server.shutdown()
    assert (spec.name, names(spec)) == ("shelf", ["create_book"])


def test_a_deeply_nested_page_is_read_as_far_as_is_sensible(save):
    assert names(read_spec(save(TOOLS + "\n" + "<div><ul><li>" * 2000))) == [
        "create_book",
        "get_book",
        "list_books",
    ]


LINES = sorted({line for text in STYLES.values() for line in text.splitlines()})


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.sampled_from(LINES), st.integers(1, 90)), max_size=14))
def test_shuffled_and_cut_lines_give_tools_or_a_refusal(tmp_path_factory, lines):
    path = tmp_path_factory.getbasetemp() / "shuffled.md"
    path.write_text("## Tools\n" + "\n".join(line[:size] for line, size in lines), encoding="utf-8")
    found = harvest([str(path)])
    assert len(found.specs) + len(found.skipped) == 1


def test_the_corpus_readmes_give_their_tools_and_nothing_else(corpus, pytestconfig):
    parts = yaml.safe_load((pytestconfig.rootpath / "benchmarks/labels/documents.yaml").read_text())
    for stem, labelled in (parts["development"] | parts["held_out"]).items():
        assert set(names(read_spec(corpus / "docs" / f"{stem}.md"))) == set(labelled.split()), stem
