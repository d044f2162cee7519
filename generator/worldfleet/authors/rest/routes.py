"""The first pass: each path as a chain of collections, the keys into them, and perhaps a verb."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from worldfleet.authors.parameters import plain
from worldfleet.authors.rest.payloads import Payload, payload_of
from worldfleet.authors.rest.vocabulary import VERB_CLASSES, WORDS, said
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.vocabulary import NOUNS, PARAMETERS, TRANSITIONS, VERBS
from worldfleet.authors.rules.words import Words, leads_to, normal, singular, split, summary
from worldfleet.formats.spec import Endpoint, ToolSpec

_VERSION = re.compile(r"v\d[\w.]*|[\d.-]+", re.IGNORECASE)
_TOKEN = re.compile(r"\{[^{}]+\}|[^/.:{}()]+")
_VERBS_BEFORE_KEYS = {verb for verb in (*TRANSITIONS, *VERBS.sure) if verb not in VERBS.nouns}
_WIDELY, _FEWEST_SHARING = 0.6, 4


@dataclass(eq=False)
class Hop:
    """A collection, and the parameters that pick one of its records."""

    noun: Words
    plural: bool
    keys: list[Param] = field(default_factory=list)
    space: Words = ()
    """The words before it that only group paths: `crm` in `/crm/companies`."""


@dataclass(eq=False)
class Route:
    tool: ToolSpec
    http: Endpoint
    params: list[Param]
    """Those that are not the keys of a hop. Each one's `envelope` is its place."""
    hops: list[Hop] = field(default_factory=list)
    verb: str = ""
    aspect: Words = ()
    """The words after the verb: `topic` in `setTopic`."""
    view: str = ""
    """A last word that picks among the rows: `me`, `approved`."""
    ambient: list[Param] = field(default_factory=list)
    """Credentials, and whatever else nearly every operation takes."""

    @property
    def hop(self) -> Hop:
        return self.hops[-1]

    @cached_property
    def address(self) -> tuple[Words, ...]:
        return address_of(self.hops)

    @property
    def is_call(self) -> bool:
        """Whether it is a procedure, whose arguments say which record it means."""
        return bool(self.verb or "." in self.http.path.rpartition("/")[2]) and "{" not in self.http.path

    @cached_property
    def payload(self) -> Payload:
        return payload_of(self.tool.output_schema, self.hop.noun)

    @cached_property
    def claims(self) -> Words:
        """The words of its name and summary, less the HTTP method that generated names begin with."""
        texts = (split(summary(self.tool.description)), split(self.tool.name))
        return normal(tuple(word for words in texts for word in words if word not in VERBS.http_methods))

    @cached_property
    def intent(self) -> str:
        """The class of its verb, from the path or else from its words."""
        if self.verb:
            return VERB_CLASSES.get(self.verb, "other")
        if self.http.method in ("GET", "DELETE"):
            return self.http.method.lower()
        words = (*self.claims[:1], *(word for word in self.claims if word in VERBS.sure))
        return next((VERB_CLASSES[word] for word in words if word in VERB_CLASSES), "")

    @property
    def upserts(self) -> bool:
        return {"create", "update"} <= {*self.claims} or "upsert" in self.claims

    @property
    def reads(self) -> bool:
        by_post = bool(self.verb) or not (self.hop.keys or self.http.method in ("PUT", "PATCH"))
        return self.intent in ("get", "list") and (self.http.method == "GET" or by_post)


def address_of(hops: list[Hop]) -> tuple[Words, ...]:
    return tuple((*hop.space, *hop.noun) for hop in hops)


