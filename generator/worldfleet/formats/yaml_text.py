"""YAML as workspaces hold it: JSON's values, with none of YAML 1.1's surprises."""

import math
import re
from typing import Any

import yaml

from worldfleet.formats.limits import MAX_DIGITS, BoundedYaml

_TEXT = re.compile(r"yes|no|on|off|.*:.*|[-+]?0[\d_]+", re.IGNORECASE)
"""Not booleans, nor numbers in base 60 or 8: `NO`, `10:30`, `02134`."""


class _Loader(BoundedYaml, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Leaves as text what YAML 1.1 misreads, and dates, since every value must also be JSON."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._checked: set[yaml.MappingNode] = set()

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        if node not in self._checked:  # Once flattened, it holds the keys that `<<` merged in too.
            self._checked.add(node)
            seen = set()
            for key, _ in node.value:
                if isinstance(key, yaml.ScalarNode):
                    if (key.tag, key.value) in seen:
                        raise yaml.MarkedYAMLError(
                            None, None, f'"{key.value}" is given twice', key.start_mark
                        )
                    seen.add((key.tag, key.value))
        super().flatten_mapping(node)

    def construct_scalar_or_text(self, node: yaml.ScalarNode) -> Any:
        text = self.construct_scalar(node)
        if node.tag.endswith(":timestamp") or len(text) > MAX_DIGITS or _TEXT.fullmatch(text):
            return text
        try:
            value = yaml.SafeLoader.yaml_constructors[node.tag](self, node)
        except (ValueError, LookupError):
            return text
        return value if isinstance(value, int) or math.isfinite(value) else text


for _tag in "bool", "int", "float", "timestamp":
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", _Loader.construct_scalar_or_text)
for _tag in "binary", "set", "omap", "pairs":
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", yaml.SafeLoader.construct_undefined)


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


class _Block(dict[str, Any]):
    """A mapping that is written a key to a line, however short."""


def _fits_a_line(data: Any) -> bool:
    return len(repr(data)) <= 90


_Dumper.add_representer(
    dict, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, _fits_a_line(data))
)
_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, "|" if "\n" in text[:-1] and text.endswith("\n") else None
    ),
)
_Dumper.add_representer(
    _Block, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, False)
)
_Dumper.add_representer(
    list, lambda dumper, data: dumper.represent_sequence("tag:yaml.org,2002:seq", data, _fits_a_line(data))
)


def parse_yaml(text: str) -> Any:
    return yaml.load(text, _Loader)


def dump_yaml(data: dict[str, Any]) -> str:
    return yaml.dump(_Block(data), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=200)


def line_of(text: str, keys: tuple[str | int, ...]) -> int:
    """The line of the deepest of `keys` that the YAML or JSON in `text` holds."""
    try:
        node = yaml.compose(text, _Loader)
    except (yaml.YAMLError, ValueError):
        return 1
    line = 0
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            pair = next((pair for pair in node.value if pair[0].value == key), None)
            if pair:
                line, node = pair[0].start_mark.line, pair[1]
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            node = node.value[key]
            line = node.start_mark.line
    return line + 1
