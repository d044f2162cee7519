"""One tool's name, taken apart into its verb, its noun and the words around them."""

from collections import Counter
from difflib import get_close_matches

from worldfleet.authors.rules.inputs import flatten
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.vocabulary import ACTIONS, MARKS, NOUNS, VERBS
from worldfleet.authors.rules.words import Words, leading_verb, normal, root, singular, split, summary
from worldfleet.formats.spec import ToolSpec

_STRENGTHS = {"nouns": 0, "sure": 3, "likely": 2}


def verbs_come_last(names: list[Words]) -> bool:
    ends = Counter(side for name in names if len(name) > 1 for side in (0, -1) if name[side] in VERBS.sure)
    return ends[-1] > ends[0]


def read_name(tool: ToolSpec, words: Words, verb_last: bool, at: int | None = None) -> Reading:
    """With `at`, the verb is known to be that word."""
    sentence = split(summary(tool.description))
    said_verb, said = leading_verb(sentence)
    if at is None:
        at, words = _find_verb(words, sentence, said_verb, verb_last)
    verb = words[at] if at is not None else said_verb or "get"
    before, after = (words[:at], words[at + 1 :]) if at is not None else ((), words)
    reading = Reading(tool, verb, ACTIONS.get(verb, "other"), (), verbless=at is None)
    reading.said, reading.said_action = normal(said), ACTIONS.get(said_verb, "")
    if verb not in ACTIONS and reading.said_action in ("create", "update", "delete"):
        same_noun = normal(after)[-1:] in [normal(said[:4])[i : i + 1] for i in range(4)]
        reading.action = reading.said_action if same_noun else reading.action
    after = _read_second_verb(reading, after)
    if reading.action == "list" and after in (("read",), ("count",)):
        reading.verb, after = "count" if after == ("count",) else verb, ()
    says_more = reading.said_action not in ("", "other") and said_verb not in ("post", "send")
    if verb in VERBS.http_methods and says_more:
        reading.verb, reading.action = said_verb, reading.said_action
        after = tuple(word for word in after if word not in VERBS.after_method)
    tag, action = reading.verb.removeprefix("un"), reading.action
    _read_noun(reading, before, after)
    batch = (reading.several or any(word in NOUNS.batch for word in words)) and action != "list"
    reading.params = flatten(tool.input_schema, reading.noun, batch=batch, writes=not reading.reads)
    if tag in ("tag", "label") and any(param.is_id and param.stem == (tag,) for param in reading.params):
        # To tag a contact is to add a tag to it.
        reading.verb, reading.preposition, reading.other, reading.noun = action, "to", reading.noun, (tag,)
    reading.several |= at == len(words) - 1 and _names_none(reading)
    return reading


def _find_verb(words: Words, sentence: Words, said_verb: str, verb_last: bool) -> tuple[int | None, Words]:
    """Where the verb is, and the words with a misspelt one corrected."""
    at = _verb_position(words, said_verb, verb_last)
    if at is None and len(words) > 1 and sentence and ACTIONS.get(said_verb) != "get":
        # A verb that is not in the vocabulary shows itself by opening the description too.
        at = next((i for i in (0, len(words) - 1) if root(words[i]) == root(singular(sentence[0]))), None)
        at = None if sentence[0].endswith("s") and words[at or 0].endswith("s") else at
    if at is None and said_verb and words and get_close_matches(words[0], [said_verb], cutoff=0.8):
        return 0, (said_verb, *words[1:])
    return at, words


def _read_second_verb(reading: Reading, after: Words) -> Words:
    """The words after "or update", in a name such as `create_or_update_file`."""
    if len(after) < 2 or after[0] not in ("or", "and") or after[1] not in ACTIONS:
        return after
    if {reading.action, ACTIONS[after[1]]} in ({"create", "update"}, {"add", "update"}):
        reading.action = "save"
    return after[2:]


def _names_none(reading: Reading) -> bool:
    """In `workspaceFoldersGet`, nothing names one folder."""
    compound = len(reading.noun) > 1 and reading.noun[-1] not in NOUNS.singular_only
    keyed = any(p.required and p.stem[-1:] in ((), reading.noun[-1:]) for p in reading.params)
    return reading.plural and compound and not keyed


