"""What is known of one tool: first from its name, then from each later pass."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.vocabulary import NOUNS
from worldfleet.authors.rules.words import Words
from worldfleet.formats.spec import ToolSpec


@dataclass(eq=False)
class Reading:
    """One tool, or one case of a tool that does several things. Later passes fill in the rest."""

    tool: ToolSpec
    verb: str
    action: str
    noun: Words
    params: list[Param] = field(default_factory=list)
    space: Words = ()
    """Words before the verb, when there is a noun after it too."""
    preposition: str = ""
    other: Words = ()
    """What follows the preposition."""
    plural: bool = False
    several: bool = False
    """The noun is plural where that says something: in `get_users`, but not in `users.get`."""
    views: set[str] = field(default_factory=set)
    """Words that pick among records: `mine`, `newest`, `children`, or an adjective."""
    verbless: bool = False
    """The name has no known verb, so the action is a guess."""
    said: Words = ()
    """The description's first sentence, after its verb."""
    said_action: str = ""
    switch: tuple[str, str] | None = None
    """The path of the parameter that chooses this case, and its value."""
    doubt: str = ""
    """Why it must not be modelled as its name suggests."""

    entity: Words = ()
    holder: Words = ()
    """The entity that the name puts the noun within: the issue, in `get_issue_comments`."""
    aspect: Words = ()
    """The part of `entity` that the name is about: the topic, in `set_channel_topic`."""
    kind: Words = ()
    """The sort of `entity` that the tool makes, where several tools each make one: a folder, among items."""
    state: str = ""
    """The state that a verb of the spec's own leads to."""
    op: str = ""
    keys: list[Param] = field(default_factory=list)
    reason: str = ""
    confidence: float = 1.0

    @property
    def subject(self) -> Words:
        """What the description says that the tool works on: its words up to the first preposition."""
        words = self.said[:10]
        lead = next((i for i, word in enumerate(words[:5]) if word in ("of", "about", "for")), None)
        if lead is not None and (lead == 0 or words[lead - 1] in ("list", *NOUNS.facets)):
            words = words[lead + 1 :]
        return tuple(takewhile(lambda word: word not in NOUNS.prepositions, words))

    @property
    def reads(self) -> bool:
        return self.action in ("get", "list")

    @property
    def lists(self) -> bool:
        return self.action == "list" or (self.action == "get" and self.several)

    @property
    def about_one(self) -> bool:
        """It works on a record that exists, so it should take that record's id."""
        return not (self.adds or self.lists or self.action == "other")

    @property
    def adds(self) -> bool:
        """Its verb is one that may make a record."""
        return self.action in ("create", "add", "save")

    def called(self, key: str) -> list[Param]:
        """The parameters with this key. For the passes after parsing, which leave `params` as they are."""
        return self._by_key.get(key, [])

    def takes(self, key: str) -> bool:
        return key in self._by_key

    def requires(self, key: str) -> bool:
        return any(param.required for param in self.called(key))

    @cached_property
    def _by_key(self) -> dict[str, list[Param]]:
        found: dict[str, list[Param]] = {}
        for param in self.params:
            found.setdefault(param.key, []).append(param)
        return found
