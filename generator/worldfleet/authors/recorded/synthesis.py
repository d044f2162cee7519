"""Finds the template that gives the most of its examples."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from worldfleet.authors.recorded import prose
from worldfleet.authors.recorded.examples import Example, hits, paired, thinned
from worldfleet.authors.recorded.sources import Sources
from worldfleet.authors.shapes.fields import stamp_of, stem
from worldfleet.formats.results import constant, directive, field, lookup, lookups
from worldfleet.gate.recorded.identities import names_a_key, names_own_key
from worldfleet.gate.recorded.replies import TIME, same, spelled
from worldfleet.runtime.db.cells import as_text, from_json, leaves
from worldfleet.runtime.shaping.render import is_blank, render_in, spoken

Examples = Sequence[Example]

_MOST, _MOST_ITEMS = 120, 1000
_RIVALS = 3
_RARE = 20
"""Fewer misses than one in this many are put down to a state, or else to chance."""
_KEY = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w-]{4,}")
_UNKNOWN = "unknown"


class Synthesis:
    """One service's. Its tools show a table's rows alike, so each learns from what the others have shown."""

    def __init__(self, arguments: Sequence[Any]) -> None:
        texts = {leaf for leaf in leaves(arguments) if isinstance(leaf, str)}
        self._given = {text for text in texts if len(text) > 7 and not text.replace("_", "").isalpha()}
        self._shown: defaultdict[Any, dict[int, Example]] = defaultdict(dict)

    def template(self, examples: Examples, sources: Sources, name: str = "", *, split: bool = True) -> Any:
        score, best = -1, None
        for rival in self._rivals(examples, sources, name):
            found = hits(rival, examples)
            if found == len(examples):
                return rival
            # Rows reached by a longer way must do much better, since they may fit by chance.
            margin = (len(examples) - score) / 2 if directive(rival) == directive(best) == "$each" else 1
            if found >= score + margin:
                score, best = found, rival
        # Objects and lists are split field by field, unless they come in several kinds.
        kinds = {frozenset(real) if isinstance(real, dict) else type(real) for _, real in examples}
        if split and (len(kinds) > 1 or not isinstance(examples[0].real, dict | list)):
            return self._split(examples, sources, name, len(examples) - score) or best
        return best

    def _rivals(self, examples: Examples, sources: Sources, name: str) -> Iterator[Any]:
        """Simplest first."""
        kind = Counter(type(real) for _, real in examples if real is not None).most_common(1)
        usual = [one for one in examples if kind and type(one.real) is kind[0][0]]
        found = _lookup(thinned(examples, _MOST), sources, name)
        if found:
            yield f"{{{found}}}"
        if not usual:
            yield None
        elif isinstance(usual[0].real, dict):
            yield self._object(usual, sources)
        elif isinstance(usual[0].real, list):
            yield from self._lists(usual, sources, name)
        elif isinstance(usual[0].real, str) and from_json(usual[0].real) is not None:
            yield {"$json": self.template([Example(view, spelled(real)) for view, real in usual], sources)}
        else:
            if isinstance(usual[0].real, str) and " " in usual[0].real:
                yield from self._texts(usual, sources)
            # A column of that very name is right in general, even where the recording's rows went astray.
            if not (found and stem(found) == stem(name)) or all(
                real == usual[0].real for _, real in examples
            ):
                yield self._commonest(examples, sources, name)

    def _object(self, examples: Examples, sources: Sources) -> dict[str, Any]:
        template = {}
        for name in dict.fromkeys(name for _, real in examples for name in real):
            own = self.template([Example(view, real.get(name)) for view, real in examples], sources, name)
            present = [Example(view, real[name]) for view, real in examples if name in real]
            absent = [view for view, real in examples if name not in real]
            if absent and not hits(own, present):
                own = self.template(present, sources, name)
            omitted = sum(is_blank(render_in(own, view.scopes)) for view in absent)
            if omitted or not absent or len(present) > len(absent):
                template[field(name) + "?" * bool(omitted)] = own
        return template

    def _lists(self, examples: Examples, sources: Sources, name: str) -> Iterator[Any]:
        paths = [*sources.lists, *(f"{path}|reverse" for path in sources.lists)]
        tables = {path: sources.lists[path.removesuffix("|reverse")] for path in paths}
        pairs = {path: paired(examples, path, sources.tables[tables[path]]) for path in paths}
        most = max(map(len, pairs.values()), default=0)
        listed = sum(len(real) for _, real in examples)
        for path in [path for path in paths if 2 * len(pairs[path]) > most > listed / 4][: 2 * _RIVALS]:
            first, table = pairs[path][0].real, tables[path]
            kind = table, tuple(first) if isinstance(first, dict) else name
            yield {"$each": path, "$as": self._item(pairs[path], sources.of_item(table), kind)}
        if most > listed / 4:
            return
        if not listed:
            yield from (f"{{{path}}}" for path in sources.lists if stem(name) == stem(tables[path]))
        size = len(examples[0].real)
        places = range(size if size <= _RIVALS and all(len(real) == size for _, real in examples) else 0)
        yield [self.template([Example(view, real[n]) for view, real in examples], sources) for n in places]

    def _item(self, examples: Examples, sources: Sources, kind: Any) -> Any:
        own = self.template(thinned(examples, _MOST_ITEMS), sources)
        if hits(own, examples) < len(examples):
            return own
        shown = self._shown[kind]
        shown |= {id(one.view): one for one in examples}
        everyone = list(shown.values())
        if hits(own, everyone) == len(everyone):
            return own
        shared = self.template(thinned(everyone, _MOST_ITEMS), sources)
        return shared if hits(shared, everyone) == len(everyone) else own

    def _texts(self, examples: Examples, sources: Sources) -> Iterator[Any]:
        if loop := prose.loop(examples, sources):
            table = sources.lists[loop.path]
            line = self._item(loop.lines, sources.of_item(table), (table, loop.heading))
            each = {"$each": loop.path, "$as": line, "$join": loop.joint}
            yield prose.joined(
                [self.template(loop.before, sources), each, self.template(loop.after, sources)]
            )
        pieces = prose.pieces(examples, sources)
        if len(pieces) > 1:
            yield prose.joined(
                [constant(one) if isinstance(one, str) else self._gap(one, sources) for one in pieces]
            )

    def _commonest(self, examples: Examples, sources: Sources, name: str = "") -> Any:
        """The usual value, unless it is one row's or one caller's: then whatever best stands for it."""
        counts = Counter(repr(real) for _, real in examples)
        usual = max((real for _, real in examples), key=lambda real: counts[repr(real)])
        varies = len(counts) > 2 and 2 * counts[repr(usual)] < len(examples)
        personal = varies or (isinstance(usual, str) and any(one in usual for one in self._given))
        if usual is None or not (personal or names_a_key(name)):
            return constant(usual)
        if path := _namesake(examples, sources, name):
            return f"{{{path}}}"
        if not personal:
            return constant(usual)
        if names_a_key(name):
            return 1 if type(usual) is int else _UNKNOWN
        return type(usual)()

    def _gap(self, examples: Examples, sources: Sources) -> Any:
        """What varies between two fixed stretches of text."""
        some = [one for one in thinned(examples, _RIVALS * 4) if one.real]
        paths = [
            path for path in sources.values if any(same(real, spoken(view[path])) for view, real in some)
        ]
        scores = {path: sum(same(real, spoken(view[path])) for view, real in examples) for path in paths}
        path = max(scores, key=lambda path: scores[path], default="")
        usual = self._commonest(examples, sources, "id" if _are_keys(examples) else "")
        score = max(scores.get(path, 0), hits(usual, examples))
        best = f"{{{path}}}" if scores.get(path) == score else usual
        return self._split(examples, sources, "", len(examples) - score) or best

    def _split(self, examples: Examples, sources: Sources, name: str, misses: int) -> Any:
        """A `$case` that at least halves the misses: by a state, or by whether something is there at all."""
        best, sample = None, thinned(examples, _MOST)
        rough: dict[str, tuple[int, int]] = {}
        paths = [*sources.choices, *(sources.values if _RARE * misses > len(examples) else ())]
        for path in dict.fromkeys(paths) if misses else ():
            groups = _grouped(sample, sources, path)
            if len(groups) > 1:
                rough[path] = (sum(_roughly(group, sources) for group in groups.values()), -len(rough))
        for path in sorted(rough, key=lambda path: rough[path], reverse=True)[:_RIVALS]:
            groups = _grouped(examples, sources, path)
            cases = {key: self.template(group, sources, name, split=False) for key, group in groups.items()}
            usual = cases.get("$else", cases[max(groups, key=lambda key: len(groups[key]))])
            rival = {
                "$case": path,
                **{key: one for key, one in cases.items() if one != usual},
                "$else": usual,
            }
            left = len(examples) - hits(rival, examples)
            # That one thing is absent explains another only if many calls bear it out.
            incidental = (
                "null" in groups and path not in sources.choices and lookup(path) not in lookups(usual)
            )
            # Nor does a count of other rows overrule a column of the field's own name.
            incidental |= path.endswith("|count") and name in sources.values
            if incidental and (left or min(map(len, groups.values())) < _RIVALS):
                continue
            if 2 * left <= misses and (best is None or left < best[0]):
                best = left, rival
        return best and best[1]


def _are_keys(examples: Examples) -> bool:
    """Whether words within a text look like ids that a server made up."""
    words = {real for _, real in examples}
    return len(words) > 1 and all(_KEY.fullmatch(word) for word in words)


def _namesake(examples: Examples, sources: Sources, name: str) -> str | None:
    """The twin's own value for a field whose real values it never gave: a client can go on with that."""
    paths = [path for path in sources.values if name and stem(path) == stem(name)]
    if sources.row and names_own_key(name, sources.row[0]):
        paths.append(sources.row[1] + sources.row[0].key)
    return next((path for path in paths if all(view[path] is not None for view, _ in examples)), None)


