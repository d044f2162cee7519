"""A real MCP server with habits of its own: a lending library, on stdio, without the SDK.

With `--stocked` it has books already. It answers a request for `echo` with the very bytes of that request.
"""

import json
import os
import sys
import uuid

TEXT = {"type": "string"}
TOOLS = {
    "create_book": ("Add a book.", {"title": TEXT, "author": TEXT}, ["title"]),
    "get_book": ("Get a book.", {"book_id": TEXT}, ["book_id"]),
    "list_books": ("List the books.", {}, []),
    "archive_book": ("Archive a book.", {"book_id": TEXT}, ["book_id"]),
    "delete_book": ("Delete a book.", {"book_id": TEXT}, ["book_id"]),
}
books = {}


def create(title, author=None):
    key = f"bk_{uuid.uuid4().hex[:12]}"
    books[key] = {"id": key, "title": title, "status": "on_shelf"} | ({"author": author} if author else {})
    return books[key]


def call(name, args):
    book = books.get(args.get("book_id"))
    if name == "create_book":
        return {"ok": True, "book": create(args["title"], args.get("author"))}
    if name == "list_books":
        lines = [f"- {one['title']} ({one['id']})" for one in books.values()]
        return "\n".join([f"{len(books)} books:", *lines])
    if name == "delete_book":
        books.pop(args["book_id"], None)
        return "Done."
    if not book:
        return {"ok": False, "error": f"No book {args['book_id']} here"}
    if name == "archive_book":
        if book["status"] == "in_store":
            return {"ok": False, "error": "It is in the store already"}
        book["status"] = "in_store"
    return {"ok": True, "book": book}


def answer(method, params):
    if method == "initialize":
        info = {"name": "library", "version": "1"}
        return {
            "protocolVersion": params["protocolVersion"],
            "capabilities": {"tools": {}},
            "serverInfo": info,
        }
    if method == "tools/list":
        schemas = {
            name: {"type": "object", "properties": own, "required": needed}
            for name, (_, own, needed) in TOOLS.items()
        }
        return {"tools": [{"name": n, "description": TOOLS[n][0], "inputSchema": schemas[n]} for n in TOOLS]}
    if method == "pid":
        return {"pid": os.getpid(), "key": os.environ.get("LIBRARY_KEY")}
    said = call(params["name"], params["arguments"])
    return {"content": [{"type": "text", "text": said if isinstance(said, str) else json.dumps(said)}]}


if __name__ == "__main__":
    for title in ("Old Atlas", "Old Herbal") if "--stocked" in sys.argv else ():
        create(title)["shelfmark"] = f"Mark of {title}"
    for line in sys.stdin:
        request = json.loads(line)
        if request.get("method") == "echo":
            print(line, end="", flush=True)
        elif request.get("method") == "exit":
            sys.exit(3)
        elif "id" in request:
            result = answer(request["method"], request.get("params"))
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
