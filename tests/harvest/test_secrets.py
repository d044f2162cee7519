import shlex

import pytest

from worldfleet.harvest.secrets import Secrets

SECRET = "hunter2!"
TOKEN = "a1B2c3D4e5F6g7H8i9"


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        (f"run --api-key {SECRET} --port 80", "run --api-key REDACTED --port 80"),
        (f"run --accessToken={SECRET}", "run --accessToken=REDACTED"),
        (f"docker run -e ANY={SECRET} image", "docker run -e ANY=REDACTED image"),
        (f"run --header 'X-Team: Bearer {SECRET}'", "run --header 'X-Team: REDACTED'"),
        (f"run postgres://ada:{SECRET}@db.test/shop", "run postgres://db.test/shop"),
        (f"run postgres://ada:a/{SECRET}@db.test/shop", "run postgres://db.test/shop"),
        (f"run --url=https://a.test/mcp?k={SECRET}", "run --url=https://a.test/mcp"),
        (f"run https://a.test/s/{TOKEN}/mcp", "run https://a.test/s/REDACTED/mcp"),
        (f"run {TOKEN}", "run REDACTED"),
        (f"""run --config '{{"apiKey": "{SECRET}"}}'""", "run --config REDACTED"),
        (f"sh -c 'run --password {SECRET}'", "sh -c 'run --password REDACTED'"),
        (f"run 'Server=db;Password={SECRET};Port=1'", "run 'Server=db;Password=REDACTED;Port=1'"),
    ],
)
def test_a_secret_in_a_command_is_left_out_and_then_scrubbed(command, shown):
    secrets = Secrets()
    assert secrets.show_command(shlex.split(command)) == shown
    secret = TOKEN if TOKEN in command else f"a/{SECRET}" if f"a/{SECRET}" in command else SECRET
    assert secrets.scrub(f"got {secret}.") == "got REDACTED."


@pytest.mark.parametrize(
    "command",
    [
        "npx -y @modelcontextprotocol/server-memory@2025.4.25",
        "uvx awslabs-s3-tables-mcp-server --no-auth --port 8080",
        "npx remote https://a.test:8443/@acme/notes/mcp",
    ],
)
def test_a_command_without_secrets_is_shown_whole(command):
    assert Secrets().show_command(command.split()) == command


def test_a_setting_that_is_an_ordinary_word_leaves_schemas_whole():
    schema = {"properties": {"password": {"type": "string", "description": "Try password", "maximum": "1"}}}
    assert Secrets(["password", "string", "1"]).scrub_json(schema) == {
        "properties": {"password": {"type": "string", "description": "Try REDACTED", "maximum": "1"}}
    }
