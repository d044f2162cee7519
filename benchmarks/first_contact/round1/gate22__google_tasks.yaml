- name: a new task is listed with its notes and due date
  kind: read-back
  steps:
    - call: GOOGLE_TASKS__TASKLIST_LIST
      save: {list: [id, tasklist_id, tasklist]}
    - call: GOOGLE_TASKS__TASKS_INSERT
      args: {path: {tasklist: "${list}"}, body: {title: Quartz Heron, notes: gasket weeps under load, due: "2031-03-14T00:00:00Z"}}
    - call: GOOGLE_TASKS__TASKS_LIST
      args: {path: {tasklist: "${list}"}, query: {maxResults: 100}}
      has: [Quartz Heron, gasket weeps under load, "2031-03-14"]
- name: a due window keeps only the task inside it
  kind: filter
  steps:
    - call: GOOGLE_TASKS__TASKLIST_LIST
      save: {list: [id, tasklist_id, tasklist]}
    - call: GOOGLE_TASKS__TASKS_INSERT
      args: {path: {tasklist: "${list}"}, body: {title: Cobalt Finch, due: "2032-01-10T00:00:00Z"}}
    - call: GOOGLE_TASKS__TASKS_INSERT
      args: {path: {tasklist: "${list}"}, body: {title: Cobalt Wren, due: "2032-02-10T00:00:00Z"}}
    - call: GOOGLE_TASKS__TASKS_INSERT
      args: {path: {tasklist: "${list}"}, body: {title: Cobalt Lark, due: "2032-03-10T00:00:00Z"}}
    - call: GOOGLE_TASKS__TASKS_LIST
      args: {path: {tasklist: "${list}"}, query: {dueMin: "2032-02-01T00:00:00Z", dueMax: "2032-02-20T00:00:00Z"}}
      has: [Cobalt Wren]
      lacks: [Cobalt Finch, Cobalt Lark]
- name: completed tasks can be left out
  kind: filter
  steps:
    - call: GOOGLE_TASKS__TASKLIST_LIST
      save: {list: [id, tasklist_id, tasklist]}
    - call: GOOGLE_TASKS__TASKS_INSERT
      args: {path: {tasklist: "${list}"}, body: {title: Basalt Otter, status: completed}}
    - call: GOOGLE_TASKS__TASKS_INSERT
      args: {path: {tasklist: "${list}"}, body: {title: Basalt Marten, status: needsAction}}
    - call: GOOGLE_TASKS__TASKS_LIST
      args: {path: {tasklist: "${list}"}, query: {showCompleted: false, maxResults: 100}}
      has: [Basalt Marten]
      lacks: [Basalt Otter]
    - call: GOOGLE_TASKS__TASKS_LIST
      args: {path: {tasklist: "${list}"}, query: {showCompleted: true, showHidden: true, maxResults: 100}}
      has: [Basalt Marten, Basalt Otter]
- name: a deleted task leaves the list and its neighbour stays
  kind: delete
  steps:
    - call: GOOGLE_TASKS__TASKLIST_LIST
      save: {list: [id, tasklist_id, tasklist]}
    - call: GOOGLE_TASKS__TASKS_INSERT
      args: {path: {tasklist: "${list}"}, body: {title: Saffron Newt}}
      save: {gone: [id, task_id]}
    - call: GOOGLE_TASKS__TASKS_INSERT
      args: {path: {tasklist: "${list}"}, body: {title: Indigo Toad}}
    - call: GOOGLE_TASKS__TASKS_DELETE
      args: {path: {tasklist: "${list}", task: "${gone}"}}
    - call: GOOGLE_TASKS__TASKS_LIST
      args: {path: {tasklist: "${list}"}, query: {maxResults: 100}}
      has: [Indigo Toad]
      lacks: [Saffron Newt]
- name: a deleted task still shows when deleted ones are asked for
  kind: filter
  steps:
    - call: GOOGLE_TASKS__TASKLIST_LIST
      save: {list: [id, tasklist_id, tasklist]}
    - call: GOOGLE_TASKS__TASKS_INSERT
      args: {path: {tasklist: "${list}"}, body: {title: Umber Vole}}
      save: {gone: [id, task_id]}
    - call: GOOGLE_TASKS__TASKS_DELETE
      args: {path: {tasklist: "${list}", task: "${gone}"}}
    - call: GOOGLE_TASKS__TASKS_LIST
      args: {path: {tasklist: "${list}"}, query: {showDeleted: false, maxResults: 100}}
      lacks: [Umber Vole]
    - call: GOOGLE_TASKS__TASKS_LIST
      args: {path: {tasklist: "${list}"}, query: {showDeleted: true, maxResults: 100}}
      has: [Umber Vole]
- name: a subtask points to its parent
  kind: link
  steps:
    - call: GOOGLE_TASKS__TASKLIST_LIST
      save: {list: [id, tasklist_id, tasklist]}
    - call: GOOGLE_TASKS__TASKS_INSERT
      args: {path: {tasklist: "${list}"}, body: {title: Onyx Walrus}}
      save: {parent: [id, task_id]}
    - call: GOOGLE_TASKS__TASKS_INSERT
      args: {path: {tasklist: "${list}"}, query: {parent: "${parent}"}, body: {title: Pewter Limpet, due: "2033-06-10T00:00:00Z"}}
    - call: GOOGLE_TASKS__TASKS_LIST
      args: {path: {tasklist: "${list}"}, query: {dueMin: "2033-06-01T00:00:00Z", dueMax: "2033-06-20T00:00:00Z"}}
      has: [Pewter Limpet, "${parent}"]
- name: a task needs an existing list
  kind: refusal
  steps:
    - call: GOOGLE_TASKS__TASKLIST_LIST
      save: {list: [id, tasklist_id, tasklist]}
    - call: GOOGLE_TASKS__TASKS_INSERT
      args: {path: {tasklist: "${list}"}, body: {title: Topaz Ibis}}
    - call: GOOGLE_TASKS__TASKS_INSERT
      args: {path: {tasklist: bm9TdWNoTGlzdDc0MzE}, body: {title: Topaz Stork}}
      fails: true
