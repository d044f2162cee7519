"""Inventing a column's values from what it means."""

from random import Random
from typing import Any

from worldfleet.formats.tables import Column
from worldfleet.runtime.seeding import phrases
from worldfleet.runtime.seeding.clock import HOUR, MINUTE, iso
from worldfleet.runtime.seeding.codes import standard_number
from worldfleet.runtime.seeding.meanings import Meaning
from worldfleet.runtime.seeding.sheet import Sheet
from worldfleet.runtime.seeding.texts import random_uuid
from worldfleet.runtime.seeding.vocabulary import vocabulary
from worldfleet.runtime.seeding.words import singular, words

FEW = 3
"""How many different values name things that have no table."""


def invent(sheet: Sheet, name: str, column: Column, meaning: Meaning, rng: Random) -> list[Any]:
    """A scalar for each row. It is `None` where the row has none, as an open ticket has no closing date."""
    kind, rows = meaning.kind, range(len(sheet))
    match kind.make:
        case "flag":
            return [*sheet.life.happened(meaning.detail)]
        case "time":
            return _times(sheet, name, column, meaning.detail)
        case "own_id":
            return _own_ids(sheet, name, column, rng)
        case "standard":
            return [standard_number(name, rng) for _ in rows]
        case "other_id" | "other":
            few = _others(sheet, name, column, meaning)
            return [few[0] if row == len(sheet.fixed) else rng.choice(few) for row in rows]
    if column.type == "text" and (options := sheet.family.text.get(kind.name) or kind.text):
        return _texts(sheet, name, meaning, options, rng)
    numbers = _numbers(sheet, name, column, meaning, rng)
    if column.type == "text":
        return [f"{number:.2f}" if kind.make == "money" else str(number) for number in numbers]
    return [
        round(number) if column.type == "integer" or number == int(number) else number for number in numbers
    ]


def _texts(sheet: Sheet, name: str, meaning: Meaning, options: list[str], rng: Random) -> list[Any]:
    story, kind = sheet.story, meaning.kind.name
    texts = [story.say(rng.choice(options), row, rng, meaning.detail) for row in range(len(sheet))]
    if any(kind in card.pins for card in sheet.setting.cast.trade.deck(sheet.family)):
        texts = [topic.pins.get(kind, text) for topic, text in zip(story.topics, texts, strict=True)]
    return [f"<p>{text}</p>" for text in texts] if "html" in words(name) else texts


def _numbers(sheet: Sheet, name: str, column: Column, meaning: Meaning, rng: Random) -> list[float]:
    kind, life, said, rows = meaning.kind, sheet.life, words(name), range(len(sheet))
    match kind.make:
        case "money":
            # Services that count money in integers count cents.
            cents = column.type == "integer" and ("amount" in said or "cents" in said or kind.name != "price")
            return [amount if cents else amount / 100 for amount in life.sums(kind.name)]
        case "quantity":
            return [*life.quantities]
        case "count":
            return [row + 1 for row in rows]
        case "duration":
            unit = 1 if "seconds" in said else HOUR if "hours" in said else 0.001 if "ms" in said else MINUTE
            if sheet.family.timing in ("scheduled", "logged"):
                return [(end - start) / unit for start, end in life.spans]
            return [rng.choice((1, 1, 2, 3, 4, 8)) * HOUR / unit for _ in rows]
    if kind.numbers:
        return [rng.choice(kind.numbers) for _ in rows]
    low, high = kind.range or (1, 10)
    if isinstance(low, int):
        return [low + int((high - low + 1) * rng.random() ** 1.5) for _ in rows]
    return [round(rng.uniform(low, high), 4) for _ in rows]


def _times(sheet: Sheet, name: str, column: Column, moment: str) -> list[Any]:
    times, said = sheet.life.times(moment), words(name)
    if column.required:
        times = [
            fallback if time is None else time
            for time, fallback in zip(times, sheet.life.updated, strict=True)
        ]
    if column.type != "text":
        scale = 1000 if "ms" in said or "millis" in said else 1
        return [None if time is None else time * scale for time in times]
    dated = said[-1] in ("date", "on", "day", "string") or said[0] == "date" != said[-1] != "time"
    form = column.format or ("date" if (dated or moment == "birth") and not column.stamp else "date-time")
    part = {"date": slice(10), "time": slice(11, None)}.get(form, slice(None))
    return [None if time is None else iso(time)[part] for time in times]


def _own_ids(sheet: Sheet, name: str, column: Column, rng: Random) -> list[Any]:
    rows = range(len(sheet))
    if column.type != "text":
        return [row + (1 if name == sheet.table.key else 1001) for row in rows]
    if column.format or "id" not in words(name):
        return [random_uuid(rng) for _ in rows]
    if name == sheet.table.key and sheet.role not in ("record", "leaf"):
        return [phrases.STYLES["slug"](topic.title) for topic in sheet.story.topics]
    return [f"{rng.getrandbits(64):016x}" for _ in rows]


def _others(sheet: Sheet, name: str, column: Column, meaning: Meaning) -> list[Any]:
    """The few things that a column names. Every table of the service names the same ones."""
    thing = [singular(word) for word in words(name)]
    senses = vocabulary().families_named(tuple(thing[:-1]))
    family = meaning.family or (senses[0] if senses else None)
    rng = sheet.setting.rng("others", family.name if meaning.family and family else "_".join(thing))
    count = {"top": 2, "category": 5}.get(family.role, FEW) if family else FEW
    if meaning.family:
        cards = meaning.family.deck[:count]
        if meaning.family.cast:
            side, field = meaning.family.cast, "company" if meaning.family.name == "company" else "person"
            return [getattr(sheet.setting.cast.person(side, place), field) for place in range(2 * FEW)]
        titles = [sheet.story.say(card.title.replace("{turn}", "{int:1-20}"), 0, rng) for card in cards]
        return [phrases.STYLES["initials"](title) for title in titles] if meaning.detail == "code" else titles
    if column.type != "text":
        return [rng.randint(1001, 9999) for _ in range(count)]
    return [random_uuid(rng) if column.format else f"{rng.getrandbits(48):012x}" for _ in range(count)]
