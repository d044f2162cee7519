"""The service through which agents find a world's policies. It holds their prose, and never their SQL."""

import hashlib
import json
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from worldfleet.formats.errors import Refusal, suggest
from worldfleet.formats.manifest import Policy
from worldfleet.formats.report import Report, ToolReport
from worldfleet.formats.workspace import Draft
from worldfleet.runtime.tools import Toolbox

NAME = "handbook"

_TOOLS = {
    "list_policies": ("List the company's policies: the rules that work in its systems must follow.", {}),
    "search_policies": (
        "Find the company's policies on a subject, best match first. Check before you change anything.",
        {"query": "Words that the policy may use, such as: refund"},
    ),
    "get_policy": ("Read one of the company's policies.", {"name": "The policy's name."}),
}
_ENDING = re.compile(r"(?<=\w{3})(ations?|ing|ies|ied|e[sd]?|s|y)$")
_SHORTEST_PREFIX = 4


class Handbook(Toolbox):
    def __init__(self, policies: Sequence[Policy]) -> None:
        self._pages = {one.name: {"name": one.name, "policy": one.policy.strip()} for one in policies}
        self.native = {"list_policies": self._list, "search_policies": self._search, "get_policy": self._get}
        tools = [
            {"name": name, "description": description, "input_schema": _schema(parameters)}
            for name, (description, parameters) in _TOOLS.items()
        ]
        files = {
            "spec.json": json.dumps({"name": NAME, "description": "The company's policies.", "tools": tools}),
            "service.yaml": json.dumps({"tools": {name: {"function": name} for name in _TOOLS}}),
            "schema.sql": "",
            "tools.py": "",
        }
        draft = Draft(NAME, {f"servers/{NAME}/{file}": text for file, text in files.items()})
        verdicts = [ToolReport(name=name, kept=True, kind="computed") for name in _TOOLS]
        super().__init__(draft, Report(digest=draft.digest, tools=verdicts))

    @cached_property
    def digest(self) -> str:
        """Of the pages alone, so that rewording its tools in a release outdates no task."""
        return hashlib.sha256(json.dumps(self._pages).encode()).hexdigest()

    def _list(self, _db: Any, _args: Any) -> Any:
        return {"policies": list(self._pages.values())}

    def _search(self, _db: Any, args: Any) -> Any:
        pages = {name: _stems(f"{name} {page['policy']}") for name, page in self._pages.items()}
        scores = dict.fromkeys(pages, 0.0)
        for word in sorted(_stems(args["query"][:1000])):
            holders = [name for name, stems in pages.items() if any(_alike(word, stem) for stem in stems)]
            for name in holders:
                scores[name] += 1 / len(holders)  # A word that every policy has says little.
        ranked = sorted((name for name in pages if scores[name]), key=lambda name: -scores[name])
        return {"policies": [self._pages[name] for name in ranked]}

    def _get(self, _db: Any, args: Any) -> Any:
        if (name := args["name"][:200]) not in self._pages:
            raise Refusal(f'There is no policy "{name}"; {suggest(name, self._pages)}')
        return self._pages[name]


def _schema(parameters: dict[str, str]) -> dict[str, Any]:
    properties = {name: {"type": "string", "description": meaning} for name, meaning in parameters.items()}
    return {"type": "object", "properties": properties} | (
        {"required": list(parameters)} if parameters else {}
    )


def _stems(text: str) -> set[str]:
    return {_ENDING.sub("", word) for word in re.findall(r"[^\W_]+", text.casefold())}


def _alike(word: str, stem: str) -> bool:
    if not word.isascii():  # Some scripts put no spaces between words.
        return word in stem
    short, long = sorted((word, stem), key=len)
    return short == long or (len(short) >= _SHORTEST_PREFIX and long.startswith(short))
