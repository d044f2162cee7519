import re

import pytest

from worldfleet.build.job import Order, carry_out

LIBRARY = """
    Shelf = {id!: integer, name!, floor: integer}
    Book = {id!, title!, shelf_id: integer, status: draft|lent|archived, pages: integer, created_at}
    Tag = {id!, name!}
    GET /v2/shelves listShelves -> [Shelf]
    POST /v2/shelves addShelf {name!, floor: integer} -> Shelf
    GET /v2/shelves/{shelfId} getShelf -> Shelf
    DELETE /v2/shelves/{shelfId} removeShelf ->
    GET /v2/shelves/{shelfId}/books listBooks {status, min_pages: integer, limit: integer, cursor, mood} -> {data: [Book], meta: {total: integer, next_cursor}}
    POST /v2/shelves/{shelfId}/books addBook {title!, pages: integer} -> {data: Book}
    GET /v2/shelves/{shelfId}/books/{id} getBook -> {data: Book}
    PATCH /v2/shelves/{shelfId}/books/{id} editBook {title, pages: integer} -> {data: Book}
    POST /v2/shelves/{shelfId}/books/{id}:archive archiveBook -> {data: Book}
    POST /v2/shelves/{shelfId}/books/{id}/translate translateBook {language!} -> {text}
    GET /v2/shelves/{shelfId}/books/{id}/cover getCover -> bytes
    GET /v2/tags listTags -> [Tag]
    POST /v2/tags addTag {name!} -> Tag
    GET /v2/shelves/{shelfId}/tags shelfTags -> [Tag]
    POST /v2/shelves/{shelfId}/tags tagShelf {id!} -> Tag
    DELETE /v2/shelves/{shelfId}/tags/{tagId} untagShelf ->
    GET /v2/shelves/{shelfId}/lighting getLighting -> {lumens: integer, warm: boolean}
    PUT /v2/shelves/{shelfId}/lighting setLighting {lumens: integer, warm: boolean} -> {lumens: integer, warm: boolean}
"""  # noqa: E501


@pytest.fixture
def library(api):
    return api(LIBRARY)


def shelf(library, name="Poetry"):
    return str(library.make("addShelf", name=name))


def test_a_record_is_read_back_in_its_envelope_and_a_patch_keeps_the_rest(library):
    own = shelf(library)
    book = library.call("addBook", shelfId=own, title="Odes", pages=90)["data"]
    library.call("editBook", shelfId=own, id=book["id"], title="Elegies")
    assert library.call("getBook", shelfId=own, id=book["id"]) == {"data": book | {"title": "Elegies"}}
    assert (book["shelf_id"], book["status"]) == (int(own), "draft")


def test_a_child_belongs_to_the_parent_in_its_path(library):
    poetry, prose = shelf(library), shelf(library, "Prose")
    book = library.call("addBook", shelfId=poetry, title="Odes")["data"]["id"]
    assert library.call("listBooks", shelfId=prose)["data"] == []
    assert "Not found" in library.refusal("getBook", shelfId=prose, id=book)
    assert "Not found" in library.refusal("addBook", shelfId="7", title="Odes")
    library.call("removeShelf", shelfId=poetry)
    assert library.episode.sql("select * from twin_books") == []


def test_a_list_filters_and_pages_and_refuses_a_filter_that_it_cannot_honour(library):
    own = shelf(library)
    for pages in (10, 200, 300):
        library.call("addBook", shelfId=own, title=f"Volume {pages}", pages=pages)
    page = library.call("listBooks", shelfId=own, min_pages=100, limit=1)
    rest = library.call("listBooks", shelfId=own, min_pages=100, cursor=page["meta"]["next_cursor"])
    assert [book["pages"] for book in page["data"] + rest["data"]] == [300, 200]
    assert page["meta"]["total"] == 2
    assert "mood" in library.refusal("listBooks", shelfId=own, mood="grim")


