"""Learn the rules author's ranker from `labels/learn`, and write its weights. Needs the `learn` extra.

Prints figures from five-fold cross-validation by server; `labels/scored` is never read.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

import numpy as np
from labelled import RECORD_OPS, labelled
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from worldfleet.authors.rules import ranker
from worldfleet.authors.rules.grouping import group
from worldfleet.authors.rules.operations import decide
from worldfleet.authors.rules.readings import read

MIN_SERVERS = 4
"""A feature must occur in this many servers, so that none stands for one server."""


def examples(leave_out):
    for stem, spec, labels in labelled("learn"):
        readings = read(spec)
        if stem in leave_out or not all(reading.tool.name in labels for reading in readings):
            continue
        entities = group(readings)
        decide(readings, entities)
        ops = [labels[reading.tool.name][0] for reading in readings]
        classes = [0 if op in RECORD_OPS else ranker.CLASSES.index(op) for op in ops]
        yield readings, ranker.features(readings, entities), classes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--leave-out", nargs="*", type=Path, default=[], help="files named after servers to skip"
    )
    parser.add_argument("--threshold", type=float, default=0.4)
    options = parser.parse_args()
    servers = list(examples({path.stem for path in options.leave_out}))
    seen = defaultdict(set)
    for index, (_, rows, _) in enumerate(servers):
        for name in {name for row in rows for name in row}:
            seen[name].add(index)
    vectorizer = DictVectorizer()
    x = vectorizer.fit_transform(
        {k: v for k, v in row.items() if len(seen[k]) >= MIN_SERVERS}
        for _, rows, _ in servers
        for row in rows
    )
    x.indices, x.indptr = x.indices.astype(np.int32), x.indptr.astype(np.int32)
    y = np.array([label for *_, labels in servers for label in labels])
    groups = np.array([index for index, (readings, *_) in enumerate(servers) for _ in readings])
    weight = np.minimum(1, np.sqrt(20 / np.bincount(groups)))[groups]

    def fit(rows):
        return LogisticRegression(C=3, max_iter=300).fit(x[rows], y[rows], sample_weight=weight[rows])

    odds = np.zeros(len(y))
    for train, test in GroupKFold(5).split(x, y, groups):
        odds[test] = [ranker.record_odds(list(row)) for row in fit(train).decision_function(x[test])]
    around = np.array(
        [
            row
            for i, (readings, *_) in enumerate(servers)
            for row in ranker.neighbourhood(readings, list(odds[groups == i]))
        ]
    )
    planned = np.array([reading.op != "none" for readings, *_ in servers for reading in readings])
    context = LogisticRegression().fit(around[planned], y[planned] == 0, sample_weight=weight[planned])
    chance = context.predict_proba(around)[:, 1]
    print("threshold  " + "  ".join(f"{name:>8}" for name in ranker.CLASSES), " (share kept)")
    for threshold in (0, 0.2, 0.3, 0.4, 0.5, 0.6):
        kept = planned & (chance >= threshold)
        print(
            f"{threshold:9}  " + "  ".join(f"{kept[y == c].mean():8.1%}" for c in range(len(ranker.CLASSES)))
        )

    model = fit(slice(None))
    head = {
        "version": 1,
        "threshold": options.threshold,
        "bias": model.intercept_.round(3).tolist(),
        "context": context.coef_[0].round(3).tolist(),
        "context_bias": round(float(context.intercept_[0]), 3),
    }
    rows = zip(vectorizer.feature_names_, model.coef_.T.round(2), strict=True)
    lines = ",\n".join(
        f"{json.dumps(name)}: {json.dumps(row.tolist())}" for name, row in rows if abs(row).max() >= 0.03
    )
    ranker.WEIGHTS.write_text(f'{json.dumps(head)[:-1]}, "weights": {{\n{lines}\n}}}}\n', encoding="utf-8")


if __name__ == "__main__":
    main()
