- name: new task lists are listed
  kind: read-back
  steps:
    - call: create_task_list
      args: {title: Quartz Heron, description: quartz-heron}
    - call: create_task_list
      args: {title: Quartz Egret, description: quartz-egret}
    - call: list_task_files
      has: [quartz-heron, quartz-egret]
- name: a converted plan is saved as a task list
  kind: link
  steps:
    - call: convert_plan_to_tasks
      args: {plan_text: "1. Mend the raft\n2. Count the kelp", title: Basalt Otter, description: basalt-otter}
    - call: list_task_files
      has: [basalt-otter]
- name: a finished list leaves the open lists only
  kind: transition
  steps:
    - call: create_task_list
      args: {title: Cobalt Finch, description: cobalt-finch}
    - call: create_task_list
      args: {title: Cobalt Wren, description: cobalt-wren}
    - call: add_task
      args: {description: cobalt-finch, task_text: Fill the hopper}
    - call: mark_task_complete
      args: {description: cobalt-finch, task_number: 1}
    - call: check_all_tasks_complete
      args: {description: cobalt-finch}
    - call: list_task_files
      args: {include_completed: false}
      has: [cobalt-wren]
      lacks: [cobalt-finch]
    - call: list_task_files
      args: {include_completed: true}
      has: [cobalt-finch, cobalt-wren]
- name: a list stays open until its last task is done
  kind: filter
  steps:
    - call: create_task_list
      args: {title: Umber Vole, description: umber-vole}
    - call: add_task
      args: {description: umber-vole, task_text: Dig the burrow}
    - call: add_task
      args: {description: umber-vole, task_text: Line the nest}
    - call: mark_task_complete
      args: {description: umber-vole, task_number: 1}
    - call: check_all_tasks_complete
      args: {description: umber-vole}
    - call: list_task_files
      args: {include_completed: false}
      has: [umber-vole]
    - call: mark_task_complete
      args: {description: umber-vole, task_number: 2}
    - call: check_all_tasks_complete
      args: {description: umber-vole}
    - call: list_task_files
      args: {include_completed: false}
      lacks: [umber-vole]
- name: lists stay in their own repository
  kind: scope
  steps:
    - call: create_task_list
      args: {title: Onyx Walrus, description: onyx-walrus, repo_path: floe-repo}
    - call: create_task_list
      args: {title: Topaz Ibis, description: topaz-ibis, repo_path: pylon-repo}
    - call: list_task_files
      args: {repo_path: floe-repo}
      has: [onyx-walrus]
      lacks: [topaz-ibis]
