"""One operation as a tool."""

import re
from dataclasses import dataclass
from typing import Any

from worldfleet.formats.spec import Endpoint, Place, Schema, ToolSpec
from worldfleet.harvest.openapi.examples import illustrated
from worldfleet.harvest.openapi.inlining import Inliner, brief, example_of
from worldfleet.harvest.openapi.references import Unreachable
from worldfleet.harvest.parsing import embedded, listed, mapping
from worldfleet.harvest.schemas import Unusable, normalise

_PLACES: tuple[Place, ...] = ("path", "query", "header", "cookie")
_TRANSPORT_HEADERS = ("accept", "content-type", "content-length", "authorization")
_DATA = re.compile(r"json|xml|yaml|form|\*/\*", re.IGNORECASE)
_LONGEST_DESCRIPTION = 1000
_CUT = "Left out the optional properties of its deepest objects, to keep it small."


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    own: dict[str, Any]
    shared: dict[str, Any]
    """What its path says for every method."""
    inliner: Inliner

    def __str__(self) -> str:
        return f"{self.method} {self.path}"

    def tool(self) -> ToolSpec:
        """Raises `Unusable` or `Unreachable`."""
        tags = [tag for tag in listed(self.own.get("tags")) if isinstance(tag, str)]
        endpoint = Endpoint(method=self.method, path=self.path, tags=tags)
        repairs: list[str] = []
        input_schema = self._input(endpoint, repairs)
        summary, about = (
            brief(self.own.get(key), _LONGEST_DESCRIPTION) for key in ("summary", "description")
        )
        parts = ["" if about.startswith(summary) else summary, about]
        parts += ["Deprecated."] if self.own.get("deprecated") is True else []
        return ToolSpec(
            name=str(self.own.get("operationId") or "").strip() or self._name(),
            description="\n\n".join(filter(None, parts)) or str(self),
            input_schema=input_schema,
            output_schema=self._output(endpoint, repairs),
            annotations={"title": brief(summary, 80)} if summary else {},
            repairs=repairs,
            http=endpoint,
        )

    def _name(self) -> str:
        path = re.sub(r"\{([^}]*)\}$", r"by_\1", self.path.rstrip("/"))
        return "_".join([self.method.lower(), *re.findall(r"\w+", re.sub(r"\{[^}]*\}", "", path))])

    def _follow(self, node: Any) -> dict[str, Any]:
        return self.inliner.references.follow(node)

    def _parameters(self) -> list[dict[str, Any]]:
        given = map(
            self._follow, [*listed(self.shared.get("parameters")), *listed(self.own.get("parameters"))]
        )
        found = {(str(one.get("in")), one["name"]): one for one in given if isinstance(one.get("name"), str)}
        for name in re.findall(r"\{([^{}]+)\}", self.path):
            found.setdefault(("path", name), {"in": "path", "name": name, "type": "string"})
        root = self.inliner.references.root
        schemes = mapping(
            root.get("securityDefinitions") or mapping(root.get("components")).get("securitySchemes")
        )
        keys = [(one.get("in"), str(one.get("name")).lower()) for one in map(mapping, schemes.values())]
        keys += [("header", name) for name in _TRANSPORT_HEADERS]
        return [one for (place, name), one in found.items() if (place, name.lower()) not in keys]

    def _input(self, endpoint: Endpoint, repairs: list[str]) -> Schema:
        """Parameters and the body's fields side by side, unless the body needs a name of its own."""
        parameters = self._parameters()
        properties: dict[str, Schema] = {}
        required = []
        for place in _PLACES:
            for parameter in (one for one in parameters if one.get("in") == place):
                name = (
                    f"{parameter['name']}_{place}" if parameter["name"] in properties else parameter["name"]
                )
                properties[name], endpoint.places[name] = self._parameter(parameter), place
                required += [name] if place == "path" or parameter.get("required") is True else []
        body, needed, media = self._body(parameters)
        schema: Schema = {"type": "object"}
        if body is not None:
            body, cut = self.inliner.schema(body, output=False)
            repairs += [_CUT] if cut else []
            if body.get("anyOf") and all("properties" in branch for branch in body["anyOf"]):
                body = normalise(body)[0]
            endpoint.sends = None if _DATA.search(media) else media
            fields = body.get("properties", {})
            if fields and fields.keys().isdisjoint(properties) and not body.get("additionalProperties"):
                properties |= fields
                required += body.get("required", [])
                schema |= {"title": body["title"]} if "title" in body else {}
            else:
                name = "request_body" if "body" in properties else "body"
                content = {"type": "string", "description": f"The content ({media}), as text."}
                properties[name], endpoint.places[name] = content if endpoint.sends else body, "body"
                required += [name] if needed else []
        schema |= {"properties": properties} | ({"required": required} if required else {})
        return normalise(schema)[0]

    def _parameter(self, parameter: dict[str, Any]) -> Schema:
        raw = parameter.get("schema") or _preferred(parameter.get("content"))[1].get("schema")
        raw = raw or {key: value for key, value in parameter.items() if key != "required"}
        schema = example_of(parameter.get("example")) | self.inliner.schema(raw, output=False)[0]
        about = brief(parameter.get("description"))
        return schema | {"description": about} if about else schema

    def _body(self, parameters: list[dict[str, Any]]) -> tuple[Any, bool, str]:
        """Its schema if there is one, whether it is required, and its media type."""
        for parameter in parameters:
            if parameter.get("in") == "body":
                return mapping(parameter.get("schema")), parameter.get("required") is True, "json"
        if form := {one["name"]: one for one in parameters if one.get("in") == "formData"}:
            required = [name for name, one in form.items() if one.get("required") is True]
            return {"properties": form, "required": required}, bool(required), "form"
        body = self._follow(self.own.get("requestBody"))
        media, content = _preferred(body.get("content"))
        return mapping(content.get("schema")) if media else None, body.get("required") is True, media

    def _output(self, endpoint: Endpoint, repairs: list[str]) -> Schema | None:
        try:
            media, raw, example = self._response()
            schema, cut = self.inliner.schema(raw, output=True)
            schema = illustrated(_first_object(schema), example if _DATA.search(media) else None)
            if schema.get("format") == "binary" or not (_DATA.search(media) or "properties" in schema):
                endpoint.gives = media or None
                return None
            repairs += [f"Output: {_CUT}"] if cut else []
            if "object" not in str(schema.get("type", "object")):
                return normalise(
                    {"type": "object", "properties": {"result": schema}, "required": ["result"]}
                )[0]
            return normalise(schema | {"type": "object"})[0] if schema else None
        except Unreachable as error:
            self.inliner.faults[f"{error}; results are given no schema"] = None
        except Unusable as error:
            repairs.append(f"Removed the output schema, which {error}.")
        return None

    def _response(self) -> tuple[str, Any, Any]:
        """The media type, schema and example of the first answer that means success and has a body."""
        responses = mapping(self.own.get("responses"))
        codes = sorted(code for code in responses if code.startswith("2"))
        for code in codes or (["default"] if list(responses) == ["default"] else []):
            response = self._follow(responses[code])
            media, content = _preferred(response.get("content"))
            if media:
                first = self._follow(next(iter(mapping(content.get("examples")).values()), None))
                return media, content.get("schema"), embedded(content.get("example", first.get("value")))
            if response.get("schema") or response.get("examples"):
                offered = self.own.get("produces") or self.inliner.references.root.get("produces")
                media = _preferred(dict.fromkeys(map(str, listed(offered))))[0] or "application/json"
                return media, response.get("schema"), embedded(mapping(response.get("examples")).get(media))
        return "", None, None


def _preferred(content: Any) -> tuple[str, dict[str, Any]]:
    """JSON if it is offered, and else another form of data, before bytes."""
    offered = mapping(content)
    media = min(offered, key=lambda one: ("json" not in one, not _DATA.search(one)), default="")
    return media, mapping(offered.get(media))


def _first_object(schema: Schema) -> Schema:
    """MCP needs one object at the root, and a blend of a union's branches would fit none of them."""
    branches = [*schema.get("oneOf", []), *schema.get("anyOf", [])]
    if "properties" in schema or not branches:
        return schema
    return _first_object(next((branch for branch in branches if "properties" in branch), branches[0]))
