"""The fourth pass: which tools stored records can model at all.

It is a linear model, learned by `benchmarks/train_ranker.py`. A tool's own words give a first score. Tools
about one entity, and tools of one server, tend to be alike, so the verdict weighs that score with its
neighbours'. The weights under `words` were derived from word embeddings, and cover English words that no
labelled tool uses.
"""

import json
import math
from collections import Counter
from collections.abc import Iterable
from functools import cache
from statistics import fmean
from typing import Any

from worldfleet.authors.rules.entities import Entities
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.vocabulary import DATA, LIST_OPTIONS
from worldfleet.authors.rules.words import Words, normal, split

Features = dict[str, float]

WEIGHTS = DATA / "ranker.json"
REASONS = {
    "lookup": "it looks up outside data that the spec does not describe",
    "compute": "it computes a result that the spec does not define",
    "none": "it acts on something other than stored records",
}
_RECORD_SHARE = 0.25
_FLOOR = 0.2
"""The confidence that a plain tool needs once that share of its server's tools is believed."""
_FLOOR_IF_NEEDED = 0.1
CLASSES = ("record", *REASONS)


def features(readings: list[Reading], entities: Entities) -> list[Features]:
    server = _server_features(readings, entities) if readings else {}
    takers: dict[Words, set[Words]] = {}
    for entity in entities.all:
        for param in (param for reading in entity.readings for param in reading.params if param.is_id):
            takers.setdefault(param.stem, set()).add(entity.name)
    return [server | _tool_features(reading, entities, takers) for reading in readings]


def _bag(prefix: str, words: Iterable[str], weight: float) -> Features:
    distinct = [word for word in dict.fromkeys(words) if not word.isdigit()]
    return {f"{prefix}:{word}": weight / math.sqrt(len(distinct)) for word in distinct}


def _tool_features(reading: Reading, entities: Entities, takers: dict[Words, set[Words]]) -> Features:
    """`takers` has, for each kind of id, the entities whose tools take one."""
    params, op = reading.params, reading.op
    marks = [f"op:{op}", f"action:{reading.action}", f"verb:{reading.verb}", f"said:{reading.said_action}"]
    marks += [
        f"hint:{key}={value}" for key, value in reading.tool.annotations.items() if isinstance(value, bool)
    ]
    marks += [f"view:{view}" for view in sorted(reading.views)]
    marks += [f"{op}:keyed by {key.suffix or 'word'}" for key in reading.keys[:1]]
    marks += [f"{op}:aspect"] * bool(reading.aspect) + [f"{op}:no parameters"] * (not params)
    marks += [f"{op}:takes an id"] * any(param.is_id and param.required for param in params)
    marks += [f"{op}:pages"] * any(
        LIST_OPTIONS.get(param.key) in ("page", "cursor", "offset") for param in params
    )
    if reading.entity:
        entity = entities[reading.entity]
        ops = {other.op for other in entity.readings if other is not reading} - {"none"}
        marks += [
            f"head:{reading.entity[-1]}",
            f"siblings:{min(len(ops), 4)}",
            *(f"{op}:beside {o}" for o in sorted(ops)),
        ]
        marks += [f"{op}:made"] * entity.made + [f"{op}:made and listed"] * (entity.made and entity.listed)
        elsewhere = (other for name in entity.names for other in takers.get(name, ()))
        marks += [f"{op}:referred to"] * any(other != entity.name for other in elsewhere)
    return {
        **dict.fromkeys(marks, 0.6),
        **_bag("name", normal(split(reading.tool.name.rpartition("__")[2])), 1),
        **_bag("text", normal(split(reading.tool.description[:300])), 1.5),
        **_bag("parameter", (word for param in params[:12] for word in param.words), 1),
        **_bag("required", (param.key for param in params if param.required), 0.7),
    }


def _server_features(readings: list[Reading], entities: Entities) -> Features:
    count = len(readings)
    texts = [f"{r.tool.name.rpartition('__')[2]} {r.tool.description[:150]}" for r in readings]
    words = Counter(word for text in texts for word in dict.fromkeys(normal(split(text))))
    length = math.sqrt(sum(n * n for n in words.values())) or 1
    whole = sum(len(entity.readings) for entity in entities.all if entity.made and entity.does("get", "list"))
    return {
        **{f"server:{word}": 1.5 * n / length for word, n in words.items() if n / length > 0.03},
        **{f"share:{op}": n / count for op, n in Counter(reading.op for reading in readings).items()},
        "share:closed": whole / count,
        "share:ids": sum(any(param.is_id for param in reading.params) for reading in readings) / count,
        "size": math.log(count) / 4,
    }


