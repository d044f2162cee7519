"""Plays one task through `server.py`, with a move for each line of JSON on standard input.

echo '{"answer": "42"}' | python client.py http://127.0.0.1:8000 TASK
"""

import json
import sys

from openenv.core import GenericEnvClient

if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with GenericEnvClient(base_url=sys.argv[1]).sync() as environment:
        print(json.dumps(environment.reset(task=sys.argv[2]).observation), flush=True)
        for line in sys.stdin:  # Your policy chooses these.
            step = environment.step(json.loads(line))
            print(json.dumps({**step.observation, "reward": step.reward, "done": step.done}), flush=True)
