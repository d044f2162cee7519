"""A Ray node on loopback, until its input ends: `FOLDER CPUS [HEAD]`. It prints the head's address."""

import sys

from worldfleet.build.cluster.connecting import unobtrusive

folder, cpus, *head = sys.argv[1:]
with unobtrusive():
    from ray._private.node import Node
    from ray._private.parameter import RayParams

    settings = RayParams(
        gcs_address=head[0] if head else None,
        num_cpus=int(cpus),
        num_gpus=0,
        resources={"TPU": 0, "spare": len(head)},
        object_store_memory=100 << 20,
        temp_dir=folder,
        no_monitor=True,
        include_log_monitor=False,
        # Ray would take a quarter of a minute to notice that a node has died.
        _system_config={} if head else {"health_check_period_ms": 500, "health_check_initial_delay_ms": 0},
    )
    print(Node(settings, head=not head).gcs_address, flush=True)
sys.stdin.read()
