import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jsonschema_rs
import pytest
import yaml

from worldfleet.formats.errors import BadInput
from worldfleet.harvest.files import read_spec
from worldfleet.harvest.reading import Reading
from worldfleet.harvest.selection import crowding
from worldfleet.harvest.sources import harvest

LAMP = {
    "type": "object",
    "properties": {"id": {"type": "string", "readOnly": True}, "name": {"type": "string"}},
}


def answers(schema, **more):
    return {"responses": {"200": {"content": {"application/json": {"schema": schema, **more}}}}}


def api(paths, **schemas):
    return {
        "openapi": "3.0.3",
        "info": {"title": "Lamp API"},
        "paths": paths,
        "components": {"schemas": schemas},
    }


def lamps(schema):
    return api({"/lamps/{id}": {"get": {"operationId": "getLamp", **answers(schema)}}})


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


@pytest.fixture
def save(tmp_path):
    def write(document, name="openapi.json"):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(document) if name.endswith("json") else yaml.safe_dump(document))
        return path

    return write


@pytest.fixture
def site():
    """Starts a server of `pages`, in which a text is a redirect. Gives its URL, and the requests made."""
    servers = []

    def start(pages):
        asked = []

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                asked.append((self.path, self.headers.get("x-key")))
                page = pages.get(self.path)
                self.send_response(404 if page is None else 302 if isinstance(page, str) else 200)
                self.send_header(
                    *("Location", page) if isinstance(page, str) else ("Content-Type", "text/plain")
                )
                self.end_headers()
                self.wfile.write(json.dumps(page).encode())

            def log_message(self, *_):
                pass

        servers.append(server := ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        return f"http://127.0.0.1:{server.server_port}", asked

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def test_parameters_and_the_fields_of_the_body_stand_side_by_side(save):
    operation = {
        "operationId": "lamps/add",
        "summary": "Add a lamp",
        "parameters": [
            {"in": "header", "name": name, "schema": {"type": "string"}} for name in ("X-Key", "Trace")
        ],
        "requestBody": {
            "content": {"application/json": {"schema": {"allOf": [ref("Lamp"), {"required": ["name"]}]}}}
        },
        **answers(ref("Lamp")),
    }
    document = api({"/rooms/{room}/lamps": {"post": operation}}, Lamp=LAMP)
    document["components"]["securitySchemes"] = {"key": {"type": "apiKey", "in": "header", "name": "x-key"}}
    spec = read_spec(save(document, "openapi.yaml"))
    [tool] = spec.tools
    assert (spec.name, tool.name, tool.description) == ("lamp", "lamps_add", "Add a lamp")
    assert list(tool.input_schema["properties"]) == ["room", "Trace", "name"]
    assert tool.input_schema["required"] == ["room", "name"]
    assert (tool.http.method, tool.http.places) == ("POST", {"room": "path", "Trace": "header"})
    assert list(tool.output_schema["properties"]) == ["id", "name"]


def test_swagger_2_gives_the_same_tool_and_a_clashing_body_gets_a_name(save):
    parameters = [
        {"in": "path", "name": "name", "type": "string", "required": True},
        {"in": "body", "name": "lamp", "required": True, "schema": {"$ref": "#/definitions/Lamp"}},
    ]
    listed = {"type": "array", "items": {"$ref": "#/definitions/Lamp"}}
    operation = {"parameters": parameters, "responses": {200: {"schema": listed}}}
    document = {"swagger": 2.0, "paths": {"/lamps/{name}": {"put": operation}}, "definitions": {"Lamp": LAMP}}
    [tool] = read_spec(save(document, "lamps.yml")).tools
    assert (tool.name, tool.input_schema["required"]) == ("put_lamps_by_name", ["name", "body"])
    assert tool.output_schema["properties"]["result"]["items"]["title"] == "Lamp"


def test_schemas_that_all_refer_to_each_other_stay_small_and_keep_what_they_require(save):
    parts = {f"part{n}": ref(f"Node{n}") for n in range(30)}
    nodes = {
        f"Node{n}": {"required": ["size"], "properties": {"size": {"type": "integer"}, **parts}}
        for n in range(30)
    }
    loop = {"allOf": [ref("Loop"), ref("Node0")]}
    [tool] = read_spec(save(lamps(ref("Loop")) | {"components": {"schemas": nodes | {"Loop": loop}}})).tools
    assert len(json.dumps(tool.output_schema)) < 16_000
    assert "deepest objects" in tool.repairs[0]
    check = jsonschema_rs.validator_for(tool.output_schema).is_valid
    assert check({"size": 1, "part1": {"size": 2, "part2": {"size": 3}}})
    assert not check({"size": 1, "part1": {}})


def test_results_are_held_to_all_that_the_document_demands(save):
    link = {"type": "object", "required": ["seen"], "properties": {"url": {"type": "string"}}}
    parts = {"link": {"allOf": [link], "nullable": True}, "note": {"type": "string", "nullable": True}}
    [tool] = read_spec(save(lamps({"properties": parts}))).tools
    check = jsonschema_rs.validator_for(tool.output_schema).is_valid
    assert check({"link": {"seen": 1}, "note": None})
    assert not check({"link": None})
    assert not check({"link": {"url": "x"}})


def test_an_example_stands_in_for_a_schema_that_says_nothing(save):
    document = api({"/lamp": {"get": answers({}, example={"id": "l_1", "lit": True})}})
    assert read_spec(save(document)).tools[0].output_schema["properties"] == {
        "id": {"type": "string", "examples": ["l_1"]},
        "lit": {"type": "boolean"},
    }


def test_a_reference_in_another_file_is_relative_to_that_file(save):
    save({"properties": {"bulb": {"$ref": "bulb.json#/Bulb"}, "spare": {"$ref": "#"}}}, "parts/lamp.yaml")
    save({"Bulb": {"properties": {"watts": {"type": "integer"}}}}, "parts/bulb.json")
    spec = read_spec(save(lamps({"$ref": "parts/lamp.yaml"})))
    spare = spec.tools[0].output_schema["properties"]["spare"]
    assert (spare["properties"]["bulb"]["properties"], spec.skipped) == ({"watts": {"type": "integer"}}, [])


@pytest.mark.parametrize("reference", ["gone.yaml", "#/components/schemas/Gone", "notes.txt", "http://[bad"])
def test_a_reference_that_leads_nowhere_is_reported_and_left_open(save, tmp_path, reference):
    save(LAMP, "notes.txt")
    spec = read_spec(save(lamps({"properties": {"part": {"$ref": reference}}})))
    assert spec.tools[0].output_schema["properties"] == {"part": {}}
    assert "any value is accepted" in spec.skipped[0].reason
    assert str(tmp_path) not in spec.to_json()


def test_a_remote_reference_is_fetched_only_if_allowed_and_gets_no_header(save, site):
    url, asked = site({"/lamp.json": LAMP})
    source = str(save(lamps({"$ref": f"{url}/lamp.json"})))
    [spec] = harvest([source]).specs
    assert (asked, spec.tools[0].output_schema) == ([], None)
    assert "--remote-refs" in spec.skipped[0].reason
    [spec] = harvest([source], Reading(remote_refs=True, headers={"X-Key": "sesame-1"})).specs
    assert (asked, list(spec.tools[0].output_schema["properties"])) == (
        [("/lamp.json", None)],
        ["id", "name"],
    )


@pytest.mark.parametrize("path", ["/v3/openapi.json", "/v3/api-docs"])
def test_a_url_that_serves_a_document_is_read_with_the_files_beside_it(site, path):
    url, asked = site({path: lamps({"$ref": "lamp.json"}), "/v3/lamp.json": LAMP})
    [spec] = harvest([url + path], Reading(headers={"X-Key": "sesame-1"})).specs
    assert (spec.name, spec.source, spec.tools[0].http.path) == ("lamp", url + path, "/lamps/{id}")
    assert asked == [(path, "sesame-1"), ("/v3/lamp.json", "sesame-1")]


def test_a_redirect_to_another_host_is_followed_without_the_headers(site):
    elsewhere, asked = site({"/lamps.json": lamps(LAMP)})
    url, _ = site({"/lamps.json": f"{elsewhere}/lamps.json"})
    assert harvest([f"{url}/lamps.json"], Reading(headers={"X-Key": "sesame-1"})).specs
    assert asked == [("/lamps.json", None)]


def test_a_document_from_a_url_cannot_read_a_local_file(save, site):
    url, _ = site({"/lamps.json": lamps({"$ref": save(LAMP).as_uri()})})
    [spec] = harvest([f"{url}/lamps.json"], Reading(remote_refs=True)).specs
    assert spec.tools[0].output_schema is None
    assert "neither a file beside the document nor a URL" in spec.skipped[0].reason


def test_a_missing_document_is_skipped_without_its_secrets(site):
    url, _ = site({})
    [entry] = harvest([f"{url}/lamps.yaml?key=hunter2"]).skipped
    assert (entry.source, entry.reason) == (
        f"{url}/lamps.yaml",
        "the server answered HTTP 404; check the URL",
    )


@pytest.fixture
def shop(save):
    paths = {"/lamps": "Light", "/lamps/{id}": "Light", "/lampshades": "Light", "/chairs": "Seating"}
    return str(save(api({path: {"get": {"tags": [tag]}} for path, tag in paths.items()})))


@pytest.mark.parametrize(
    ("include", "exclude", "expected"),
    [
        (["seating"], [], ["get_chairs"]),
        (["/lamps"], [], ["get_lamps", "get_lamps_by_id"]),
        (["*_by_*", "/chairs"], [], ["get_lamps_by_id", "get_chairs"]),
        (["Light"], ["/lamps"], ["get_lampshades"]),
    ],
)
def test_tools_are_chosen_by_name_tag_or_path(shop, include, exclude, expected):
    [spec] = harvest([shop], Reading(include=tuple(include), exclude=tuple(exclude))).specs
    assert [tool.name for tool in spec.tools] == expected


def test_a_pattern_that_matches_nothing_is_an_error_with_a_suggestion(shop):
    with pytest.raises(BadInput, match="--include Seatin: matches no") as raised:
        harvest([shop], Reading(include=("Seatin",)))
    assert "Seating" in raised.value.hint


@pytest.mark.parametrize(("count", "warned"), [(128, False), (129, True)])
def test_more_tools_than_clients_accept_get_a_warning(save, count, warned):
    spec = read_spec(save(api({f"/lamps{n}": {"get": {}} for n in range(count)})))
    assert ("--include" in (crowding(spec) or "")) == warned


@pytest.mark.parametrize(
    ("document", "cause"), [({"swagger": "1.2"}, "version '1.2'"), (api(None), "has no operations")]
)
def test_a_document_that_gives_no_tools_says_why(save, document, cause):
    with pytest.raises(BadInput, match=cause):
        read_spec(save(document))


def test_a_services_own_spec_keeps_its_endpoints_when_read_again(save):
    spec = read_spec(save(lamps(LAMP)))
    assert read_spec(save(spec.to_data(), "spec.json")).tools[0].http == spec.tools[0].http
