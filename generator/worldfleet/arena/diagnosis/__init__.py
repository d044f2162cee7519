"""What an agent is bad at, in a run: `causes` names each failure, and `ranking` adds them up."""