def test_a_verb_after_the_key_moves_the_record_to_the_state_that_the_document_spells(library):
    own = shelf(library)
    book = library.call("addBook", shelfId=own, title="Odes")["data"]["id"]
    assert library.call("archiveBook", shelfId=own, id=book)["data"]["status"] == "archived"
    assert library.each("id", "listBooks", shelfId=own, status="archived") == [book]


def test_untying_a_record_from_an_owner_does_not_delete_it(library):
    own, tag = shelf(library), library.call("addTag", name="rare")
    assert library.call("tagShelf", shelfId=own, id=tag["id"]) == tag
    assert library.rows("shelfTags", shelfId=own) == [tag]
    library.call("untagShelf", shelfId=own, tagId=tag["id"])
    assert (library.rows("shelfTags", shelfId=own), library.rows("listTags")) == ([], [tag])


def test_each_owner_has_a_singleton_of_its_own(library):
    poetry, prose = shelf(library), shelf(library, "Prose")
    library.call("setLighting", shelfId=poetry, lumens=300, warm=True)
    assert library.call("getLighting", shelfId=poetry) == {"lumens": 300, "warm": True}
    assert library.call("getLighting", shelfId=prose) == {}
    assert "Not found" in library.refusal("getLighting", shelfId="7")


def test_what_records_cannot_model_is_dropped_with_its_reason(library):
    assert library.reason("translateBook") == '"translate" is not something that records can do'
    assert "no operation uploads" in library.reason("getCover")


def test_every_modelled_operation_passes_the_gate_and_regenerating_needs_no_source(library):
    files, built = carry_out(Order("twin", "generate", spec=library.spec), {})
    assert (len(built.kept), built.failures) == (len(library.spec.tools) - 2, 0)
    blueprint = files.pop("servers/twin/blueprint.yaml")
    assert carry_out(Order("twin", "generate"), files)[0]["servers/twin/blueprint.yaml"] == blueprint


def test_a_batch_envelope_creates_and_upserts_each_item(api):
    ledger = api("""
        Payee = {PayeeID, Name}
        Bill = {BillID, Reference, Payee: Payee}
        PUT /Payees createPayees {Payees: [Payee]} -> {Payees: [Payee]}
        GET /Payees getPayees -> {Payees: [Payee]}
        GET /Bills getBills -> {Bills: [Bill]}
        POST /Bills updateOrCreateBills {Bills: [Bill]} -> {Bills: [Bill]}
        GET /Bills/{BillID} getBill -> {Bills: [Bill]}
    """)
    [payee] = ledger.rows("createPayees", Payees=[{"Name": "Acme"}])
    [bill] = ledger.rows(
        "updateOrCreateBills", Bills=[{"Reference": "A", "Payee": {"PayeeID": payee["PayeeID"]}}]
    )
    ledger.call(
        "updateOrCreateBills", Bills=[{"BillID": bill["BillID"], "Reference": "B"}, {"Reference": "C"}]
    )
    assert ledger.each("Reference", "getBills") == ["C", "B"]
    assert ledger.call("getBill", BillID=bill["BillID"]) == {
        "Bills": [bill | {"Reference": "B", "Payee": payee}]
    }


def test_records_made_at_the_top_are_listed_below_what_they_name(api):
    drive = api("""
        Note = {id, text, item: {id, type: page|board}}
        POST /pages addPage {name!} -> {id, name}
        POST /boards addBoard {name!} -> {id, name}
        POST /notes addNote {text!, item!: {id!, type!: page|board}} -> Note
        GET /notes/{note_id} getNote -> Note
        GET /boards/{board_id}/notes boardNotes -> {entries: [Note]}
        GET /pages/{page_id}/notes pageNotes -> {entries: [Note]}
    """)
    page, board = drive.make("addPage", name="Plan"), drive.make("addBoard", name="Ideas")
    note = drive.call("addNote", text="Hi", item={"id": board, "type": "board"})
    assert note["item"] == {"id": board, "type": "board"}
    assert (drive.rows("boardNotes", board_id=board), drive.rows("pageNotes", page_id=page)) == ([note], [])


