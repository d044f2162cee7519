"""The second pass: calls such as `/channels.archive` or `/acceptDispute`, as the paths that they mean."""

from collections import Counter
from itertools import pairwise

from worldfleet.authors.rest.payloads import is_own_key, payload_of
from worldfleet.authors.rest.routes import Hop, Route, address_of, join_statics
from worldfleet.authors.rest.vocabulary import WORDS, said
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.vocabulary import PARAMETERS
from worldfleet.authors.rules.words import Words, normal, singular, split

_ABOUT_ITS_OBJECT = ("get", "list", "create", "delete", "add", "remove")


def resolve_calls(routes: list[Route]) -> None:
    calls = [route for route in routes if route.is_call]
    _rename(calls)
    nouns = {hop.noun for route in routes for hop in route.hops[:1] if hop.keys}
    subjects = {route.hop.noun if route.hops else normal(route.aspect) for route in calls} - {()}
    # `files.remote.add` takes no file, so remote files are not parts of one.
    unowned = {
        (hop.noun, below.noun)
        for route in calls
        for hop, below in pairwise(route.hops)
        if route.intent in ("add", "create") and not any(names(param, hop.noun) for param in route.params)
    }
    for route in routes:
        if route.is_call:
            _find_keys(route, subjects | nouns, unowned)
        elif route.verb:
            _take_object(route)
        if route.hops:
            join_statics(route, nouns)
    _split_scopes([route for route in routes if route.hops])


def _split_scopes(routes: list[Route]) -> None:
    """Where records are posted to `/rows/{kind}` and read at `/rows/{kind}/{id}`, the kind owns them."""
    pairs = {address_of(route.hops) for route in routes if len(route.hop.keys) == 2}
    scoped = {
        address_of(one.hops)
        for one in routes
        if one.http.method == "POST" and len(one.hop.keys) == 1 and not one.verb
    }
    for route in routes:
        if address_of(route.hops) in pairs & scoped and route.hop.keys:
            route.hops.insert(-1, Hop((*route.hop.noun, "set"), True, [route.hop.keys.pop(0)]))


def names(param: Param, noun: Words) -> bool:
    """Whether `param` is called as the key of such a record is: `channel`, `channel_id`."""
    words, suffixes = param.words, (*PARAMETERS.id_suffixes, *WORDS.references)
    if not (words and param.scalar) or param.choices:
        return False
    if "".join(words) == "".join(noun):
        return True
    stem = words[:-1]
    return words[-1] in suffixes and (
        "".join(stem) == "".join(noun) or (words[-1] == "reference" and stem[:1] == noun)
    )


def is_listed(param: Param) -> bool:
    """Whether it holds several values, perhaps as comma-separated text."""
    last = split(param.name)[-1:]
    several = last != tuple(map(singular, last)) and (param.is_id or "comma" in param.about)
    return param.many or (param.type == "string" and several)


def _rename(calls: list[Route]) -> None:
    """Give a family of calls the noun that its results use: `conversations.create` gives a `channel`."""
    votes: dict[Words, Counter[Words]] = {}
    for route in calls:
        if route.hops and route.intent in ("create", "get", "update"):
            payload = payload_of(route.tool.output_schema, normal(route.aspect) or route.hop.noun)
            if len(payload.path) == 1 and payload.fields and not payload.many:
                votes.setdefault(route.hop.noun, Counter())[said(payload.path[0])] += 1
    for route in calls:
        for hop in route.hops:
            for noun, count in votes.get(hop.noun, Counter()).most_common(1):
                if count > 1 and hop.noun not in votes[hop.noun] and "_".join(noun) not in WORDS.holders:
                    hop.noun, hop.plural = noun, True


def _find_keys(route: Route, subjects: set[Words], unowned: set[tuple[Words, Words]]) -> None:
    aspect = normal(route.aspect)
    if route.hops and aspect == route.hop.noun:
        route.aspect = aspect = ()
    for hop, below in pairwise(route.hops):
        if (hop.noun, below.noun) not in unowned:
            _take_key(route, hop, bare=False)
    makes = route.intent in ("create", "list") or (route.intent in ("add", "send") and not _has_key(route))
    if route.hops and route.verb and (aspect or not makes):
        _take_key(route, route.hop, bare=not (route.intent == "add" and len(route.hops) > 1))
    if len(route.hops) > 1 and not route.hops[-2].keys and route.hops[-2].plural:
        _take_key(route, route.hops[-2], bare=True)
    if aspect and not (route.hops and route.hop.keys):
        _take_subject(route, subjects)
    else:
        _take_object(route)


def _has_key(route: Route) -> bool:
    return bool(route.hops) and any(
        names(param, route.hop.noun) and not is_listed(param) for param in route.params
    )


def _take_key(route: Route, hop: Hop, *, bare: bool) -> None:
    found = [param for param in route.params if names(param, hop.noun)]
    found += [param for param in route.params if bare and param.is_id and is_own_key(param.name, hop.noun)]
    found += [param for param in route.params if bare and param.is_id and not param.stem]
    if found := [param for param in found if not is_listed(param) and not param.free_form]:
        hop.keys.append(found[0])
        route.params.remove(found[0])


def _take_subject(route: Route, subjects: set[Words]) -> None:
    """`acceptDispute` is about disputes, and `deleteDisputeDocument` about the documents of one."""
    noun = normal(route.aspect)
    restated = bool(route.hops) and noun[-1] == route.hop.noun[-1]
    if route.hops and route.hop.plural and (restated or route.intent not in _ABOUT_ITS_OBJECT):
        if route.intent not in ("create", "list"):
            route.hop.noun = noun if restated else route.hop.noun
            _take_key(route, route.hop, bare=True)
        return
    for owner in sorted(one for one in subjects if one[-1] != noun[-1]):
        if any(param.required and names(param, owner) for param in route.params):
            route.hops = [Hop(owner, plural=True)]
            _take_key(route, route.hop, bare=False)
            noun = noun[len(owner) :] if owner == noun[: len(owner)] else noun
            break
    route.hops.append(Hop(noun, plural=singular(route.aspect[-1]) != route.aspect[-1]))
    route.aspect = ()
    if route.intent not in ("create", "list", "add"):
        _take_key(route, route.hop, bare=True)


def _take_object(route: Route) -> None:
    """In `listChannels` on a group, the channels are a collection below it."""
    if route.aspect and route.intent in _ABOUT_ITS_OBJECT and route.hops and route.hop.keys:
        route.hops.append(Hop(normal(route.aspect), singular(route.aspect[-1]) != route.aspect[-1]))
        route.aspect = ()
    elif route.intent == "send" and route.verb != "send" and route.hops and route.hop.keys:
        # The twin keeps what was sent, as it does any message.
        route.hops.append(Hop((WORDS["sent"].get(route.verb, route.verb),), plural=True))