def _grouped(examples: Examples, sources: Sources, path: str) -> dict[str, list[Example]]:
    groups = defaultdict(list)
    for one in examples:
        key = as_text(value := one.view[path])
        few = path in sources.choices or value is None or isinstance(value, bool)
        groups[
            key if (few or (key == "0" and path.endswith("|count"))) and key[:1] != "$" else "$else"
        ].append(one)
    return groups


def _roughly(examples: Examples, sources: Sources) -> int:
    """How many examples a constant or one look-up would give. Larger values count by their kind alone."""
    kinds = Counter(
        repr(
            sorted(real) if isinstance(real, dict) else TIME.sub("", real) if isinstance(real, str) else real
        )
        for _, real in examples
    )
    view, real = examples[0]
    paths = [path for path in sources.values if view[path] == real][:_RIVALS]
    return max(*kinds.values(), *(sum(view[path] == real for view, real in examples) for path in paths), 0)


def _lookup(examples: Examples, sources: Sources, name: str) -> str | None:
    """The path that gives the most examples. A lone plain value may be chance, so it needs a like name."""
    first = examples[0].real
    plain = all(real == first for _, real in examples) and not (isinstance(first, str) and first)
    telling = [one for one in examples if not is_blank(one.real)][:12] or examples[:12]
    best, said = None, set(stem(name))
    for place, path in enumerate(sources.values):
        words = set(stem(path.rpartition("@")[2]))
        alike = len(said & words) + (bool(said & {"total", "count"}) and "count" in words)
        alike += bool(stamp_of(name)) and stamp_of(name) == stamp_of(path.rpartition(".")[2])
        if plain and not (stem(name) == stem(path) or (alike and type(first) is int)):
            continue
        forms = (
            [path, f"{path}|text"]
            if isinstance(first, str) and type(examples[0].view[path]) is int
            else [path]
        )
        for form in forms:
            if any(same(real, view[form]) for view, real in telling):
                score = sum(same(real, view[form]) for view, real in examples)
                rank = (score, bool(alike) and not path.startswith("$") and "@" not in path, -place, form)
                best = max(best or rank, rank)
    return best[-1] if best else None