def read_routes(tools: list[ToolSpec]) -> list[Route]:
    routes = [Route(tool, tool.http, _params(tool, tool.http)) for tool in tools if tool.http]
    tokens = {route: _tokens(route.http.path) for route in routes}
    while _share_a_prefix(list(tokens.values())):
        tokens = {route: own[1:] for route, own in tokens.items()}
    # What can be read, or has records below it, is a collection even if its name is also a verb.
    places = {_skeleton(tokens[route]) for route in routes if route.http.method == "GET"}
    places |= {_skeleton(own[:n]) for own in tokens.values() for n in range(len(own)) if own[n][0] == "{"}
    ambient = _ambient_names(routes)
    for route in routes:
        own = tokens[route]
        is_place = _skeleton(own) in places
        if own and (
            _is_action(own[-1], route, is_place) or (not is_place and _spells_a_state(route, own, routes))
        ):
            route.verb, route.aspect = _action(own.pop())
        elif len(own) > 2 and own[-1][0] == "{" and own[-2].lower() in _VERBS_BEFORE_KEYS:
            route.verb = own.pop(-2).lower()
        _walk(route, own)
        route.ambient = [param for param in route.params if param.name in ambient or _is_credential(param)]
        route.params = [param for param in route.params if param not in route.ambient]
    return routes


def _share_a_prefix(paths: list[list[str]]) -> bool:
    """Whether all begin with a part that only has collections below it, as `/crm/contacts/{id}` does."""
    below = all(len(own) > 1 and "{" not in own[0] + own[1] for own in paths)
    return below and len({own[0] for own in paths}) == 1 and any(len(own) > 2 for own in paths)


def _params(tool: ToolSpec, http: Endpoint) -> list[Param]:
    schema = tool.input_schema
    return [
        Param(name, name, plain(part), name in schema.get("required", []), http.places.get(name, ""))
        for name, part in schema["properties"].items()
        if name
    ]


def _is_credential(param: Param) -> bool:
    if param.key == "token":
        return param.envelope == "header" or "auth" in param.about
    return param.key in PARAMETERS.credentials and bool(param.envelope)


def _ambient_names(routes: list[Route]) -> set[str]:
    """What most operations take, writes among them, and is about the caller rather than the records."""
    takers: dict[str, list[tuple[Route, Param]]] = {}
    for route in routes:
        for param in route.params:
            takers.setdefault(param.name, []).append((route, param))
    shown = {name for route in routes for name in (route.tool.output_schema or {}).get("properties", {})}
    spoken = {word for route in routes for word in said(route.http.path)}

    def is_ambient(route: Route, param: Param) -> bool:
        if param.envelope == "header":
            return True
        if param.envelope == "path" or param.name in shown or spoken.intersection(param.stem[:1]):
            return False
        is_tenant = not NOUNS.tenants.keys().isdisjoint(param.words)
        return is_tenant or (param.envelope == "query" and route.http.method != "GET")

    widely = max(_WIDELY * len(routes), _FEWEST_SHARING)
    return {
        name for name, own in takers.items() if len(own) >= widely and any(is_ambient(*one) for one in own)
    }


def _tokens(path: str) -> list[str]:
    parts = [part for part in re.split(r"[#?]", path)[0].split("/") if not _VERSION.fullmatch(part)]
    found = [token for part in parts for token in _TOKEN.findall(part)]
    return [
        token
        for token in found
        if token[0] == "{"
        or (split(token) and token.lower() not in WORDS.noise and not _VERSION.fullmatch(token))
    ]


def _skeleton(tokens: list[str]) -> tuple[str, ...]:
    return tuple("{}" if token[0] == "{" else token.lower() for token in tokens)


def _is_action(token: str, route: Route, is_place: bool) -> bool:
    words, dotted = split(token), route.http.path.endswith(f".{token}")
    if token[0] == "{":
        return False
    verb, is_plural = _verb_in(words), singular(words[-1]) != words[-1]
    if route.http.method == "GET":
        return verb in WORDS.plain_verbs or (
            dotted and bool(verb) and not (verb in VERBS.nouns and is_plural)
        )
    if dotted or is_place:
        return dotted
    if verb:
        return not (verb in VERBS.nouns and is_plural)
    # A verb that the vocabulary lacks shows itself by opening the summary too.
    return not is_plural and route.claims[:1] == words[:1] and words[0] not in route.claims[1:2]


