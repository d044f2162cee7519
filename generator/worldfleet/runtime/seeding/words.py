"""The words of a column's or a table's name."""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")


@lru_cache(maxsize=4096)
def words(name: str) -> tuple[str, ...]:
    """`dueDate`, `due_date` and `Due date` are all `("due", "date")`."""
    return tuple(word.lower() for word in _WORD.findall(name))


def singular(word: str) -> str:
    if word.endswith("ies") and word not in ("series", "movies", "cookies"):
        return word[:-3] + "y"
    if word.endswith(("sses", "xes", "ches", "shes", "tuses", "iases")):
        return word[:-2]
    return word[:-1] if word.endswith("s") and not word.endswith(("ss", "us", "sis", "ias")) else word


@lru_cache(maxsize=4096)
def slug(text: str, joiner: str = "-") -> str:
    """The ASCII words of `text`, in lower case."""
    bare = unicodedata.normalize("NFKD", text.replace("'", "")).encode("ascii", "ignore").decode()
    return joiner.join(re.findall(r"[a-z0-9]+", bare.lower()))
