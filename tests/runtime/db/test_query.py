import pytest

from worldfleet.formats.errors import Refusal

A, B, C = "ATL-1", "ATL-2", "BB-1"
EVERY = [C, B, A]

SEARCH_BOXES = [
    ("login crashes", [A]),
    ("login -crashes", [C]),
    ("dark OR invoice", [C, B]),
    ("login in:title", [A]),
    ("login in:title,body", [C, A]),
    ("is:issue is:open", [A]),
    ("type:issue -is:archived", [B, A]),
    ("is:unarchived", [B, A]),
    ("is:comment", []),
    ("is:urgent", [A]),
    ("project:acme/atlas label:bug", [A]),
    ('state:"in progress"', [B]),
    ("status:open,closed", [C, A]),
    ("state:progress", []),
    ("is:open label:bug OR label:idea", [A]),
    ("assignee:@me", [A]),
    ("assignee:emile@example.com", [B]),
    ("no:assignee", [C]),
    ("has:due", [B, A]),
    ("subject:dark", [B]),
    ("points:>3", [B]),
    ("points:3..8 sort:points-asc", [A, B]),
    ("created:>=2026-01-12", [C, B]),
    ("created:2026-01-01..2026-01-12", [B, A]),
    ("after:2026/01/10 before:2026/01/14", [B]),
    ("newer_than:2d", [C]),
    ("issues:title~\"dark\" AND fields['Tally']:'9'", [B]),
    ("title:(dark OR invoice) AND NOT points:[5 TO *]", [C]),
    ("title:log*", [A]),
    ("+login +page", [A]),
    ("tomorrow", [A]),
    ("overdue", [B]),
    ("*", EVERY),
    ("*:*", EVERY),
]
PROSE = [
    ("not found", [C]),
    ("Error: disk full", [A]),
    ("https://example.com/a?b=c", [A]),
    ("(again", [A]),
    ('crashes, "again', [A]),
    ("what's up :) ???", []),
    ("rate limit 429", []),
    ("select a plan from pricing", []),
    ("looks like rain between us", []),
    ("find(it) or not", []),
    ("state: closed", [C]),
]
LANGUAGES = [
    ('project = "ATL" AND summary ~ "page login"', [A]),
    ("project = ATL ORDER BY created ASC", [A, B]),
    ("ORDER BY points DESC", [B, A, C]),
    ("assignee = currentUser() OR assignee IS EMPTY", [C, A]),
    ("status = In Progress AND labels = idea", [B]),
    ("status not in (Closed, In Progress)", [A]),
    ("key in (ATL-1, BB-1) and text ~ 'works'", [C]),
    ("created >= -7d AND created < startOfDay(-1)", [B]),
    ('"Due Date" <= endOfWeek()', [B, A]),
    ("state != closed AND title !~ dark", [A]),
    ("SELECT Id, Identifier FROM Issue WHERE Title LIKE '%dark%' OR Points BETWEEN 1 AND 4 LIMIT 1", [B]),
    ("select * from issues where Project.Name = 'Big Ben';", [C]),
    ("SELECT * FROM issues ORDER BY title LIMIT 2 OFFSET 1", [C, A]),
    ("CreatedDate = LAST_N_DAYS:3", [C, B]),
    ("title = 'x order by y'", []),
    ("points ge 3 and not (state eq 'open')", [B]),
    ("contains(tolower(title),'dark') or startswith(title, 'Inv')", [C, B]),
    ("substringof('dark', title) eq false", [C, A]),
    ("assignee/email eq 'ada@example.com'", [A]),
    ("archived eq true", [C]),
    ("body ne null", [C, A]),
    ("fullText contains 'login' and archived = false", [A]),
    ("'web' in tags", [B, A]),
    ("{Tally} > 9", [A]),
    ('AND({State} = "open", OR({Tally} = 10, {Tally} = 1))', [A]),
    ("NOT({Archived})", [B, A]),
    ('FIND("dark", LOWER({Title})) > 0', [B]),
    ("IS_AFTER({Due Date}, TODAY())", [A]),
    ("{Body} = BLANK()", [B]),
    ("fields.heading = zebra", [A]),
    ("start < 2026-02-01T08:30:00Z", [A]),
    ("state=in progress^points>3", [B]),
    ("archived=false^points=3^ORpoints=8^ORDERBYpoints", [A, B]),
    ("titleLIKEdark mode", [B]),
    ("state=closed^NQassigneeISNOTEMPTY^stateINopen,new", [C, A]),
    ('title.Contains("dark")', [B]),
    ('state=="open" && points>1', [A]),
]
OBJECTS = [
    ({}, EVERY),
    ([None, None], EVERY),
    ([None, "project = ATL ORDER BY created"], [A, B]),
    (["login", None, "is:open"], [A]),
    ({"state": "open"}, [A]),
    ('{"points": {"$gte": 4}}', [B]),
    ({"$or": [{"points": {"$in": [3, 4]}}, {"points": {"$exists": False}}]}, [C, A]),
    ({"$and": [{"tags": {"$all": ["web", "urgent"]}}, {"state": {"$ne": "closed"}}]}, [A]),
    ({"title": {"$regex": "^add.*mode$", "$options": "i"}}, [B]),
    ({"title": {"$not": {"$regex": "dark|login"}}}, [C]),
    ({"$contains": "disk full"}, [A]),
    ({"assignee": {"name": {"eq": "Ada Lovelace"}}}, [A]),
    ({"points[gt]": 3}, [B]),
    ([{"field": "points", "operator": ">", "value": 1}, ["state", "=", "open"]], [A]),
    ({"operator": "OR", "conditions": [{"field": "points", "op": "eq", "value": n} for n in (3, 8)]}, [B, A]),
    (
        [
            {"filters": [{"propertyName": "Tally", "operator": "BETWEEN", "value": "1", "highValue": "9"}]},
            {
                "filters": [
                    {"propertyName": "assignee", "operator": "NOT_HAS_PROPERTY"},
                    {"propertyName": "title", "operator": "CONTAINS_TOKEN", "value": "*voice*"},
                    {"propertyName": "state", "operator": "NOT_IN", "values": ["open"]},
                ]
            },
        ],
        [C, B],
    ),
    (
        {
            "and": [
                {"property": "Title", "rich_text": {"does_not_contain": "login"}},
                {"property": "Due", "date": {"on_or_before": "2026-01-10"}},
                {"timestamp": "created_time", "created_time": {"past_week": {}}},
            ]
        },
        [B],
    ),
    ({"property": "object", "value": "issue"}, EVERY),
    (
        {
            "bool": {
                "must": [{"match": {"title": "page login"}}],
                "must_not": {"range": {"points": {"gt": 5}}},
            }
        },
        [A],
    ),
]