def test_a_list_of_several_kinds_gives_the_rows_of_each(api):
    drive = api("""
        Page = {id, name, type!: page|page, folder_id}
        Sheet = {id, name, type!: sheet|sheet, folder_id}
        POST /folders addFolder {name!} -> {id, name}
        POST /pages addPage {name!, folder_id!} -> Page
        POST /sheets addSheet {name!, folder_id!} -> Sheet
        GET /folders/{id}/items listItems -> {entries: [{$: {oneOf: [{type: Page}, {type: Sheet}]}}]}
    """)
    folder, other = drive.make("addFolder", name="Work"), drive.make("addFolder", name="Home")
    made = [drive.call(tool, name="Plan", folder_id=folder) for tool in ("addPage", "addSheet")]
    assert (drive.rows("listItems", id=folder), drive.rows("listItems", id=other)) == (made, [])


def test_names_and_numbers_in_a_path_find_what_a_create_made(api):
    forge = api("""
        Repo = {id: integer, name, private: boolean}
        Issue = {id: integer, number: integer, title}
        POST /user/repos createRepo {name!} -> Repo
        GET /repos/{owner}/{repo} getRepo -> Repo
        POST /repos/{owner}/{repo}/issues createIssue {title!} -> Issue
        GET /repos/{owner}/{repo}/issues/{issue_number} getIssue -> Issue
    """)
    for name in ("ant", "bee"):
        forge.call("createRepo", name=name)
        assert forge.call("createIssue", owner="me", repo=name, title=f"In {name}")["number"] == 1
    assert forge.call("getIssue", owner="me", repo="bee", issue_number="1")["title"] == "In bee"


def test_an_uploaded_file_is_downloaded_again(api):
    store = api("""
        POST /cases addCase {name!} -> {id, name}
        GET /cases/{id}/exhibits listExhibits -> [{id, filename}]
        PUT /cases/{id}/exhibits/{filename} putExhibit bytes -> {id, filename}
        GET /cases/{id}/exhibits/{filename} getExhibit -> bytes
    """)
    case = store.make("addCase", name="Smith")
    for content in ("first", "second"):
        store.call("putExhibit", id=case, filename="a.txt", body=content)
    assert store.call("getExhibit", id=case, filename="a.txt") == "second"
    assert store.each("filename", "listExhibits", id=case) == ["a.txt"]


def test_a_patch_of_attributes_keeps_the_others(api):
    blog = api("""
        Post = {id, type, attributes: {title, body}}
        POST /posts createPost {data!: {type, attributes: {title, body}}} -> {data: Post}
        PATCH /posts/{id} updatePost {data!: {id, type, attributes: {title, body}}} -> {data: Post}
    """)
    post = blog.call("createPost", data={"attributes": {"title": "A", "body": "B"}})["data"]["id"]
    changed = blog.call("updatePost", id=post, data={"attributes": {"title": "C"}})
    assert changed["data"]["attributes"] == {"title": "C", "body": "B"}


@pytest.mark.parametrize(
    ("declared", "expected"),
    [
        ("{type: string, pattern: '^LP[0-9a-f]{32}$'}", "LP[0-9a-f]{32}"),
        ("{type: string, example: lamp_8Kq2ZxP0}", r"lamp_\w{8}"),
        ("{type: string, format: uuid}", r"[0-9a-f-]{36}"),
    ],
)
def test_ids_look_as_the_document_shows_them(api, declared, expected):
    shop = api(f"POST /lamps addLamp {{name!}} -> {{id: {{$: {declared}}}, name}}")
    assert re.fullmatch(expected, shop.make("addLamp", name="Arc"))


def test_an_example_fills_a_column_that_seeding_knows_nothing_of(api):
    shop = api("GET /lamps listLamps -> [{id, ferrule: {$: {type: string, example: E27}}}]", rows=5)
    assert {lamp.get("ferrule") for lamp in shop.rows("listLamps")} - {None} == {"E27"}
