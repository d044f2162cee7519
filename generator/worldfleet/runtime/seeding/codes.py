"""Standard numbers for goods and accounts, with the check digits that servers test."""

from random import Random

from worldfleet.runtime.seeding.words import singular, words

_BARCODES = {"isbn": ("9781", 13), "ean": ("200", 13), "gtin": ("200", 13), "upc": ("4", 12)}
"""How each starts, and its length."""


def standard_number(name: str, rng: Random) -> str | None:
    """A number of the standard that a field is named for, as `isbn13` is; `None` if it is named for none."""
    said = words(name)
    if "".join(said).endswith("isbn10"):
        body = _digits("1", 9, rng)
        return body + "0123456789X"[sum(place * int(digit) for place, digit in enumerate(body, 1)) % 11]
    standard = singular(next((word for word in said[::-1] if word not in ("13", "code", "number")), ""))
    if standard == "iban":
        account = _digits("", 18, rng)
        return f"DE{98 - int(account + '131400') % 97:02}{account}"  # 13 and 14 are D and E.
    if standard not in _BARCODES:
        return None
    start, length = _BARCODES[standard]
    body = _digits(start, length - 1, rng)
    return body + str(-sum(int(digit) * (3, 1)[place % 2] for place, digit in enumerate(body[::-1])) % 10)


def _digits(start: str, length: int, rng: Random) -> str:
    return start + "".join(rng.choices("0123456789", k=length - len(start)))
