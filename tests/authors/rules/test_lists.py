"""Paging, sorting, ranges, projections and queries."""

import pytest

CHEESES = [
    {"name": "Brie", "milk": "cow", "weight": 3, "ripe_date": "2026-03-01"},
    {"name": "Feta", "milk": "sheep", "weight": 1, "ripe_date": "2026-04-01"},
    {"name": "Comte", "milk": "cow", "weight": 40, "ripe_date": "2026-05-01"},
    {"name": "Edam", "milk": "cow", "weight": 2, "ripe_date": "2026-06-01"},
]


@pytest.fixture
def dairy(twin):
    """Four cheeses, and a list of them that takes these parameters."""

    def dairy(parameters):
        made = twin(f"""
            create_cheese {{name!, milk, weight: integer, ripe_date}} Create a cheese.
            list_cheeses {{{parameters}}} List cheeses.
        """)
        for cheese in CHEESES:
            made.call("create_cheese", **cheese)
        return made

    return dairy


def names(dairy, **args):
    return " ".join(dairy.each("name", "list_cheeses", **args))


@pytest.mark.parametrize(
    ("parameters", "args"),
    [
        ("limit: integer, offset: integer", {"limit": 2, "offset": 2}),
        ("maxResults: integer, startAt: integer", {"maxResults": 2, "startAt": 2}),
        ("$top: integer, $skip: integer", {"$top": 2, "$skip": 2}),
        ("per_page: integer, page: integer", {"per_page": 2, "page": 2}),
        ("pageSize: string, pageNumber: string", {"pageSize": "2", "pageNumber": "2"}),
        ("size: integer, page: integer Zero-based page index", {"size": 2, "page": 1}),
        ("size: integer, page: {$: {type: integer, default: 0}}", {"size": 2, "page": 1}),
        ("pagination: {limit: integer, offset: integer}", {"pagination": {"limit": 2, "offset": 2}}),
    ],
)
def test_each_numbered_style_of_paging_gives_the_second_page(dairy, parameters, args):
    assert names(dairy(parameters), **args) == "Feta Brie"


@pytest.mark.parametrize(
    ("size", "cursor"), [("limit", "cursor"), ("pageSize", "pageToken"), ("first", "after")]
)
def test_a_cursor_continues_where_the_last_page_ended(dairy, size, cursor):
    shop = dairy(f"{size}: integer, {cursor}: string Where the previous page ended")
    first = shop.call("list_cheeses", **{size: 3})
    assert (first["total"], first["has_more"]) == (4, True)
    assert names(shop, **{size: 3, cursor: first["next_cursor"]}) == "Brie"


def test_a_page_may_start_after_a_record_s_id(dairy):
    shop = dairy("limit: integer, starting_after")
    comte = shop.each("id", "list_cheeses", limit=2)[-1]
    assert names(shop, starting_after=comte) == "Feta Brie"


@pytest.mark.parametrize(
    ("parameters", "args", "expected"),
    [
        ("sort", {}, "Edam Comte Feta Brie"),
        ("sort", {"sort": "-weight"}, "Comte Brie Edam Feta"),
        ("orderBy", {"orderBy": "name desc"}, "Feta Edam Comte Brie"),
        (
            "sort_by: name|weight, order: asc|desc",
            {"sort_by": "name", "order": "asc"},
            "Brie Comte Edam Feta",
        ),
        ("sort: asc|desc", {"sort": "asc"}, "Brie Feta Comte Edam"),
        ("order: name|weight", {"order": "weight"}, "Feta Edam Brie Comte"),
        ("sort_by, descending: boolean", {"sort_by": "weight", "descending": True}, "Comte Brie Edam Feta"),
    ],
)
def test_each_style_of_sorting_orders_the_list(dairy, parameters, args, expected):
    assert names(dairy(parameters), **args) == expected


@pytest.mark.parametrize(
    ("lower", "upper"),
    [
        ("ripe_date_from", "ripe_date_to"),
        ("minRipeDate", "maxRipeDate"),
        ("ripe_date_gte", "ripe_date_lte"),
        ("ripe_after", "ripe_before"),
        ("start_date", "end_date"),
    ],
)
def test_a_date_range_keeps_what_lies_within_it(dairy, lower, upper):
    assert names(dairy(f"{lower}, {upper}"), **{lower: "2026-03-15", upper: "2026-05-15"}) == "Comte Feta"