def neighbourhood(readings: list[Reading], scores: list[float]) -> list[list[float]]:
    """For each tool: its own score, its entity's and its server's, and whether its entity closes."""
    by_entity: dict[object, list[tuple[Reading, float]]] = {}
    for reading, score in zip(readings, scores, strict=True):
        if reading.op != "none":
            by_entity.setdefault(reading.entity, []).append((reading, score))
    server = [score for group in by_entity.values() for _, score in group] or [0.0]
    around = {}
    for entity, group in by_entity.items():
        ops, own = {reading.op for reading, _ in group}, [score for _, score in group]
        closes = bool(ops & {"create", "upsert"} and ops & {"get", "list"} and ops & {"update", "delete"})
        around[entity] = [fmean(own), max(own), 3.0 * closes]
    whole = [fmean(server), max(server)]
    rows = []
    for reading, score in zip(readings, scores, strict=True):
        near = None if reading.aspect else around.get(reading.entity)
        rows.append([score, *(near or [score, score, 0.0]), *whole])
    return rows


def word_of(feature: str) -> tuple[str, int] | None:
    """The word in a feature, and whether it is the tool's own (0) or the server's (1)."""
    kind, _, word = feature.partition(":")
    if kind == "server":
        return word, 1
    return (word, 0) if kind in ("name", "text", "parameter", "head") else None


@cache
def _model() -> dict[str, Any]:
    return dict(json.loads(WEIGHTS.read_text(encoding="utf-8")))


def _scores(found: Features) -> list[float]:
    """The log odds that a tool is about records, then a score for each reason why it might not be."""
    model = _model()
    known = [(model["features"][name], value) for name, value in found.items() if name in model["features"]]
    scores = [bias + sum(row[i] * value for row, value in known) for i, bias in enumerate(model["bias"])]
    for name, value in found.items():
        if (word := word_of(name)) and word[0] in model["words"]:
            scores[0] += model["words"][word[0]][word[1]] * value
    return scores


def rank(readings: list[Reading], entities: Entities) -> None:
    """Set each reading's confidence, and drop those that are probably not about records."""
    model = _model()
    scores = [_scores(found) for found in features(readings, entities)]
    context = neighbourhood(readings, [own for own, *_ in scores])
    for reading, around in zip(readings, context, strict=True):
        odds = model["context_bias"] + sum(
            weight * x for weight, x in zip(model["context"], around, strict=True)
        )
        reading.confidence = 1 / (1 + math.exp(-max(-30, odds)))
    believed = [r for r in readings if r.op != "none" and r.confidence >= model["threshold"]]
    needed, catalogued = _needed_entities(believed, entities), _catalogue_readings(entities)
    keeps_records = len(believed) >= max(2, _RECORD_SHARE * len(readings))
    for reading, (_, *reasons) in zip(readings, scores, strict=True):
        least = model["threshold"]
        if _is_plain(reading) and (keeps_records or reading.entity in needed):
            least = _FLOOR_IF_NEEDED if reading.entity in needed else _FLOOR
        reason = max(zip(reasons, REASONS.values(), strict=True))[1]
        if reading.confidence < least and not (reason == REASONS["lookup"] and reading in catalogued):
            reading.op, reading.reason = "none", reason


def _is_plain(reading: Reading) -> bool:
    """Its name is a verb and its entity, and no more."""
    return not reading.aspect and not reading.verbless and reading.noun == reading.entity


def _needed_entities(believed: list[Reading], entities: Entities) -> set[Words]:
    """Those that believed tools make, use in two ways, or take the ids of."""
    ops: dict[Words, set[str]] = {}
    for reading in believed:
        ops.setdefault(reading.entity, set()).add(reading.op)
    taken = [entities.find(p.stem, r.entity) for r in believed for p in r.params if p.is_id and p.required]
    return {name for name, own in ops.items() if len(own) > 1 or "create" in own} | {
        e.name for e in taken if e
    }


def _catalogue_readings(entities: Entities) -> set[Reading]:
    """Outside data can be served from invented rows, where one tool lists them and another gets one."""
    found: set[Reading] = set()
    for entity in entities.all:
        plain = [reading for reading in entity.readings if _is_plain(reading)]
        lists = [r for r in plain if r.op == "list" and not any(param.required for param in r.params)]
        gets = [r for r in plain if r.op == "get" and r.keys]
        found.update([*lists, *gets] if lists and gets else [])
    return found
