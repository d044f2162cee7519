"""Joins a story's clauses into one message."""

from worldfleet.runtime.seeding.words import singular, words
from worldfleet.tasks.answers import ANSWER_LINE
from worldfleet.tasks.synthesis.labels import listed, quoted
from worldfleet.tasks.synthesis.story import Story

_OPENINGS = (
    "Please {}.",
    "Could you {}?",
    "I need you to {}.",
    "When you have a moment, {}.",
    "Quick favour: {}.",
    "Can you {}?",
    "Hi, please {}.",
    "I'm in meetings all day, so please {}.",
)
_SEQUELS = ("Then {}.", "After that, {}.", "Next, {}.", "Once that's done, {}.")
_CLEARED = "Any approval that this needs has been given, and the choices above stand."
_DECIDING = {"approve", "review", "assign", "grant"}
_THANKS = ("", "", "", "Thanks!", "Thank you.")


def instruction(story: Story, *closing: str, opening: str = "") -> str:
    rng, sentences = story.rng, [opening]
    sequels = rng.sample(_SEQUELS, len(_SEQUELS))
    for at, clause in enumerate(story.clauses):
        form = sequels[at % len(sequels)] if at else rng.choice(_OPENINGS)
        sentences.append(f"F{clause[1:]}." if clause.startswith("for ") and not at else form.format(clause))
    if story.clauses and _is_regulated(story):
        sentences.append(_CLEARED)
    if story.context:
        facts = [f"the {name} is {quoted(value)}" for name, value in story.context.items()]
        sentences.append(f"In case you need it, {listed(facts)}.")
    return " ".join(
        filter(None, [*sentences, *closing, "" if ANSWER_LINE in closing else rng.choice(_THANKS)])
    )


def _is_regulated(story: Story) -> bool:
    """Whether a page of the handbook that no invariant checks might give a careful agent pause."""
    pages = {
        singular(word) for page in story.graph.world.program.manifest.policies for word in words(page.policy)
    }
    tools = (
        step.tool
        for step in story.steps
        if not story.graph.tools[step.service, step.tool].annotations.get("readOnlyHint")
    )
    return any(
        len(pages.intersection(map(singular, words(tool)))) > 1 or _DECIDING & set(words(tool))
        for tool in tools
    ) and bool(pages)
