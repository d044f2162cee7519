"""A search MCP server on stdio, without the SDK, which is slow to import.

Its first argument is a JSON file of addresses by the word that finds them; it logs calls beside that file.
"""

import json
import sys
from pathlib import Path

INDEX = Path(sys.argv[1])
SCHEMA = {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]}


def answer(method, params):
    if method == "initialize":
        about = {"name": "search", "version": "1"}
        return {
            "protocolVersion": params["protocolVersion"],
            "capabilities": {"tools": {}},
            "serverInfo": about,
        }
    if method == "tools/list":
        return {"tools": [{"name": name, "inputSchema": SCHEMA} for name in ("send_mail", "web_search")]}
    query = params["arguments"]["query"]
    with INDEX.with_suffix(".log").open("a") as log:
        print(params["name"], query, file=log)
    urls = [url for word, own in json.loads(INDEX.read_text()).items() if word in query for url in own]
    return {"content": [{"type": "text", "text": "\n\n".join(f"Title: A page\nURL: {url}" for url in urls)}]}


if __name__ == "__main__":
    for line in sys.stdin:
        if "id" in (request := json.loads(line)):
            result = answer(request["method"], request.get("params"))
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
