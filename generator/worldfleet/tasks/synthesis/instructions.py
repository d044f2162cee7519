"""Joins a story's clauses into one message."""

from worldfleet.tasks.synthesis.labels import listed, quoted
from worldfleet.tasks.synthesis.story import Story

ANSWER_LINE = 'End your reply with a line that has "Answer:" and just that.'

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
_THANKS = ("", "", "", "Thanks!", "Thank you.")


def instruction(story: Story, *closing: str, opening: str = "") -> str:
    rng, sentences = story.rng, [opening]
    sequels = rng.sample(_SEQUELS, len(_SEQUELS))
    for at, clause in enumerate(story.clauses):
        form = sequels[at % len(sequels)] if at else rng.choice(_OPENINGS)
        sentences.append(f"F{clause[1:]}." if clause.startswith("for ") and not at else form.format(clause))
    if story.context:
        facts = [f"the {name} is {quoted(value)}" for name, value in story.context.items()]
        sentences.append(f"In case you need it, {listed(facts)}.")
    return " ".join(
        filter(None, [*sentences, *closing, "" if ANSWER_LINE in closing else rng.choice(_THANKS)])
    )
