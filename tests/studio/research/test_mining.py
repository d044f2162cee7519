import json

import pytest
from httpx2 import URL
from mcp.types import CallToolResult, Tool
from tests.studio.research.web import json_ld, table

from worldfleet.formats.errors import BadInput
from worldfleet.formats.tables import Column, Table
from worldfleet.harvest.data.dataset import UNSTATED
from worldfleet.studio.research.fetching import Fetched
from worldfleet.studio.research.gaps import gaps_of, queries_for
from worldfleet.studio.research.merging import Stock
from worldfleet.studio.research.pages import read_page
from worldfleet.studio.research.prose import grounded
from worldfleet.studio.research.searching import addresses_in, choose_tool
from worldfleet.studio.research.sifting import Sieve

PRODUCTS = Table(
    noun="product",
    title="name",
    columns={
        "id": Column(type="integer", generate="{n}"),
        "name": Column(),
        "sku": Column(),
        "brand": Column(),
        "version": Column(),
        "price": Column(type="number"),
        "status": Column(values=["in_stock", "sold_out"]),
        "released": Column(format="date"),
        "token": Column(secret=True),
    },
)


def sift(body, media="text/html", path="/", charset=None):
    body = body.encode() if isinstance(body, str) else body
    page = read_page(Fetched(URL(f"https://example.org{path}"), media, charset, body), "")
    sieve = Sieve({"products": Stock(PRODUCTS, [])}, ["products"], UNSTATED, notes=page.notes)
    for method, dataset in page.datasets:
        sieve.sift(method, dataset, page.titles)
    return [row for find in sieve.finds for row in find.rows], sieve.notes


def test_a_table_is_read_through_its_spans_footnotes_and_totals():
    rows, _ = sift(
        """<table><tr><th colspan=3>Spring range<tr><th>Brand<th>Product<th>Price
        <tr><td rowspan=2>Acme<td><b>A</b>nvil<sup>[1]</sup><td>1.234,50 €
        <tr><td>Rocket<br>skates<td>20,00 €<tr><td>Total<td><td>1.254,50 €</table>"""
    )
    assert rows == [
        {"brand": "Acme", "name": "Anvil", "price": 1234.5},
        {"brand": "Acme", "name": "Rocket skates", "price": 20},
    ]


def test_values_take_their_columns_kind_and_no_page_fills_a_secret():
    head = ("Name", "Version", "Price", "Status", "Token")
    rows, notes = sift(table(head, ("Anvil", "1.10", "ask us", "Sold Out", "x")))
    assert rows == [{"name": "Anvil", "version": "1.10", "status": "sold_out"}]
    assert any('"ask us"' in note for note in notes)


def test_a_date_column_takes_only_dates():
    rows, _ = sift(table(("Name", "Released"), *zip("ABCD", ["3 May 2020"] * 3 + ["soon"], strict=True)))
    assert [row.get("released") for row in rows] == ["2020-05-03"] * 3 + [None]


def test_a_page_of_one_things_facts_is_a_row_named_by_its_heading():
    rows, _ = sift("<h1>Anvil</h1><table><tr><th>Brand:<td>Acme<tr><th>Price<td>$5</table>")
    assert rows == [{"name": "Anvil", "brand": "Acme", "price": 5}]


def test_json_ld_gives_the_things_in_a_graph_but_not_the_sites_own_description():
    anvil = {"@type": "Product", "name": "Anvil", "brand": {"@id": "#acme"}, "offers": [{"price": 5}]}
    graph = [
        {"@type": "WebSite", "name": "Shop"},
        {"@type": "Organization", "@id": "#acme", "name": "Acme", "brand": "Acme"},
        {"@type": "ItemList", "itemListElement": [{"@type": "ListItem", "item": anvil}]},
    ]
    rows, _ = sift(json_ld({"@graph": graph}) + '<script type="application/ld+json">{"a": </script>')
    assert rows == [{"name": "Anvil", "brand": "Acme", "price": 5}]


@pytest.mark.parametrize(
    ("body", "media", "path", "charset"),
    [
        ("name\tprice\nCafé\t2.5\n".encode("utf-16"), "text/plain", "/a.tsv", None),
        ("name;price\nCafé;2,5\n".encode("cp1252"), "text/csv", "/export", "latin-1"),
        ("```csv\nname,price\nCafé,2.5\n```\n", "text/csv", "/a.csv", None),
        ('{"data": [{"name": "Café", "price": 2.5}]}', "application/json", "/api", "nonsense"),
        (("<meta charset=cp1252>" + table(("name", "price"), ("Café", 2.5))).encode("cp1252"), "", "/", None),
        (table(("name", "price"), ("Café", 2.5)), "text/html", "/", None),
    ],
)
def test_pages_and_files_are_read_in_their_own_encodings(body, media, path, charset):
    assert sift(body, media, path, charset)[0] == [{"name": "Café", "price": 2.5}]


