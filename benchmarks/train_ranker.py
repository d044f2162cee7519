"""Learn the rules author's ranker from `labels/learn`, and write its weights. Needs the `learn` extra.

Prints figures from five-fold cross-validation by server; `labels/scored` is never read. The model is linear
in the words' embeddings, so each word's share can be stored as a weight, and nothing is embedded at run time.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np
from labelled import RECORD_OPS, labelled
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from word_vectors import word_vectors

from worldfleet.authors.rules import ranker
from worldfleet.authors.rules.grouping import group
from worldfleet.authors.rules.operations import decide
from worldfleet.authors.rules.parsing import read

MIN_SERVERS = 4
"""A feature must occur in this many servers, so that none stands for one server."""
WORD_SCALES = (0.7, 1.0)


def examples(leave_out):
    for stem, spec, labels in labelled("learn"):
        readings = [reading for reading in read(spec) if reading.tool.name in labels]
        if stem not in leave_out and readings:
            entities = group(readings)
            decide(readings, entities)
            ops = [labels[reading.tool.name][0] for reading in readings]
            classes = [0 if op in RECORD_OPS else ranker.CLASSES.index(op) for op in ops]
            yield readings, ranker.features(readings, entities), classes


def embedded(rows, words, vectors):
    """Each row's weighted sum of word vectors: the tool's own, then its server's."""
    place = {word: index for index, word in enumerate(words)}
    counts = [sparse.lil_matrix((len(rows), len(words))) for _ in WORD_SCALES]
    for index, row in enumerate(rows):
        for name, value in row.items():
            if (word := ranker.word_of(name)) and word[0] in place:
                counts[word[1]][index, place[word[0]]] += value
    return np.hstack(
        [part.tocsr() @ vectors * scale for part, scale in zip(counts, WORD_SCALES, strict=True)]
    )


def table(names, weights, least):
    rows = zip(names, weights.round(2), strict=True)
    return ",\n".join(
        f"{json.dumps(name)}: {json.dumps(row.tolist())}" for name, row in rows if abs(row).max() >= least
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--leave-out", nargs="*", type=Path, default=[], help="files named after servers")
    parser.add_argument("--threshold", type=float, default=0.35)
    parser.add_argument("--no-embeddings", action="store_true", help="only compare; write nothing")
    options = parser.parse_args()
    servers = list(examples({path.stem for path in options.leave_out}))
    rows = [row for _, found, _ in servers for row in found]
    seen = Counter(name for _, found, _ in servers for name in {name for row in found for name in row})
    common = {name for name, count in seen.items() if count >= MIN_SERVERS}
    vectorizer = DictVectorizer()
    marks = vectorizer.fit_transform({k: v for k, v in row.items() if k in common} for row in rows)
    marks.indices, marks.indptr = marks.indices.astype(np.int32), marks.indptr.astype(np.int32)
    words, vectors = word_vectors(word[0] for word in map(ranker.word_of, common) if word)
    x = marks if options.no_embeddings else sparse.hstack([marks, embedded(rows, words, vectors)]).tocsr()
    y = np.array([label for *_, labels in servers for label in labels])
    groups = np.array([index for index, (readings, *_) in enumerate(servers) for _ in readings])
    weight = np.minimum(1, np.sqrt(20 / np.bincount(groups)))[groups]

    def fit(inputs, labels, chosen):
        model = LogisticRegression(C=3, max_iter=300, tol=1e-3)
        return model.fit(inputs[chosen], labels[chosen], sample_weight=weight[chosen])

    odds = np.zeros(len(y))
    for train, test in GroupKFold(5).split(x, y, groups):
        odds[test] = fit(x, y == 0, train).decision_function(x[test])
    around = np.array(
        [
            row
            for i, (readings, *_) in enumerate(servers)
            for row in ranker.neighbourhood(readings, list(odds[groups == i]))
        ]
    )
    planned = np.array([reading.op != "none" for readings, *_ in servers for reading in readings])
    context = fit(around, y == 0, planned)
    chance = context.predict_proba(around)[:, 1]
    print("threshold  " + "  ".join(f"{name:>8}" for name in ranker.CLASSES), " (share let through)")
    for threshold in (0, 0.2, 0.3, 0.4, 0.5, 0.6):
        kept = planned & (chance >= threshold)
        print(
            f"{threshold:9}  " + "  ".join(f"{kept[y == c].mean():8.1%}" for c in range(len(ranker.CLASSES)))
        )
    if options.no_embeddings:
        return

    record, reasons = fit(x, y == 0, slice(None)), fit(marks, y, y > 0)
    own, by_word = np.split(record.coef_[0], [marks.shape[1]])
    head = {
        "version": 1,
        "threshold": options.threshold,
        "bias": np.concatenate([record.intercept_, reasons.intercept_]).round(3).tolist(),
        "context": context.coef_[0].round(3).tolist(),
        "context_bias": round(float(context.intercept_[0]), 3),
    }
    features = table(vectorizer.feature_names_, np.vstack([own, reasons.coef_]).T, 0.05)
    shares = table(words, vectors @ by_word.reshape(2, -1).T * WORD_SCALES, 0.15)
    text = f'{json.dumps(head)[:-1]}, "features": {{\n{features}\n}}, "words": {{\n{shares}\n}}}}\n'
    ranker.WEIGHTS.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