def _verb_position(words: Words, said_verb: str, verb_last: bool) -> int | None:
    def score(index: int) -> float:
        word = words[index]
        strength = next((rank for kind, rank in _STRENGTHS.items() if word in getattr(VERBS, kind)), 1)
        first = all(earlier in NOUNS.noise for earlier in words[:index])
        placed = index == len(words) - 1 if verb_last else first
        agrees = word == said_verb or (said_verb != "" and ACTIONS[word] == ACTIONS[said_verb] != "other")
        strength -= 3 * any(earlier in NOUNS.prepositions for earlier in words[1:index])
        return strength + 1.2 * placed + 1.0 * agrees + 0.3 * first - 0.01 * index

    best = max((i for i, word in enumerate(words) if word in ACTIONS), key=score, default=None)
    if best is None or score(best) < 0.9:
        return None
    # A name made of nouns, of which the description says that it reads them.
    noun_like = words[best] in VERBS.nouns and ACTIONS.get(said_verb) in ("get", "list")
    return None if noun_like and ACTIONS[words[best]] not in ("get", "list") else best


def _read_noun(reading: Reading, before: Words, after: Words) -> None:
    before, after = _finish_verb(reading, before, after)
    cut = next((i for i, word in enumerate(after[:-1]) if word in NOUNS.prepositions), len(after))
    after = after[:-1] if after and after[-1] in NOUNS.dangling else after
    if cut < len(after):
        reading.preposition, reading.other = after[cut], normal(after[cut + 1 :])
    asks_for_details = bool(after) and normal(after[:cut] or after)[-1] in NOUNS.facets
    after = _trimmed(after[:cut], reading)
    before = _trimmed(before, reading)
    if not after and reading.verb in VERBS.self_naming and reading.preposition in ("on", "to"):
        after = (reading.verb,)
    if not after and reading.verb == "append" and reading.other:
        after, reading.other = reading.other, ()
    noun = after or before
    reading.plural = reading.several or (bool(noun) and singular(noun[-1]) != noun[-1])
    only_one = normal(noun)[-1:] in [(word,) for word in NOUNS.singular_only if word != "profile"]
    whole = asks_for_details or (only_one and reading.verb != "list")
    reading.several |= reading.plural and bool(after) and not whole
    reading.noun, reading.space = normal(noun), normal(before) if after else ()
    if not noun and "mine" in reading.views:
        reading.noun = ("user",)
    elif not noun and reading.preposition in ("to", "from", "in", "into") and reading.reads:
        reading.space = reading.other


def _finish_verb(reading: Reading, before: Words, after: Words) -> tuple[Words, Words]:
    """The words around the verb, without noise or the rest of "mark as read" and "search for"."""
    mark = next((word for word in reversed(after) if word in MARKS or word.endswith("ed")), None)
    if reading.action == "mark" and mark:
        reading.verb, after = mark, tuple(word for word in after if word not in (mark, "as"))
    before, after = (tuple(word for word in part if word not in NOUNS.noise) for part in (before, after))
    if reading.action == "get" and after[1:] and after[-1] == "search":
        reading.action, after = "list", after[:-1]
    if reading.action == "list":
        before = tuple(word for word in before if word not in NOUNS.searching)
        after = after[1:] if after[:1] == ("for",) else after
    return before, after


def _trimmed(words: Words, reading: Reading) -> Words:
    """`words` without those that only pick among records or ask for their details."""
    while words and (view := _view_of(words[0])):
        if (words[0] == "authenticated" and words[1:2] != ("user",)) or (view == "top" and not reading.reads):
            break
        reading.views.add(view)
        words = words[1:]
    if len(words) > 1 and words[0] in ("new", "detailed", "full"):
        words = words[1:]
    if len(words) > 1 and words[0] in NOUNS.children:
        reading.views.add("children")
        words = words[1:]
    while words and normal(words[-1:])[-1] in NOUNS.facets:
        reading.several |= words[-1] == "ids"
        words = words[:-1]
    if len(words) > 1 and words[-1] == "list" and reading.verb in ("get", "fetch", "retrieve"):
        params = flatten(reading.tool.input_schema, (), batch=False, writes=False)
        if not any("list" in p.name.lower() or (p.key == "id" and p.required) for p in params):
            reading.several, words = True, words[:-1]
    return words


def _view_of(word: str) -> str | None:
    return next((view for view in NOUNS.leading_views if word in getattr(NOUNS, view)), None)
