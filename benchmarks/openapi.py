"""Measure the twins of OpenAPI documents: operations kept, results against the documents, and round trips.

    python benchmarks/openapi.py WORKSPACE DOCUMENT...

It generates the services that WORKSPACE lacks. Results are checked against response schemas as the documents
give them, references and all, and not against the tools' own output schemas. Round trips know only the paths.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path
from random import Random
from urllib.parse import quote

import jsonschema_rs

import worldfleet
from worldfleet.authors import parameters
from worldfleet.build.generate import generate
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.names import service_name, sql_prefix
from worldfleet.formats.spec import Spec
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.parsing import parse_file
from worldfleet.runtime.seeding.samples import sample

COLUMNS = ["operations", "kept", "answered", "checked", "valid", "trips", "whole", "steps", "passed"]
TEXTS = ("name", "title", "friendlyname", "description", "message", "content", "reference", "firstname")


class Document:
    """The response schemas, with only what OpenAPI means by `nullable` and `writeOnly` spelled out."""

    def __init__(self, path):
        self.data = as_json_schema(parse_file(path))
        self.registry = jsonschema_rs.Registry([("urn:api", self.data)], draft=self.draft())

    def draft(self):
        newer = str(self.data.get("openapi")).startswith("3.1")
        return jsonschema_rs.Draft202012 if newer else jsonschema_rs.Draft4

    def check(self, http, value):
        """The first fault; "" if there is none, and None if the response has no schema for JSON."""
        at = ["paths", http.path, http.method.lower(), "responses"]
        for code in sorted(code for code in self.at(at) if code.startswith("2")):
            place = [*at, code]
            if reference := self.at(place).get("$ref"):
                place = reference.split("/")[1:]
            place += next(
                (["content", one] for one in self.at(place).get("content", {}) if "json" in one), []
            )
            if self.at(place).get("schema") and not http.gives:
                pointer = "/".join(quote(step.replace("~", "~0").replace("/", "~1")) for step in place)
                make = jsonschema_rs.validator_cls_for({"$schema": DIALECTS[self.draft()]})
                validator = make(
                    {"$ref": f"urn:api#/{pointer}/schema"}, registry=self.registry, validate_formats=False
                )
                value = value["result"] if isinstance(value, dict) and list(value) == ["result"] else value
                return next(
                    (
                        f"{error.instance_path}: {error.message[:120]}"
                        for error in validator.iter_errors(value)
                    ),
                    "",
                )
        return None

    def at(self, steps):
        found = self.data
        for step in steps:
            found = found[step]
        return found


DIALECTS = {
    jsonschema_rs.Draft4: "http://json-schema.org/draft-04/schema#",
    jsonschema_rs.Draft202012: "https://json-schema.org/draft/2020-12/schema",
}


def as_json_schema(node, root=None):
    root = root or node
    if isinstance(node, list):
        return [as_json_schema(item, root) for item in node]
    if not isinstance(node, dict):
        return node
    if isinstance(reference := node.get("$ref"), str) and not leads_somewhere(reference, root):
        return {}
    node = {
        key: as_json_schema(value, root)
        for key, value in node.items()
        if key not in ("example", "x-codeSamples")
    }
    if node.get("nullable") is True and isinstance(node.get("type"), str):
        node["type"] = [node["type"], "null"]
    if isinstance(node.get("required"), list) and isinstance(node.get("properties"), dict):
        sent = [
            name
            for name, part in node["properties"].items()
            if isinstance(part, dict) and part.get("writeOnly")
        ]
        node["required"] = [name for name in node["required"] if name not in sent]
    return node


def leads_somewhere(reference, found):
    for step in reference.split("/")[1:]:
        found = found.get(step.replace("~1", "/")) if isinstance(found, dict) else None
    return found is not None


class Twin:
    def __init__(self, path, workspace):
        self.name = service_name(path.stem)
        folder = workspace / "servers" / self.name
        if not folder.exists():
            generate(Workspace(workspace), [str(path)], name=self.name)
        self.world = worldfleet.load(self.name, workspace=workspace)
        self.spec, self.blueprint = Spec.read(folder / "spec.json"), Blueprint.read(folder / "blueprint.yaml")
        served = {tool.name for tool in self.world.tools()}
        self.tools = [tool for tool in self.spec.tools if tool.name in served]
        self.document, self.results, self.faults = Document(path), {}, []

    def call(self, episode, tool, args):
        result = episode.call(self.name, tool.name, args)
        if result.ok:
            self.results.setdefault(tool.name, []).append(self.document.check(tool.http, result.value))
        return result

    def seeded(self, episode, tool, skip=0):
        """The required arguments, with keys and references taken from a seeded row."""
        plan, values = self.blueprint.tools[tool.name], {}
        table = self.blueprint.tables[plan.table]
        row = self.row(episode, plan.table, skip)
        for path, role in plan.roles().items():
            column = table.columns.get(role.target) if role.kind not in ("check", "within") else None
            target = column.refers if column else role.target if role.kind in ("check", "within") else None
            if not (parameters.is_required(tool.input_schema, path) or role.kind in ("key", "add", "remove")):
                continue
            if role.kind in ("key", "filter") and row.get(role.target) is not None and column.type != "list":
                values[path] = row[role.target]
            elif target:
                values[path] = self.row(episode, target, 0).get(self.blueprint.tables[target].key)
        return arguments(tool.input_schema, values, Random(skip))

    def row(self, episode, table, skip):
        rows = episode.sql(f'select * from "{sql_prefix(self.name)}_{table}" limit {skip + 1}')
        return rows[-1] if rows else {}

    def call_each(self):
        for tool in self.tools:
            for skip in range(3):
                with self.world.episode() as episode:
                    result = self.call(episode, tool, self.seeded(episode, tool, skip))
            if tool.name not in self.results:
                self.faults.append(f"refused: {tool.name}: {result.error[:150]}")

    def trips(self):
        """For each collection that can be added to and whose items can be read: each step, and if it held."""
        at = {(tool.http.method, tool.http.path): tool for tool in self.tools}
        for (method, path), make in at.items():
            items = [
                one
                for verb, one in at
                if verb == "GET" and re.fullmatch(rf"{re.escape(path)}/\{{\w+\}}", one)
            ]
            other = (
                re.search("update|delete|search", make.name, re.IGNORECASE)
                and "create" not in make.name.lower()
            )
            if method in ("POST", "PUT") and items and not other:
                item = max(items, key=lambda one: one.lower().endswith("id}"))
                change = next(
                    (at[verb, item] for verb in ("PATCH", "PUT", "POST") if (verb, item) in at), None
                )
                with self.world.episode() as episode:
                    tools = make, at["GET", item], at.get(("GET", path)), change, at.get(("DELETE", item))
                    steps = dict(self.trip(episode, *tools))
                self.faults += [
                    f"trip: {make.name}: {step}: {held}" for step, held in steps.items() if held is not True
                ]
                yield [held is True for held in steps.values()]

    def trip(self, episode, make, get, find, change, delete):
        args = self.seeded(episode, make)
        marked = mark(make, get, args, "First marker")
        key = re.findall(r"\{(\w+)\}", get.http.path)[-1]
        if key in make.input_schema["properties"] and not key.lower().endswith("id"):
            args.setdefault(key, "chosen-name")
        made = self.call(episode, make, args)
        own = first(made.value, [key, "id", "sid", key.rpartition("_")[2], r"\w+id"]) or first(args, [key])
        yield "create", bool(made.ok and own) or made.error or "no id in its result"
        if not (made.ok and own):
            return

        def call(tool, text=None):
            shared = {
                name: args[name]
                for name in tool.input_schema.get("required", [])
                if name in args and name in make.http.places
            }
            mine = {
                name: first(made.value, [name]) or first(args, [name])
                for name in tool.input_schema.get("required", [])
                if name in tool.http.places
            }
            mine = {name: value for name, value in mine.items() if value is not None}
            given = arguments(
                tool.input_schema, mine | shared | ({key: own} if tool is not find else {}), Random(1)
            )
            given = self.seeded(episode, tool) | {
                name: given[name] for name in given if name in (*mine, *shared, key)
            }
            return self.call(episode, tool, given) if text is None or mark(tool, get, given, text) else None

        def shows(result, text):
            return (result.ok and text in json.dumps(result.value)) or result.error or f"lacks {text}"

        yield "get", shows(call(get), "First marker" if marked else str(own))
        if find:
            yield "list", shows(call(find), str(own))
        if change and (changed := call(change, "Second marker")):
            yield "update", changed.error or shows(call(get), "Second marker")
        if delete:
            yield "delete", call(delete).error or not call(get).ok or "it is still there"


def arguments(schema, values, rng):
    args = sample(schema, rng)
    for path, value in values.items():
        if value is not None:
            put(args, schema, parameters.steps(schema, path), value, rng)
    return args


def put(holder, schema, steps, value, rng):
    schema, (step, *rest) = parameters.plain(schema), steps
    part = parameters.plain(schema["items"] if step == "[]" else schema.get("properties", {}).get(step, {}))
    if step == "[]":
        holder[:], step = holder[:1] or [sample(part, rng)], 0
    elif step not in holder or not rest:
        holder[step] = sample(part, rng)
    if rest:
        put(holder[step], part, rest, value, rng)
    elif part.get("type") == "object":
        names = [name for name in part.get("properties", ["id"]) if name.lower().endswith("id")]
        holder[step][min(names, key=lambda name: (name != "id", name.lower() != f"{step}id".lower()))] = value
    else:
        holder[step] = {"string": str, "integer": int, "array": lambda one: [one]}.get(
            part.get("type"), lambda one: one
        )(value)


def mark(tool, get, args, text):
    """Write `text` into a free text field that both the request and the read's response have."""
    shown = json.dumps(get.output_schema).lower().replace("_", "")
    for path, name in texts(tool.input_schema, "", tool.http.path):
        if f'"{name}"' in shown and tool.http.places.get(path) not in ("path", "header"):
            put(args, tool.input_schema, parameters.steps(tool.input_schema, path), text, Random(0))
            return True
    return False


