"""The corpus and its model-written labels, for the benchmarks that read them."""

import sys
from pathlib import Path

import yaml

from worldfleet.harvest.files import read_spec

HERE = Path(__file__).resolve().parent
CORPUS = HERE.parents[1] / "shared" / "corpus" / "mcp"
RECORD_OPS = ("create", "get", "list", "update", "upsert", "delete", "transition", "link", "unlink", "multi")


def corpus_files():
    if not CORPUS.is_dir():
        sys.exit(f"error: the corpus is absent from {CORPUS}")
    return sorted(CORPUS.glob("*.json"))


def labelled(part):
    """Each labelled server of `learn` or `scored`: its file's stem, its spec, and (op, entity) by tool."""
    for path in corpus_files():
        labels = HERE / "labels" / part / f"{path.stem}.yaml"
        if labels.is_file():
            tools = yaml.load(labels.read_text(encoding="utf-8"), yaml.CSafeLoader)["tools"]
            yield (
                path.stem,
                read_spec(path),
                {name: (*label.split(), "")[:2] for name, label in tools.items()},
            )
