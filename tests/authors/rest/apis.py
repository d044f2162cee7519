"""OpenAPI documents in a short notation, and their twins.

An operation is one line: its method and path, a name, its query or body fields, and its response.

    POST /lamps addLamp {name!, watts: integer} -> Lamp

Schemas are written as in `tests.authors.rules.twins`, and a capitalised word refers to a named one.
"""

import json
import re

import yaml
from tests.authors.rules.twins import NAME, Twin, schema, world_of

from worldfleet.authors.inference import infer
from worldfleet.harvest.files import read_spec


def _schema(short):
    text = json.dumps(schema(short))
    return json.loads(re.sub(r'"type": "([A-Z]\w*)"', r'"$ref": "#/components/schemas/\1"', text))


def _json(short):
    return {"content": {"application/json": {"schema": _schema(short)}}}


def document(text):
    paths, schemas = {}, {}
    for line in filter(None, map(str.strip, text.splitlines())):
        if named := re.fullmatch(r"(\w+) = (.*)", line):
            schemas[named[1]] = _schema(yaml.safe_load(named[2]))
            continue
        method, path, name, given, result = re.fullmatch(r"(\w+) (\S+) (\S+) ?(.*?) ?-> ?(.*)", line).groups()
        binary = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}
        answer = binary if result == "bytes" else _json(yaml.safe_load(result)) if result else {}
        operation = {"operationId": name, "responses": {"200": answer}}
        if given and method in ("GET", "DELETE"):
            query = _schema(yaml.safe_load(given))
            operation["parameters"] = [
                {"in": "query", "name": own, "schema": part, "required": own in query["required"]}
                for own, part in query["properties"].items()
            ]
        elif given:
            operation["requestBody"] = binary if given == "bytes" else _json(yaml.safe_load(given))
        paths.setdefault(path, {})[method.lower()] = operation
    return {"openapi": "3.0.3", "paths": paths, "components": {"schemas": schemas}}


class Api(Twin):
    def __init__(self, folder, text, *, rows=0):
        (path := folder / f"{NAME}.json").write_text(json.dumps(document(text)))
        self.spec = read_spec(path)
        self.blueprint = infer(self.spec)
        self.episode = world_of(self.spec, self.blueprint, rows=rows).episode()

    def reason(self, tool):
        plan = self.blueprint.tools[tool]
        assert plan.op == "none", plan
        return plan.reason