@pytest.mark.parametrize(("query", "found"), SEARCH_BOXES + PROSE + LANGUAGES + OBJECTS)
def test_a_query_finds_the_rows_that_it_means(listed, query, found):
    assert listed(query=query) == found


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("colour:red", 'no field "colour" in issues. Use one of: id, '),
        ("-colour:red", "no field"),
        ("colour = red OR state = open", "no field"),
        ({"colour": "red"}, "no field"),
        ("state = ", "expected a value"),
        ("(state = open", "closing bracket"),
        ("state = 'open", "closing quote"),
        ("state = open AND", "each side of AND"),
        ("LEN({Title}) > 3", "cannot be understood"),
        ("created > whenever", "nor a time"),
        ("SELECT * FROM invoices", "Use one of: issues"),
        ('{"state": ', "not valid JSON"),
        ({"points": {"$near": 1}}, "not an operator"),
        ({"title": {"$regex": "(a+)+$"}}, "too rich"),
        ("(" * 30 + "a" + ")" * 30, "nested at most 20"),
        ("a " * 6000, "at most 10,000 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_query_that_cannot_be_honoured_is_refused_and_never_ignored(listed, query, message):
    with pytest.raises(Refusal, match=message):
        listed(query=query)


@pytest.mark.parametrize(
    ("query", "counts"),
    [
        ("ada", [1, 1]),
        ('users:name~"ada"', [0, 1]),
        ("SELECT * FROM User", [0, 2]),
        ("type:user", [0, 2]),
        ("points:8", [1, 0]),
    ],
)
def test_a_query_on_several_tables_may_narrow_them_or_name_a_field_of_one(db, query, counts):
    page = db.list(["issues", "users"], query=query)
    assert ([len(page["issues"]), len(page["users"])], page["total"]) == (counts, sum(counts))


def test_a_query_is_joined_with_the_conditions_and_may_choose_fields(db):
    page = db.list("issues", {"project": "ATL"}, query="SELECT number, title FROM issues WHERE label = 'bug'")
    assert page["issues"] == [{"id": db.get("issues", A)["id"], "number": 1, "title": "Login page crashes"}]
