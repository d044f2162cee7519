"""An endpoint's success at authoring worlds, on scenarios that no prompt or example uses."""

import argparse
import json
import math
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml

from worldfleet.build.authoring.endpoint import Asking
from worldfleet.build.authoring.traces import read_traces
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.workspace import Workspace
from worldfleet.llm.endpoint import TIMEOUT, Endpoint
from worldfleet.planet.authoring.running import author_world
from worldfleet.planet.scenario import Scenario
from worldfleet.runtime.world import World

SCENARIOS = yaml.safe_load(Path(__file__).with_name("planet_scenarios.yaml").read_text("utf-8"))


def attempt(root, name, asking):
    """Each has a workspace of its own, so that none reuses another's services. A kept result stands."""
    workspace, kept = Workspace(root / name), root / name / "result.json"
    if kept.exists():
        return json.loads(kept.read_text("utf-8"))
    world = f"{name}-world"
    authored = author_world(workspace, world, Scenario(SCENARIOS[name]), asking)
    if not authored.published:
        return {"scenario": name, "outcome": "error", "cause": authored.run.stopped[world].line}
    trace = read_traces(workspace, [world])[-1]
    succeeded = authored.published.succeeded and not World.load(workspace, world).verify().findings
    result = {
        "scenario": name,
        "outcome": "succeeded" if succeeded else "failed",
        "attempts": dict(Counter(one.step for one in trace.attempts)),
        "given_up": trace.given_up,
        "tokens": authored.run.usage.input + authored.run.usage.output,
    }
    kept.write_text(json.dumps(result), "utf-8")
    return result


def summary(results):
    """A fault of the endpoint is no failure of the author, so it is counted apart."""
    judged = [one for one in results if one["outcome"] != "error"]
    won = [one for one in judged if one["outcome"] == "succeeded"]
    rate = len(won) / len(judged) if judged else None
    return {
        "scenarios": len(results),
        "errors": len(results) - len(judged),
        "succeeded": len(won),
        "rate": rate,
        "standard_error": math.sqrt(rate * (1 - rate) / len(judged)) if judged else None,
        "with_no_retry": sum(max(one["attempts"].values()) == 1 for one in won),
        "given_up_at": dict(Counter(step.partition("-")[0] for one in judged for step in one["given_up"])),
        "tokens": sum(one["tokens"] for one in judged),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help="default: all")
    parser.add_argument("--model", required=True)
    parser.add_argument("--base-url")
    parser.add_argument("--api-key")
    parser.add_argument("--model-timeout", type=float, default=TIMEOUT)
    parser.add_argument("--context", type=int, default=Asking.context)
    parser.add_argument("--keep", type=Path, help="a folder for the worlds and traces, to resume from too")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in SCENARIOS]:
        parser.error(f"there is no scenario {unknown[0]}; choose from: {', '.join(SCENARIOS)}")
    try:
        endpoint = Endpoint.resolve(
            options.model, options.base_url, options.api_key, timeout=options.model_timeout
        )
        asking = Asking(endpoint, context=options.context)
    except WorldfleetError as error:
        parser.error(error.line)
    results = []
    with tempfile.TemporaryDirectory() as folder:
        for name in options.names or SCENARIOS:
            results.append(attempt(options.keep or Path(folder), name, asking))
            print(json.dumps(results[-1]), file=sys.stderr, flush=True)
    print(json.dumps(summary(results), indent=2))


if __name__ == "__main__":
    main()
