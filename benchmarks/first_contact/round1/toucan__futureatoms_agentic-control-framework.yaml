- name: retitling a task keeps its description and files
  kind: update
  steps:
    - call: initProject
      args: {projectName: Field Census}
    - call: addTask
      args: {title: Quartz Heron, description: gasket weeps under load, relatedFiles: src/sluice.js}
      save: {task: [task_id, id]}
    - call: updateTask
      args: {id: "${task}", title: Quartz Egret}
    - call: getContext
      args: {id: "${task}"}
      has: [Quartz Egret, gasket weeps under load, src/sluice.js]
    - call: listTasks
      has: [Quartz Egret]
- name: the status filter follows a change of status
  kind: filter
  steps:
    - call: addTask
      args: {title: Cobalt Finch}
      save: {task: [task_id, id]}
    - call: addTask
      args: {title: Cobalt Wren}
    - call: updateStatus
      args: {id: "${task}", newStatus: done}
    - call: listTasks
      args: {status: done}
      has: [Cobalt Finch]
      lacks: [Cobalt Wren]
    - call: listTasks
      args: {status: todo}
      has: [Cobalt Wren]
      lacks: [Cobalt Finch]
- name: subtasks stay under their own parent
  kind: scope
  steps:
    - call: addTask
      args: {title: Basalt Otter}
      save: {first: [task_id, id]}
    - call: addTask
      args: {title: Basalt Marten}
      save: {second: [task_id, id]}
    - call: addSubtask
      args: {parentId: "${first}", title: mend the kelp line}
    - call: addSubtask
      args: {parentId: "${second}", title: oil the pine ladder}
    - call: getContext
      args: {id: "${first}"}
      has: [mend the kelp line]
      lacks: [oil the pine ladder]
    - call: getContext
      args: {id: "${second}"}
      has: [oil the pine ladder]
      lacks: [mend the kelp line]
- name: a status change and its message show in the context
  kind: transition
  steps:
    - call: addTask
      args: {title: Umber Vole}
      save: {task: [task_id, id]}
    - call: updateStatus
      args: {id: "${task}", newStatus: blocked, message: waiting on tamarind crates}
    - call: getContext
      args: {id: "${task}"}
      has: [Umber Vole, blocked, waiting on tamarind crates]
- name: a removed task leaves the list and its neighbour stays
  kind: delete
  steps:
    - call: addTask
      args: {title: Saffron Newt}
      save: {gone: [task_id, id]}
    - call: addTask
      args: {title: Indigo Toad}
    - call: removeTask
      args: {id: "${gone}"}
    - call: listTasks
      has: [Indigo Toad]
      lacks: [Saffron Newt]
- name: a new file list replaces the old one
  kind: update
  steps:
    - call: addTask
      args: {title: Garnet Moth, relatedFiles: "src/lamp.js,src/sheet.js"}
      save: {task: [task_id, id]}
    - call: updateTask
      args: {id: "${task}", relatedFiles: src/ledger.js}
    - call: getContext
      args: {id: "${task}"}
      has: [Garnet Moth, src/ledger.js]
      lacks: [src/lamp.js, src/sheet.js]
