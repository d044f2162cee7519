- name: a project context is read back
  kind: read-back
  steps:
    - call: save_project_context
      args: {id: heron-1, projectId: marsh, content: Quartz Heron nests early}
    - call: get_context
      args: {id: heron-1, projectId: marsh}
      has: [Quartz Heron nests early]
- name: a conversation context is read without a project
  kind: read-back
  steps:
    - call: save_conversation_context
      args: {id: ibis-1, sessionId: session-ibis-1, content: Topaz Ibis was discussed}
    - call: get_context
      args: {id: ibis-1}
      has: [Topaz Ibis was discussed]
- name: saving under the same id replaces the content
  kind: update
  steps:
    - call: save_project_context
      args: {id: otter-1, projectId: coast, content: Basalt Otter on a kelp raft}
    - call: save_project_context
      args: {id: otter-1, projectId: coast, content: Basalt Otter in the mill race}
    - call: get_context
      args: {id: otter-1, projectId: coast}
      has: [mill race]
      lacks: [kelp raft]
- name: contexts stay in their own project
  kind: scope
  steps:
    - call: save_project_context
      args: {id: finch-1, projectId: orchard, content: Cobalt Finch sings}
    - call: save_project_context
      args: {id: wren-1, projectId: hedgerow, content: Cobalt Wren hides}
    - call: list_contexts
      args: {projectId: orchard}
      has: [finch-1]
      lacks: [wren-1]
- name: the tag filter leaves out other contexts
  kind: filter
  steps:
    - call: save_project_context
      args: {id: vole-1, projectId: meadow, content: Umber Vole digs, tags: [burrow, tamarind]}
    - call: save_project_context
      args: {id: mole-1, projectId: meadow, content: Umber Mole sleeps, tags: [burrow]}
    - call: list_contexts
      args: {projectId: meadow, tag: tamarind}
      has: [vole-1]
      lacks: [mole-1]
- name: the type filter leaves out project contexts
  kind: filter
  steps:
    - call: save_conversation_context
      args: {id: newt-1, sessionId: session-newt-1, content: Saffron Newt was discussed}
    - call: save_project_context
      args: {id: toad-1, projectId: pond, content: Indigo Toad is counted}
    - call: list_contexts
      args: {type: conversation}
      has: [newt-1]
      lacks: [toad-1]
- name: an id that was never saved is refused
  kind: refusal
  steps:
    - call: save_project_context
      args: {id: walrus-1, projectId: arctic, content: Onyx Walrus hauls out}
    - call: get_context
      args: {id: walrus-1, projectId: arctic}
      has: [Onyx Walrus]
    - call: get_context
      args: {id: narwhal-9, projectId: arctic}
      fails: true