def _spells_a_state(route: Route, tokens: list[str], routes: list[Route]) -> bool:
    """`/fines/{id}/waive` is an action, where the operations on fines speak of a state `waived`."""
    if len(tokens) < 3 or tokens[-1][0] == "{" or tokens[-2][0] != "{":
        return False
    collection = route.http.path.rpartition("{")[0].rstrip("/")
    near = [other.tool for other in routes if other.http.path.startswith(collection)]
    schemas = (schema for tool in near for schema in (tool.input_schema, tool.output_schema))
    return any(leads_to(split(tokens[-1]), state) for schema in schemas for state in _states(schema))


def _states(schema: object, depth: int = 3) -> Iterator[str]:
    """Those that a schema lists for a record, which may be inside envelopes."""
    outer = plain(schema)
    for name, part in plain(outer.get("items", outer)).get("properties", {}).items() if depth else ():
        if "_".join(said(name)) in PARAMETERS.statuses:
            yield from map(str, Param(name, name, plain(part), required=False).choices)
        yield from _states(part, depth - 1)


def _verb_in(words: Words) -> str:
    known = [word for word in words if word not in WORDS.everything][:1]
    known += [word for word in words[-1:] if word in VERBS.sure or word == "list"]
    return next((word for word in known if word in VERB_CLASSES or word in WORDS.plain_verbs), "")


def _action(token: str) -> tuple[str, Words]:
    words = tuple(word for word in split(token) if word not in WORDS.everything)
    verb = _verb_in(words) or [*words, "batch"][0]
    rest = tuple(word for word in words if word != verb)
    end = next((n for n, word in enumerate(rest) if word in ("by", "with")), len(rest))
    return verb, rest[:end]


def _walk(route: Route, tokens: list[str]) -> None:
    for token in tokens:
        if token[0] != "{":
            words = split(token)
            words = words[: words.index("by", 1)] if "by" in words[1:] else words
            route.hops.append(Hop(normal(words), singular(words[-1]) != words[-1]))
        elif param := next((one for one in route.params if one.name == token[1:-1]), None):
            route.params.remove(param)
            if not route.hops:
                route.hops.append(Hop(param.stem or ("record",), plural=True))
            route.hop.keys.append(param)


def join_statics(route: Route, nouns: set[Words]) -> None:
    """Make one hop of each run of parts with no key between them. `nouns` are the top collections."""
    hops: list[Hop] = []
    for hop in route.hops:
        before = hops[-1] if hops and not hops[-1].keys else None
        word, last = "_".join(hop.noun), hop is route.hop and not hop.keys
        if before is None:
            hops.append(hop)
        elif last and (word in WORDS.selves or word in WORDS.everything or _is_participle(hop)):
            route.view = "" if word in WORDS.everything else word
        elif before.plural and hop.noun[: len(before.noun)] != before.noun:
            hops[-1] = replace(hop, noun=(*before.noun, *hop.noun), space=before.space)
        else:
            hops[-1] = replace(hop, space=(*before.space, *before.noun))
    route.hops = hops
    noun, owner = route.hop.noun, route.hop.keys[-1].stem if route.hop.keys else ()
    if len(hops) == 1 and owner in nouns and owner != noun and noun not in nouns:
        # `/payrolls/employees/{employee_id}` is an employee's payrolls.
        rest = noun[: -len(owner)] if noun[-len(owner) :] == owner else noun
        route.hops = [Hop(owner, True, route.hop.keys), Hop(rest, plural=True)]


def _is_participle(hop: Hop) -> bool:
    return not hop.plural and re.search(r"[^e]ed$", hop.noun[-1]) is not None and len(hop.noun) == 1
