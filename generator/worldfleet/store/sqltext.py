"""Just enough reading of SQL to split a script into statements and to move a table into a world."""

import re
from collections.abc import Callable, Iterator

_TOKEN = re.compile(
    r"""(?P<blank>\s+|--[^\n]*|/\*.*?(?:\*/|\Z))
      | '(?:[^']|'')*' | "(?:[^"]|"")*" | `(?:[^`]|``)*` | \[[^\]]*\] | [\w$]+ | .""",
    re.VERBOSE | re.DOTALL,
)
_QUOTES = "\"'`["

# An INTEGER PRIMARY KEY would be the rowid, which is the store's own; JSON would turn "1" into 1.
_TYPES = {"INTEGER": "INT", "JSON": "JSON_TEXT"}


def quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _unquote(token: str) -> str:
    if token[0] in _QUOTES:
        return token[1:-1].replace(token[-1] * 2, token[-1])
    return token


def _tokens(sql: str) -> list[re.Match[str]]:
    return [token for token in _TOKEN.finditer(sql) if not token["blank"]]


def words(sql: str) -> list[str]:
    """The tokens: bare ones in upper case, and quoted ones as they are, so none is taken for a keyword."""
    return [token[0] if token[0][0] in _QUOTES else token[0].upper() for token in _tokens(sql)]


def statements(script: str) -> Iterator[tuple[int, str]]:
    """Each statement, with the line on which it starts."""
    start, line, counted = None, 1, 0
    for token in _tokens(script):
        if start is None and token[0] != ";":
            start = token.start()
            line, counted = line + script.count("\n", counted, start), start
        elif start is not None and token[0] == ";":
            yield line, script[start : token.start()]
            start = None
    if start is not None:
        yield line, script[start:]


def relocate(sql: str, rename: Callable[[str], str]) -> str:
    """A statement from `sqlite_master`, with its tables and indexes renamed."""
    tokens = _tokens(sql)
    upper = [token[0].upper() for token in tokens] + [""]
    is_table = upper[1] == "TABLE"
    parts, copied, depth = [], 0, 0
    for at, token in enumerate(tokens[2:], 2):
        depth += (upper[at] == "(") - (upper[at] == ")")
        introduced = upper[at - 1] in (("TABLE", "INDEX", "ON") if depth == 0 else ("REFERENCES",))
        if introduced or (upper[at + 1] == "." and _unquote(upper[at]) == _unquote(upper[2])):
            text = quote(rename(_unquote(token[0])))
        elif is_table and depth == 1 and upper[at - 2] in ("(", ",") and _unquote(upper[at]) in _TYPES:
            text = _TYPES[_unquote(upper[at])]
        elif upper[at] == "AUTOINCREMENT":
            text = ""
        else:
            continue
        parts += [sql[copied : token.start()], text]
        copied = token.end()
    return "".join(parts) + sql[copied:]
