"""Measures the rows named, or all: `python -m benchmarks.speed [ROW...] [--publish]`.

Each row's latest figures are kept, and `--publish` puts them all in `docs/performance.md`.
"""

import argparse
import json

from benchmarks.speed import report
from benchmarks.speed.calls import calls
from benchmarks.speed.corpus import corpus
from benchmarks.speed.episodes import journal, memory, start
from benchmarks.speed.measuring import Figure
from benchmarks.speed.scoring import scoring
from benchmarks.speed.serving import http, stdio
from benchmarks.speed.worlds import CACHE, ROOT

ROWS = {row.__name__: row for row in (start, memory, calls, http, journal, scoring, stdio, corpus)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(ROWS)}")
    parser.add_argument("--publish", action="store_true")
    options = parser.parse_args()
    if unknown := set(options.rows) - ROWS.keys():
        parser.error(f"there is no row {min(unknown)}; choose from: {', '.join(ROWS)}")
    CACHE.mkdir(parents=True, exist_ok=True)
    for name in options.rows or ROWS:
        figures = ROWS[name]()
        (CACHE / f"{name}.json").write_text(json.dumps(figures))
        print(report.table(figures), flush=True)
    if options.publish:
        kept = [path.read_text() for name in ROWS if (path := CACHE / f"{name}.json").exists()]
        report.publish(
            [Figure(*one) for text in kept for one in json.loads(text)], ROOT / "docs/performance.md"
        )


if __name__ == "__main__":
    main()
