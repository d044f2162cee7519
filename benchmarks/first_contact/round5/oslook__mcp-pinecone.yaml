- name: a document is read by the id it was given
  kind: read-back
  steps:
    - call: upsert-document
      args: {id: heron-1, text: Quartz Heron nests in the reed bed}
    - call: read-document
      args: {document_id: heron-1}
      has: [nests in the reed bed]
- name: a second upsert replaces the text
  kind: update
  steps:
    - call: upsert-document
      args: {id: otter-1, text: Basalt Otter on a kelp raft}
    - call: upsert-document
      args: {id: otter-1, text: Basalt Otter in the mill race}
    - call: read-document
      args: {document_id: otter-1}
      has: [mill race]
      lacks: [kelp raft]
- name: one id holds a different document in each namespace
  kind: scope
  steps:
    - call: upsert-document
      args: {id: bird-1, text: Cobalt Finch sings, namespace: orchard}
    - call: upsert-document
      args: {id: bird-1, text: Cobalt Wren hides, namespace: hedgerow}
    - call: read-document
      args: {document_id: bird-1, namespace: orchard}
      has: [Cobalt Finch]
      lacks: [Cobalt Wren]
    - call: read-document
      args: {document_id: bird-1, namespace: hedgerow}
      has: [Cobalt Wren]
      lacks: [Cobalt Finch]
- name: a search stays inside its namespace
  kind: search
  steps:
    - call: upsert-document
      args: {id: vole-1, text: Umber burrow under the tamarind, namespace: meadow}
    - call: upsert-document
      args: {id: mole-1, text: Umber burrow beside the culvert, namespace: roadside}
    - call: semantic-search
      args: {query: Umber burrow, namespace: meadow}
      has: [tamarind]
      lacks: [culvert]
- name: a cap of one returns the best match
  kind: paging
  steps:
    - call: upsert-document
      args: {id: moth-1, text: Granite quarry invoices are paid monthly, namespace: mixed}
    - call: upsert-document
      args: {id: walrus-1, text: Onyx Walrus rests on the ice floe, namespace: mixed}
    - call: semantic-search
      args: {query: Onyx Walrus, namespace: mixed, top_k: 1}
      has: [ice floe]
      lacks: [quarry invoices]
- name: a category leaves out other documents
  kind: filter
  steps:
    - call: upsert-document
      args: {id: newt-1, text: Saffron pond dweller in the shallows, metadata: {category: amphibians}}
    - call: upsert-document
      args: {id: carp-1, text: Saffron pond dweller in the deep mud, metadata: {category: fish}}
    - call: semantic-search
      args: {query: Saffron pond dweller, category: amphibians}
      has: [shallows]
      lacks: [deep mud]
