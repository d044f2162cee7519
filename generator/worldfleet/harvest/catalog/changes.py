"""Says how a server differs from its last reading."""

from collections.abc import Iterator

from worldfleet.formats.spec import Spec, ToolSpec
from worldfleet.harvest.registry import Theme


def spec_changes(old: Spec, new: Spec) -> list[str]:
    before, after = ({tool.name: tool for tool in spec.tools} for spec in (old, new))
    lines = [f"+ {name}" for name in after if name not in before]
    lines += [f"- {name}" for name in before if name not in after]
    for name in after:
        if name in before and (found := list(_tool_changes(before[name], after[name]))):
            lines.append(f"~ {name}: {', '.join(found)}")
    if old.description != new.description:
        lines.append("~ the server's description")
    if old.licence != new.licence:
        lines.append(f"~ licence: {old.licence or 'unknown'} is now {new.licence or 'unknown'}")
    return lines


def theme_changes(old: Theme, new: Theme) -> list[str]:
    lines = [f"~ version: {old.release} is now {new.release}"] if old.release != new.release else []
    keys = "description", "repository", "url", "command"
    return lines + [f"~ {key}" for key in keys if getattr(old, key) != getattr(new, key)]


def _tool_changes(old: ToolSpec, new: ToolSpec) -> Iterator[str]:
    before, after = old.input_schema["properties"], new.input_schema["properties"]
    was_required, required = (set(tool.input_schema.get("required", ())) for tool in (old, new))
    yield from (f"{name} removed" for name in before if name not in after)
    for name in after:
        if name not in before:
            yield f"{name} added{' and required' * (name in required)}"
        elif (name in required) != (name in was_required):
            yield f"{name} now {'required' if name in required else 'optional'}"
        elif before[name] != after[name]:
            yield f"{name} changed"
    for key in "description", "output_schema", "annotations":
        if getattr(old, key) != getattr(new, key):
            yield f"its {key.replace('_', ' ')}"
    rest = {"properties": None, "required": None}
    if old.input_schema | rest != new.input_schema | rest:
        yield "its input schema"
