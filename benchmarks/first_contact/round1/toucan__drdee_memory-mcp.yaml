- name: memories are listed and read back by id
  kind: read-back
  steps:
    - call: remember
      args: {title: Quartz Heron, content: stands in the reed bed}
      save: {memory: [id, memory_id]}
    - call: remember
      args: {title: Quartz Egret, content: wades in the salt pan}
    - call: get_memory
      args: {memory_id: "${memory}"}
      has: [Quartz Heron, stands in the reed bed]
      lacks: [Quartz Egret]
    - call: list_memories
      has: [Quartz Heron, Quartz Egret]
- name: a title finds its own memory
  kind: search
  steps:
    - call: remember
      args: {title: Umber Vole, content: nests under the tamarind tree}
    - call: remember
      args: {title: Umber Mole, content: digs beside the culvert}
    - call: get_memory
      args: {title: Umber Vole}
      has: [nests under the tamarind tree]
      lacks: [digs beside the culvert]
    - call: get_memory
      args: {title: Umber Mole}
      has: [digs beside the culvert]
      lacks: [nests under the tamarind tree]
- name: new content keeps the title and spares another memory
  kind: update
  steps:
    - call: remember
      args: {title: Basalt Otter, content: kelp line is frayed}
      save: {memory: [id, memory_id]}
    - call: remember
      args: {title: Basalt Marten, content: pine ladder is loose}
    - call: update_memory
      args: {memory_id: "${memory}", content: skiff is freshly tarred}
    - call: get_memory
      args: {memory_id: "${memory}"}
      has: [Basalt Otter, skiff is freshly tarred]
      lacks: [kelp line is frayed]
    - call: get_memory
      args: {title: Basalt Marten}
      has: [pine ladder is loose]
      lacks: [skiff is freshly tarred]
- name: a retitled memory is found under its new title
  kind: update
  steps:
    - call: remember
      args: {title: Cobalt Finch, content: sings in the orchard}
      save: {memory: [id, memory_id]}
    - call: update_memory
      args: {memory_id: "${memory}", title: Cobalt Wren}
    - call: get_memory
      args: {title: Cobalt Wren}
      has: [sings in the orchard]
    - call: list_memories
      has: [Cobalt Wren]
      lacks: [Cobalt Finch]
- name: a deleted memory leaves the list and its neighbour stays
  kind: delete
  steps:
    - call: remember
      args: {title: Saffron Newt, content: keeps to the shallows}
      save: {gone: [id, memory_id]}
    - call: remember
      args: {title: Indigo Toad, content: keeps to the log pile}
    - call: delete_memory
      args: {memory_id: "${gone}"}
    - call: list_memories
      has: [Indigo Toad]
      lacks: [Saffron Newt]
