import pytest

from worldfleet.formats.errors import Refusal, ToolFault


@pytest.mark.parametrize(
    "key", ["u_1", "me", "ME", "@me", "ada lovelace", "ADA@example.com", {"email": "me"}]
)
def test_a_row_is_named_by_its_key_an_alias_or_a_lookup(db, key):
    assert db.get("users", key) == {"id": "u_1", "name": "Ada Lovelace", "email": "ada@example.com"}


def test_case_is_ignored_beyond_ascii(db):
    assert db.get("users", "éMILE ZOLA")["id"] == "u_2"


@pytest.mark.parametrize("key", [101, "101", 101.0, {"id": "101"}, {"id": {"id": 101, "colour": "red"}}])
def test_a_key_may_be_text_or_a_number(db, key):
    assert db.get("labels", key)["id"] == 101


def test_the_other_parts_of_a_key_narrow_a_name(db):
    assert db.get("issues", {"id": 1, "project": "Big Ben"})["identifier"] == "BB-1"
    assert db.get("issues", {"number": "1", "project_id": "ATL"})["identifier"] == "ATL-1"


def test_a_row_of_another_parent_is_not_found(db):
    with pytest.raises(Refusal, match='no issue with id "ATL-2" and project_id "Big Ben"'):
        db.get("issues", {"id": "ATL-2", "project": "Big Ben"})


def test_a_name_that_fits_several_rows_is_refused_with_their_keys(db):
    with pytest.raises(Refusal, match=r'More than one label fits "bug".*101, 103'):
        db.get("labels", "bug")


def test_a_refusal_names_the_noun_and_the_value(db):
    with pytest.raises(Refusal, match='no project "Nowhere"'):
        db.get("issues", {"id": 1, "project": "Nowhere"})


@pytest.mark.parametrize(
    "key", [{}, None, "", {"id": ""}, {"id": [1, 2]}, {"number": [1, 2]}, {"title": ""}, True]
)
def test_a_key_that_says_nothing_clear_is_refused(db, key):
    with pytest.raises(Refusal, match="issue"):
        db.delete("issues", key)


def test_without_a_key_the_first_row_is_meant(db):
    assert db.get("users")["id"] == "u_1"
    with pytest.raises(Refusal, match="no comment yet"):
        db.get("comments")


def test_get_looks_in_each_table_in_turn(db):
    assert db.get(["users", "projects"], "BB")["name"] == "Big Ben"
    with pytest.raises(Refusal, match='no user or project "x"'):
        db.get(["users", "projects"], "x")


def test_reading_an_open_table_sees_a_blank_row_and_writes_nothing(db):
    before = db.episode.diff()
    assert db.get("spaces", "s1") == {"id": "s1", "name": None, "plan": "free"}
    assert db.list("notes", {"space": "s1"})["notes"] == []
    assert db.episode.diff() == before


def test_writing_to_an_open_table_creates_the_row(db):
    db.insert("notes", {"name": "a", "space": "s1"})
    db.update("spaces", "s2", {"plan": "paid"})
    assert [(row["id"], row["plan"]) for row in db.find("spaces")] == [("s1", "free"), ("s2", "paid")]


def test_children_are_embedded_oldest_first(db):
    db.insert("comments", {"issue": "ATL-1"}, [{"text": "one"}, {"text": "two"}])
    assert [row["text"] for row in db.get("issues", "ATL-1", embed=["comments"])["comments"]] == [
        "one",
        "two",
    ]


@pytest.mark.parametrize(
    ("fields", "names"),
    [("title, assignee", {"id", "title", "assignee_id", "assignee"}), (["Title"], {"id", "title"})],
)
def test_fields_choose_what_is_given_besides_the_key(db, fields, names):
    assert set(db.get("issues", "ATL-1", fields=fields)) == names


@pytest.mark.parametrize("fields", ["*", "title,nonsense"])
def test_unknown_fields_give_all(db, fields):
    assert db.get("issues", "ATL-1", fields=fields) == db.get("issues", "ATL-1")


def test_a_call_records_the_tables_that_it_reads_and_writes(db):
    def act(db):
        db.update("issues", "ATL-1", {"points": 1})
        return db._records.reads, db._records.writes

    assert db.episode.arrange("desk", act) == ({"issues", "projects", "users", "labels"}, {"issues"})


@pytest.mark.parametrize(
    ("misuse", "hint"),
    [
        (lambda db: db.get("isues", 1), 'did you mean "issues"'),
        (lambda db: db.list("issues", limt=1), 'did you mean "limit"'),
        (lambda db: db.insert("issues", "title"), "dictionary of columns"),
        (lambda db: db.insert("issues", {"tags": {1, 2}}), "lists or dictionaries"),
        (lambda db: db.get("issues", "ATL-1", embed=["users"]), "refers: issues"),
        (lambda db: db.update("issues", "ATL-1", add={"points": 1}), "the type list"),
        (lambda db: db.pick({}, 3), "body.title"),
    ],
)
def test_a_misuse_by_tool_code_is_a_fault_with_a_suggestion(db, misuse, hint):
    with pytest.raises(ToolFault, match=hint):
        misuse(db)