def test_a_table_of_something_else_is_reported_and_not_placed():
    rows, notes = sift("<h1>Products</h1>" + table(("Day", "Opens"), ("Monday", "nine")))
    assert rows == []
    assert notes == ['table 1 ("Day", "Opens") is like no table']


@pytest.mark.parametrize(
    ("body", "media"),
    [
        (json.dumps([{f"k{at}": 1} for at in range(1100)]), "application/json"),
        (",".join(f"k{at}" for at in range(1100)) + "\n" + "a,b\n" * 1100, "text/csv"),
    ],
    ids=["json", "csv"],
)
def test_a_small_file_that_would_spread_over_a_huge_table_is_refused(body, media):
    with pytest.raises(BadInput, match="columns empty"):
        sift(body, media)


def test_duplicates_merge_however_they_are_spelled_and_no_value_is_replaced():
    stock = Stock(PRODUCTS, [{"id": 1, "name": "Café Crème", "price": 3}])
    merged = stock.merge([{"id": 9, "name": "cafe  creme!", "price": 4, "brand": "Acme"}])
    assert stock.rows == [{"id": 1, "name": "Café Crème", "price": 3, "brand": "Acme"}]
    assert [conflict[1:] for conflict in merged.conflicts] == [("price", 4)]


def test_namesakes_stay_apart_if_a_code_or_their_own_list_tells_them_apart():
    stock = Stock(PRODUCTS, [{"name": "Anvil", "sku": "A1"}])
    found = [{"name": "Anvil", "sku": "A2"}, {"name": "Rope", "price": 1}, {"name": "Rope", "price": 2}]
    assert stock.merge(found).added == 3
    assert stock.merge(found).added == 0
    assert list(stock.positions(found)) == [1, 2, 3]


def test_a_sites_own_number_does_not_make_its_row_one_of_ours():
    stock = Stock(PRODUCTS, [{"id": 1, "name": "Anvil"}])
    assert stock.merge([{"id": 1, "name": "Rope"}]).rekeyed == 1
    assert stock.rows == [{"id": 1, "name": "Anvil"}, {"name": "Rope"}]


def test_a_value_must_stand_in_the_text_as_whole_words_or_a_whole_number():
    text = "The Anvil\nPro of 1965 costs 12.50, in 東京都."
    given = {
        "a": "anvil pro",
        "b": 19,
        "c": "50",
        "d": "12",
        "e": "Anv",
        "f": "12.50",
        "g": ["東京", "Kyoto"],
    }
    kept, dropped = grounded([given], text)
    assert kept == [{"a": "Anvil Pro", "f": "12.50", "g": ["東京"]}]
    assert dropped == [19, "50", "12", "Anv", "Kyoto"]


def test_a_mined_name_reaches_a_query_as_plain_words():
    stock = Stock(PRODUCTS, [{"name": "Rope site:example.org", "sku": "R", "brand": "B", "version": "1"}])
    queries = queries_for(gaps_of({"products": stock}), "")
    assert [query for query in queries if "Rope" in query] == [
        "Rope site example org product price status released"
    ]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"results": [{"url": "https://example.org/a_(b)", "snippet": "See https://example.com"}]}),
        "Title: A\nDescription: see https://example.com\nURL: https://example.org/a_(b)",
        "1. [A](https://example.org/a_(b)).",
    ],
)
def test_a_results_address_is_taken_and_not_one_in_its_snippet(text):
    result = CallToolResult.model_validate({"content": [{"type": "text", "text": text}]})
    assert list(map(str, addresses_in(result))) == ["https://example.org/a_(b)"]


def test_the_search_tool_is_never_guessed_among_several():
    schema = {"type": "object", "properties": {"q": {"type": "string"}}}
    tools = [Tool(name=name, input_schema=schema) for name in ("search_news", "search_images")]
    with pytest.raises(BadInput, match="--search-tool: search_news, search_images"):
        choose_tool(tools, None)
    assert choose_tool(tools, "search_news") == (tools[0], "q")
