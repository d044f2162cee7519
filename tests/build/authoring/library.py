"""A small server that the rules get partly right, and answers that an author might give about it."""

import json

from tests.build.sources import TEXT, tool

TOOLS = [
    tool("create_book", ["title"], title=TEXT, pages={"type": "integer"}),
    tool("get_book", ["book_id"], book_id=TEXT),
    tool("list_books"),
    tool("zap", ["book_id"], book_id=TEXT),
    tool("tally", ["word"], word=TEXT),
]
BY_RULES = ["create_book", "get_book", "list_books"]

ZAP = {"op": "delete", "table": "books", "params": {"book_id": "key id"}}
TALLY = {"op": "python", "table": "books", "does": "Gives {pages}: the sum for books with the word."}
PLANS = {"tools": {"zap": ZAP, "tally": TALLY}}


def book(title, pages=1):
    return {"insert": "books", "values": {"title": title, "pages": pages}, "save": "book"}


def case(name, *steps):
    return {"name": name, "steps": list(steps)}


def tally(word, pages):
    return {"call": "tally", "args": {"word": word}, "result": {"pages": pages}}


SUMS = case("sums", book("Quartz one", 3), book("Quartz two", 4), book("Basalt", 9), tally("Quartz", 7))
ONE = case("counts one", book("Quartz", 5), tally("Quartz", 5))
TESTS = {"cases": {"tally": [SUMS, ONE]}}

RIGHT = """def tally(db, args):
    books = db.find("books", {"title__contains": args["word"]})
    return {"pages": sum(book["pages"] or 0 for book in books)}
"""
WRONG = 'def tally(db, args):\n    return {"pages": 5}\n'
CODE = {"code": {"tally": RIGHT}}


def answer(desk, step, value, name="library"):
    """The findings on `value`, as one text."""
    return "\n".join(desk.submit(name, step, json.dumps(value), author="test").verdict.findings)
