"""Print a random sample of a workspace's kept tools, with descriptions and code, for a reader to judge."""

import argparse
import ast
import random
from pathlib import Path

from worldfleet.formats.report import Report
from worldfleet.formats.workspace import Draft, Workspace


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    kept = [
        (path.parent.name, tool)
        for path in sorted(options.workspace.glob("servers/*/report.json"))
        for tool in Report.read(path).tools
        if tool.kept and tool.kind != "lookup"
    ]
    chosen = random.Random(options.seed).sample(kept, min(options.count, len(kept)))
    for number, (name, tool) in enumerate(chosen, 1):
        draft = Draft.read(Workspace(options.workspace), name)
        spec = next(spec for spec in draft.spec.tools if spec.name == tool.name)
        code, function = draft.text("tools.py"), draft.service.tools[tool.name].function
        node = next(node for node in ast.parse(code).body if getattr(node, "name", "") == function)
        print(f"## {number}. {name}: {tool.name}\n{' '.join(spec.description.split())[:400]}")
        print("parameters:", ", ".join(spec.input_schema["properties"]))
        for table in sorted({*tool.reads, *tool.writes}):
            print(f"table {table}:", ", ".join(draft.service.tables[table].columns))
        print(ast.get_source_segment(code, node)[:1500], end="\n\n")


if __name__ == "__main__":
    main()
