- name: a memory is found by its words
  kind: search
  steps:
    - call: qdrant-store
      args: {information: The Quartz Heron nests behind the mill race}
    - call: qdrant-find
      args: {query: Quartz Heron}
      has: [behind the mill race]
- name: metadata comes back with its memory
  kind: read-back
  steps:
    - call: qdrant-store
      args: {information: The Basalt Otter sleeps on a kelp raft, metadata: {observer: Mira Talvane}}
    - call: qdrant-find
      args: {query: Basalt Otter}
      has: [kelp raft, Mira Talvane]
- name: a second memory on a subject does not replace the first
  kind: update
  steps:
    - call: qdrant-store
      args: {information: The Cobalt Finch eats thistle seed}
    - call: qdrant-store
      args: {information: The Cobalt Finch winters in the orchard}
    - call: qdrant-find
      args: {query: Cobalt Finch}
      has: [thistle seed, in the orchard]
- name: a question in plain words finds the memory
  kind: search
  steps:
    - call: qdrant-store
      args: {information: The spare key to the boathouse is under the saffron flowerpot}
    - call: qdrant-find
      args: {query: 'Where is the boathouse key kept?'}
      has: [saffron flowerpot]