def texts(schema, prefix, path):
    parts = {name: parameters.plain(part) for name, part in schema.get("properties", {}).items()}
    for name, part in parts.items():
        if (
            (bare := name.lower().replace("_", "")) in TEXTS
            and part.get("type") == "string"
            and not part.keys() & {"enum", "pattern"}
        ):
            yield prefix + name, bare
    for name, part in parts.items() if len(parts) < 8 and "." not in prefix.removeprefix("body.") else ():
        many = part.get("type") == "array"
        if name == "body" or (many and name in path):
            yield from texts(
                parameters.plain(part["items"]) if many else part, f"{prefix}{name}{'[]' * many}.", path
            )


def first(value, names):
    """The shallowest value under the first of `names` that there is."""
    level = [value]
    while level:
        objects = [one for one in level if isinstance(one, dict)]
        for name in names:
            for found in (
                one[key] for one in objects for key in one if re.fullmatch(name, key, re.IGNORECASE)
            ):
                if found and isinstance(found, str | int):
                    return found
        level = [
            part
            for one in level
            if isinstance(one, dict | list)
            for part in (one.values() if isinstance(one, dict) else one)
        ]
    return None


def measure(twin):
    twin.call_each()
    trips = list(twin.trips())
    checked = {name: found for name, found in twin.results.items() if found[0] is not None}
    twin.faults += [f"invalid: {name}: {max(found)}" for name, found in checked.items() if any(found)]
    counts = [len(twin.spec.tools), len(twin.tools), len(twin.results), len(checked)]
    counts += [sum(not any(found) for found in checked.values()), len(trips), sum(map(all, trips))]
    return Counter(dict(zip(COLUMNS, [*counts, sum(map(len, trips)), sum(map(sum, trips))], strict=True)))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("documents", type=Path, nargs="+")
    parser.add_argument("--faults", action="store_true", help="also print each fault")
    options, total = parser.parse_args(), Counter()
    print(f"{'':20}", *(f"{name:>10}" for name in COLUMNS))
    for path in options.documents:
        twin = Twin(path, options.workspace)
        total.update(counts := measure(twin))
        print(f"{twin.name:20}", *(f"{counts[name]:10}" for name in COLUMNS), flush=True)
        for fault in twin.faults if options.faults else ():
            print("   ", fault)
    print(f"{'all':20}", *(f"{total[name]:10}" for name in COLUMNS))


if __name__ == "__main__":
    main()
