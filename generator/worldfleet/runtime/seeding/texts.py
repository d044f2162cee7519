"""Text that means nothing, but has the right format."""

import base64
import json
import uuid
from random import Random

from worldfleet.runtime.seeding.words import words

_ADJECTIVES = ("amber", "brisk", "calm", "coastal", "early", "golden", "lunar", "quiet", "silver", "vivid")
_NOUNS = ("beacon", "canyon", "cedar", "falcon", "harbor", "maple", "meadow", "orchid", "summit", "willow")
_FORMAT_OF_WORD = {
    "email": "email",
    "url": "uri",
    "uri": "uri",
    "link": "uri",
    "website": "uri",
    "date": "date",
    "at": "date-time",
    "time": "date-time",
    "datetime": "date-time",
    "timestamp": "date-time",
    "color": "color",
    "colour": "color",
    "phone": "phone",
    "domain": "hostname",
    "ip": "ipv4",
}


def format_of(name: str) -> str | None:
    """The format that the last word of a parameter's name suggests."""
    return _FORMAT_OF_WORD.get((words(name) or ("",))[-1])


def two_words(rng: Random) -> str:
    return f"{rng.choice(_ADJECTIVES)}-{rng.choice(_NOUNS)}"


def random_uuid(rng: Random) -> str:
    return str(uuid.UUID(int=rng.getrandbits(128), version=4))


def formatted(kind: str, rng: Random) -> str | None:
    """Text in one of JSON Schema's formats, or `None` if `kind` is not one."""
    word = two_words(rng)
    number = rng.randint(10, 99)
    day, clock = f"2026-{rng.randint(2, 11):02}-{rng.randint(1, 28):02}", f"{rng.randint(8, 17):02}:30:00Z"
    match kind.removeprefix("idn-"):
        case "email":
            return f"{word.replace('-', '.')}{number}@example.com"
        case "uri" | "url" | "iri" | "uri-reference" | "iri-reference" | "uri-template":
            return f"https://example.com/{word}-{number}"
        case "hostname":
            return f"{word}-{number}.example.com"
        case "uuid" | "guid":
            return random_uuid(rng)
        case "date":
            return day
        case "time":
            return clock
        case "date-time":
            return f"{day}T{clock}"
        case "duration":
            return f"PT{number}M"
        case "ipv4":
            return f"192.0.2.{rng.randint(1, 254)}"
        case "ipv6":
            return f"2001:db8::{rng.randint(1, 0xFFFF):x}"
        case "byte" | "binary" | "base64":
            return base64.b64encode(word.encode()).decode()
        case "json":
            return json.dumps({"note": word})
        case "path" | "json-pointer":
            return f"/notes/{word}-{number}"
        case "relative-json-pointer":
            return f"0/{word}"
        case "color":
            return f"#{rng.getrandbits(24):06x}"
        case "phone":
            return f"+120255501{number}"
    return None
