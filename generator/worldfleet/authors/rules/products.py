"""Tool names without the words that only name the product, or a section of it."""

from itertools import takewhile

from worldfleet.authors.rules.inputs import flatten
from worldfleet.authors.rules.vocabulary import ACTIONS, NOUNS
from worldfleet.authors.rules.words import Words, normal, singular, split, unsquash
from worldfleet.formats.spec import Spec, ToolSpec


def without_product_words(spec: Spec) -> list[tuple[Words, Words]]:
    """Each tool's words, and those dropped from them because they only name the product."""
    names = _tool_words(spec)
    prefixes = [tool.name.rpartition("__")[0] for tool in spec.tools]
    product = set(split(" ".join([spec.name, spec.source.rpartition("__")[2], *prefixes])))
    shared = _shared_length(names)
    taken = {word for tool in spec.tools for name in _all_names(tool) for word in normal(split(name))}
    sections = _sections([name[shared:] for name in names])
    result = []
    for name in names:
        rest = name[shared:]
        if rest[:1] in sections and singular(rest[0]) not in taken:
            rest = rest[1:]
        # A product may be named after its records, which the parameters then mention too.
        kept = tuple(
            word
            for word in rest
            if word not in product
            or word in ACTIONS
            or singular(word) in taken
            or _is_lone_plural(word, rest)
        )
        if any(word not in ACTIONS for word in kept) or len(rest) == len(kept):
            result.append((kept, normal(name[:shared])))
        else:
            result.append((kept, normal(tuple(word for word in rest if word not in kept))))
    return result


def _tool_words(spec: Spec) -> list[Words]:
    known = {singular(word) for tool in spec.tools for word in split(tool.description[:400]) if len(word) > 2}
    known |= {*ACTIONS, *NOUNS.prepositions, "id"} - {*NOUNS.syllables}
    names = [split(tool.name.rpartition("__")[2] or tool.name) for tool in spec.tools]
    return [tuple(part for word in name for part in unsquash(word, known)) for name in names]


def _shared_length(names: list[Words]) -> int:
    """How many words every name opens with, up to a verb, and leaving each name a word."""
    if len(names) < 2:
        return 0
    columns = zip(*(name[:-1] for name in names), strict=False)
    return len(list(takewhile(lambda words: len(set(words)) == 1 and words[0] not in ACTIONS, columns)))


def _is_lone_plural(word: str, name: Words) -> bool:
    return singular(word) != word and all(other == word or other in ACTIONS for other in name)


def _sections(names: list[Words]) -> set[Words]:
    """First words that several tools share, and that each follows with a verb and a noun of its own."""
    groups: dict[Words, list[Words]] = {}
    for name in names:
        groups.setdefault(name[:1], []).append(name[1:])
    return {first for first, rests in groups.items() if _is_section(first, rests, len(names))}


def _is_section(first: Words, rests: list[Words], tools: int) -> bool:
    if not first or first[0] in ACTIONS or len(rests) < 3 or any(len(rest) < 2 for rest in rests):
        return False
    nouns = {word for rest in rests for word in (rest[0], rest[-1]) if word not in ACTIONS}
    most_tools = len(rests) * 3 > tools * 2
    return len(nouns) > 1 and (most_tools or all(rest[0] in ACTIONS for rest in rests))


def _all_names(tool: ToolSpec) -> list[str]:
    return [param.name for param in flatten(tool.input_schema, (), batch=False, writes=False) if param.suffix]
