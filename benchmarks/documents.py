"""Scores the reader of tool documentation on the corpus's READMEs.

    python benchmarks/documents.py [development|held_out] [--twins] [--verbose]

Tools are scored against `labels/documents.yaml`. Parameters are scored against the tool list of that name,
on the tools that both have; the two may be of different versions. `--twins` also generates each service.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

import yaml
from labelled import CORPUS, HERE, corpus_files

from worldfleet.build.generate import generate
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.files import read_spec
from worldfleet.harvest.prose.tools import GUESSED


def kind(schema):
    """Pages say "number" for integers, and a nullable type is that type."""
    named = schema.get("type") or next((one.get("type") for one in schema.get("anyOf", [])), None)
    return "number" if named == "integer" else named


def compare(tool, real, counts, note):
    ours, theirs = tool.input_schema, real.input_schema
    origin = "guessed" if any(repair.startswith(GUESSED) for repair in tool.repairs) else "read"
    if origin == "read" and not ours["properties"] and theirs["properties"]:
        origin = "guessed"  # the page gave none, and the guess was that it takes none
    shared = ours["properties"].keys() & theirs["properties"].keys()
    counts.update(
        {
            f"{origin} tools": 1,
            f"{origin} ours": len(ours["properties"]),
            f"{origin} theirs": len(theirs["properties"]),
            f"{origin} shared": len(shared),
        }
    )
    if origin == "guessed":
        return
    if odd := ours["properties"].keys() ^ theirs["properties"].keys():
        note(f"{tool.name}: only one side has {', '.join(sorted(odd))}")
    for name in sorted(shared):
        one, other = ours["properties"][name], theirs["properties"][name]
        checks = {
            "type": kind(one) == kind(other),
            "required": (name in ours.get("required", [])) == (name in theirs.get("required", [])),
        }
        if "enum" in other:
            checks["enums"] = set(one.get("enum", [])) == set(other["enum"])
        for what, agrees in checks.items():
            counts.update({f"{what} right": agrees, f"{what} all": 1})
            if not agrees:
                note(f"{tool.name}.{name}: {what}")


def score(labels, *, twins, verbose):
    counts = Counter()
    note = (lambda text: print(f"    {text}")) if verbose else (lambda text: None)
    for stem, names in labels.items():
        path, wanted = CORPUS.parent / "docs" / f"{stem}.md", set(names.split())
        tools = {tool.name: tool for tool in read_spec(path).tools}
        counts.update({"documented": len(wanted), "found": len(tools), "right": len(wanted & tools.keys())})
        line = f"  {stem}: {len(wanted & tools.keys())} of {len(wanted)}"
        if twins:
            with tempfile.TemporaryDirectory() as folder:
                [built] = generate(Workspace(Path(folder)), [str(path)]).services
            kept = len(built.kept)
            counts.update({"kept": kept, "served": kept > 0})
            line += f", {kept} kept"
        print(
            line,
            *(f"-{name}" for name in wanted - tools.keys()),
            *(f"+{name}" for name in tools.keys() - wanted),
        )
        if (paired := CORPUS / f"{stem}.json").is_file():
            for real in read_spec(paired).tools:
                if real.name in tools:
                    compare(tools[real.name], real, counts, note)
    return counts


def report(counts, pages):
    def share(part, whole):
        return f"{counts[part]}/{counts[whole]} ({counts[part] / max(counts[whole], 1):.1%})"

    print(f"  tools found: {share('right', 'documented')}; found that are tools: {share('right', 'found')}")
    for origin in ("read", "guessed"):
        precision, recall = (share(f"{origin} shared", f"{origin} {side}") for side in ("ours", "theirs"))
        print(
            f"  parameters {origin}, on {counts[f'{origin} tools']} tools: real {precision}; found {recall}"
        )
    print(
        "  agreeing:",
        "; ".join(
            f"{what} {share(f'{what} right', f'{what} all')}" for what in ("type", "required", "enums")
        ),
    )
    if "kept" in counts:
        print(f"  twins: {counts['served']} of {pages}; tools kept: {share('kept', 'found')}")


def main():
    parts = yaml.safe_load((HERE / "labels" / "documents.yaml").read_text(encoding="utf-8"))
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", nargs="?", choices=list(parts))
    parser.add_argument("--twins", action="store_true")
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    corpus_files()
    for part in [options.part] if options.part else parts:
        print(part)
        report(score(parts[part], twins=options.twins, verbose=options.verbose), len(parts[part]))


if __name__ == "__main__":
    main()
