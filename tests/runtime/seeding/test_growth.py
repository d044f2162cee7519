import json
from collections import Counter

import pytest
from tests.runtime.wiring.firm import draft
from tests.store.shop import install

from worldfleet.build import loading
from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.workspace import Draft

SALES = (
    """
CREATE TABLE plans (id TEXT PRIMARY KEY, name TEXT);
CREATE TABLE customers (id TEXT PRIMARY KEY, name TEXT, email TEXT UNIQUE, phone TEXT, created_at TEXT);
CREATE TABLE orders (
    id TEXT PRIMARY KEY, customer_id TEXT REFERENCES customers, plan_id TEXT REFERENCES plans, status TEXT,
    total INT, notes TEXT, created_at TEXT
);
CREATE TABLE lines (id TEXT PRIMARY KEY, order_id TEXT REFERENCES orders, amount INT CHECK (amount < 900000));
""",
    """
  plans: {noun: plan, rows: 0, columns: {id: {}, name: {}}}
  customers:
    noun: customer
    title: name
    rows: 12
    columns: {id: {generate: "cus_{n}"}, name: {}, email: {required: true}, created_at: {stamp: created}}
  orders:
    noun: order
    parent: customer_id
    rows: 40
    columns:
      id: {generate: "ord_{n}"}
      customer_id: {refers: customers}
      status: {values: [open, delivered], default: open}
      created_at: {stamp: created}
  lines:
    noun: line item
    parent: order_id
    rows: 80
    columns: {id: {generate: "li_{alnum:14}"}, order_id: {refers: orders}}
""",
    """
def newest(db, args):
    return db.list("orders", limit=1000)
""",
)
POST = (
    "CREATE TABLE parcels (id TEXT PRIMARY KEY, label TEXT, email TEXT);",
    '\n  parcels: {noun: shipment, rows: 0, columns: {id: {generate: "par_{n}"}}}\n',
    "def count(db, args):\n    return 0\n",
)
PREPARE = [
    "UPDATE sales_orders"
    " SET total = (SELECT total(amount) FROM sales_lines WHERE order_id = sales_orders.id)",
    "INSERT INTO post_parcels SELECT 'par_' || o._rowid_, 'For ' || o.id || '.', c.email"
    " FROM sales_orders o JOIN sales_customers c ON c.id = o.customer_id WHERE status = 'delivered'",
]
FIXED = {
    "plans": [{"id": "basic", "name": "Basic"}],
    "customers": [{"id": "own", "name": "Ada Own", "email": "ada@own.example"}],
}


def shop_in(root):
    sales = draft("sales", *SALES)
    data = {
        sales.path(f"data/{name}.jsonl"): "\n".join(map(json.dumps, rows)) for name, rows in FIXED.items()
    }
    install(root, Draft("sales", {**sales.files, **data}))
    install(root, draft("post", *POST))
    (root / "manifests").mkdir()

    def load(**keys):
        manifest = Manifest(services=["sales", "post"], prepare=PREPARE, **keys)
        (root / "manifests/shop.yaml").write_text(manifest.to_yaml())
        return loading.load("shop", workspace=root)

    return load


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    return shop_in(tmp_path_factory.mktemp("shop"))


@pytest.fixture(scope="module")
def world(load):
    return load(rounds=2)


@pytest.fixture(scope="module")
def sql(world):
    return world.episode().sql


def dump(world):
    sql, tables = world.episode().sql, ("plans", "customers", "orders", "lines")
    names = [*(f"sales_{name}" for name in tables), "post_parcels"]
    return [(name, *row.values()) for name in names for row in sql(f"SELECT * FROM {name}")]


def test_a_round_adds_rows_and_changes_none(load, world):
    assert set(dump(load())) < set(dump(load(rounds=1))) < set(dump(world))


def test_the_same_recipe_gives_the_same_rows(world, tmp_path):
    assert dump(shop_in(tmp_path)(rounds=2)) == dump(world)


def test_keys_hold_and_the_users_rows_stay_first(world, sql):
    assert world.verify().ok
    assert sql("SELECT id, name FROM sales_customers ORDER BY _rowid_")[0] == {"id": "own", "name": "Ada Own"}
    assert sql("SELECT * FROM sales_plans") == FIXED["plans"]


def test_a_copy_of_the_users_customer_is_someone_else(sql):
    others = sql("SELECT name, email FROM sales_customers WHERE email LIKE '%@own.example' AND id != 'own'")
    assert others
    assert all(row["name"] != "Ada Own" and not row["email"].startswith("ada@") for row in others)


def test_totals_that_added_up_still_do(sql):
    wrong = "SELECT id FROM sales_orders o WHERE total != (SELECT total(amount) FROM sales_lines WHERE order_id = o.id)"  # noqa: E501
    assert sql(wrong) == []


def test_ids_and_addresses_in_another_service_follow_the_copy(sql):
    orders = sql(
        "SELECT 'For ' || o.id || '.' AS label, c.email FROM sales_orders o"
        " JOIN sales_customers c ON c.id = o.customer_id WHERE status = 'delivered' ORDER BY 1"
    )
    assert sql("SELECT label, email FROM post_parcels ORDER BY 1") == orders


def test_rows_are_listed_by_age_and_none_precedes_its_parent(world, sql):
    times = [order["created_at"] for order in world.episode().call("sales", "newest", {}).value["orders"]]
    assert times == sorted(times, reverse=True)
    assert times[0] < "2026-01-15T09"
    early = "SELECT 1 FROM sales_orders o JOIN sales_customers c ON c.id = customer_id WHERE o.created_at < c.created_at"  # noqa: E501
    assert sql(early) == []


def test_a_few_customers_come_to_own_most_orders(sql):
    owners = Counter(row["customer_id"] for row in sql("SELECT customer_id FROM sales_orders"))
    assert len(owners) > 20
    assert sum(count for _, count in owners.most_common(4)) > owners.total() * 0.4


@pytest.mark.parametrize(
    "figure",
    [
        *("rows", "history_days", "finished", "top_share", "near_duplicates", "empty_cells", "long_texts"),
        *("unicode_texts", "quoted_texts", "zero_amounts", "month_ends"),
    ],
)
def test_rounds_raise_each_figure(world, figure):
    first, _, last = world.program.recipe.figures
    assert getattr(last, figure) > getattr(first, figure)


def test_a_copy_that_breaks_a_check_is_left_out(world):
    assert world.program.recipe.figures[1].refused > 0


def test_a_copy_that_breaks_an_invariant_is_left_out(load, sql):
    free = "SELECT id FROM sales_lines WHERE amount = 0"
    assert sql(free)
    strict = load(rounds=2, invariants=[{"name": "no-gifts", "policy": "Nothing is free.", "sql": free}])
    assert strict.episode().sql(free) == []
    assert len(strict.episode().sql("SELECT id FROM sales_orders")) > 100


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("extends: nowhere", 'there is no world "nowhere" to extend'),
        ("extends: other", "extends itself"),
        ("extends: saas\nseed: 3", "has no `seed` of its own"),
        ("rounds: 1", "at least one service"),
    ],
)
def test_a_faulty_extension_is_explained(tmp_path, text, cause):
    (tmp_path / "manifests").mkdir()
    (tmp_path / "manifests/one.yaml").write_text(text)
    (tmp_path / "manifests/other.yaml").write_text("extends: one")
    with pytest.raises(BadInput, match=cause):
        loading.load("one", workspace=tmp_path)