def test_a_range_of_creation_times_follows_the_episode_s_clock(dairy):
    shop = dairy("created_after, created_before")
    shop.episode.advance(days=10)
    between = shop.call("create_cheese", name="Gouda")["created_at"]
    shop.episode.advance(days=10)
    shop.call("create_cheese", name="Yarg")
    assert names(shop, created_after=between).startswith("Yarg")
    assert "Edam" not in names(shop, created_after=between)
    assert "Yarg" not in names(shop, created_before=between)
    assert names(shop, created_before=between).endswith("Edam Comte Feta Brie")


def test_a_numeric_range_includes_its_ends(dairy):
    assert names(dairy("min_weight: integer, max_weight: integer"), min_weight=2, max_weight=3) == "Edam Brie"


def test_a_filter_takes_one_value_or_any_of_several(dairy):
    shop = dairy("milk, names: [string]")
    assert names(shop, milk="sheep") == "Feta"
    assert names(shop, milk="cow", names=["Brie", "Feta", "Edam"]) == "Edam Brie"


@pytest.mark.parametrize(
    ("parameter", "args"),
    [
        ("fields: [string]", {"fields": ["name", "milk"]}),
        ("fields: string Comma-separated fields to return", {"fields": "name,milk"}),
        ("$select", {"$select": "name,milk"}),
    ],
)
def test_a_projection_gives_only_the_key_and_the_fields_asked_for(dairy, parameter, args):
    assert {frozenset(row) for row in dairy(parameter).rows("list_cheeses", **args)} == {
        frozenset({"id", "name", "milk"})
    }


@pytest.mark.parametrize(
    ("parameter", "query", "expected"),
    [
        ("search", "feta", "Feta"),
        ("q", "milk:cow weight:>2", "Comte Brie"),
        ("jql", "milk = cow AND weight < 10 ORDER BY name ASC", "Brie Edam"),
        ("soql", "SELECT name FROM Cheese WHERE name LIKE 'E%'", "Edam"),
        ("$filter", "weight ge 3 and milk eq 'cow'", "Comte Brie"),
    ],
)
def test_each_style_of_query_string_selects_records(dairy, parameter, query, expected):
    assert names(dairy(parameter), **{parameter: query}) == expected


def test_a_filter_object_selects_records(dairy):
    assert names(dairy("filter: object"), filter={"weight": {"$gt": 2}}) == "Comte Brie"


def test_a_query_of_a_field_that_no_record_has_is_refused(dairy):
    assert "rind" in dairy("jql").refusal("list_cheeses", jql="rind = washed")


@pytest.mark.parametrize(
    ("parameter", "args"),
    [
        ("ending_before", {"ending_before": "cheese_1"}),
        ("group_by", {"group_by": "milk"}),
        ("near: {latitude: number, longitude: number}", {"near": {"latitude": 50.3, "longitude": -4.4}}),
    ],
)
def test_a_filter_that_cannot_be_honoured_is_refused_and_not_ignored(dairy, parameter, args):
    shop = dairy(parameter)
    assert next(iter(args)) in shop.refusal("list_cheeses", **args)
    assert names(shop) == "Edam Comte Feta Brie"


def test_a_harmless_option_is_accepted(dairy):
    assert names(dairy("verbose: boolean, locale"), verbose=True, locale="fr") == "Edam Comte Feta Brie"


def test_a_filter_that_only_reads_mention_selects_among_seeded_records(twin):
    shop = twin(
        "list_cheeses {rind: washed|bloomy} List cheeses.\nget_cheese {cheese_id!} Get a cheese.", rows=12
    )
    every = shop.rows("list_cheeses")
    assert {cheese["rind"] for cheese in every} >= {"washed", "bloomy"}
    assert shop.rows("list_cheeses", rind="washed") == [row for row in every if row["rind"] == "washed"]
