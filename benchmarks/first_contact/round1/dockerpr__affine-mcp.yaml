- name: appended text joins what the document already held
  kind: update
  steps:
    - call: list_workspaces
      save: {ws: [id, workspace_id]}
    - call: create_doc
      args: {workspaceId: "${ws}", title: Quartz Heron, markdown: seen in the reed bed}
      save: {doc: [doc_id, id, document_id]}
    - call: append_to_doc
      args: {workspaceId: "${ws}", docId: "${doc}", markdown: later at the mill race}
    - call: read_doc
      args: {workspaceId: "${ws}", docId: "${doc}"}
      has: [seen in the reed bed, later at the mill race]
- name: replacing the content drops the old text
  kind: update
  steps:
    - call: list_workspaces
      save: {ws: [id, workspace_id]}
    - call: create_doc
      args: {workspaceId: "${ws}", title: Basalt Otter, markdown: kelp line is frayed}
      save: {doc: [doc_id, id, document_id]}
    - call: replace_doc_content
      args: {workspaceId: "${ws}", docId: "${doc}", markdown: pine ladder is loose}
    - call: read_doc
      args: {workspaceId: "${ws}", docId: "${doc}"}
      has: [pine ladder is loose]
      lacks: [kelp line is frayed]
- name: a search finds body text and leaves out the rest
  kind: search
  steps:
    - call: list_workspaces
      save: {ws: [id, workspace_id]}
    - call: create_doc
      args: {workspaceId: "${ws}", title: Umber Vole, markdown: nests under the tamarind tree}
    - call: create_doc
      args: {workspaceId: "${ws}", title: Umber Mole, markdown: digs beside the culvert}
    - call: search_docs
      args: {workspaceId: "${ws}", query: tamarind, maxResults: 10}
      has: [Umber Vole]
      lacks: [Umber Mole]
- name: a batch read returns just the documents asked for
  kind: read-back
  steps:
    - call: list_workspaces
      save: {ws: [id, workspace_id]}
    - call: create_doc
      args: {workspaceId: "${ws}", title: Cobalt Finch, markdown: sings in the orchard}
      save: {first: [doc_id, id, document_id]}
    - call: create_doc
      args: {workspaceId: "${ws}", title: Cobalt Wren, markdown: hides in the hedgerow}
    - call: create_doc
      args: {workspaceId: "${ws}", title: Cobalt Lark, markdown: climbs over the stubble}
      save: {third: [doc_id, id, document_id]}
    - call: read_multiple_docs
      args: {workspaceId: "${ws}", docIds: ["${first}", "${third}"]}
      has: [Cobalt Finch, sings in the orchard, Cobalt Lark, climbs over the stubble]
      lacks: [Cobalt Wren]
- name: a deleted document leaves the list and its neighbour stays
  kind: delete
  steps:
    - call: list_workspaces
      save: {ws: [id, workspace_id]}
    - call: create_doc
      args: {workspaceId: "${ws}", title: Saffron Newt, markdown: keeps to the shallows}
      save: {gone: [doc_id, id, document_id]}
    - call: create_doc
      args: {workspaceId: "${ws}", title: Indigo Toad, markdown: keeps to the log pile}
    - call: delete_doc
      args: {workspaceId: "${ws}", docId: "${gone}"}
    - call: list_docs
      args: {workspaceId: "${ws}", first: 100}
      has: [Indigo Toad]
      lacks: [Saffron Newt]
- name: diagrams stay in their own document
  kind: scope
  steps:
    - call: list_workspaces
      save: {ws: [id, workspace_id]}
    - call: create_doc
      args: {workspaceId: "${ws}", title: Garnet Moth, markdown: lamp notes}
      save: {first: [doc_id, id, document_id]}
    - call: create_doc
      args: {workspaceId: "${ws}", title: Jasper Cricket, markdown: hearth notes}
      save: {second: [doc_id, id, document_id]}
    - call: insert_mermaid_diagram
      args: {workspaceId: "${ws}", docId: "${first}", code: "graph TD; Chrysalis-->Wingbeat"}
    - call: insert_mermaid_diagram
      args: {workspaceId: "${ws}", docId: "${second}", code: "graph TD; Nymphling-->Chirrup"}
    - call: get_mermaid_diagrams
      args: {workspaceId: "${ws}", docId: "${first}"}
      has: [Chrysalis]
      lacks: [Nymphling]
- name: a table is rewritten through its block id
  kind: update
  steps:
    - call: list_workspaces
      save: {ws: [id, workspace_id]}
    - call: create_doc
      args: {workspaceId: "${ws}", title: Arctic Census, markdown: field counts}
      save: {doc: [doc_id, id, document_id]}
    - call: insert_table
      args: {workspaceId: "${ws}", docId: "${doc}", headers: [Animal, Place], rows: [[Onyx Walrus, floe]]}
    - call: get_tables
      args: {workspaceId: "${ws}", docId: "${doc}"}
      has: [Onyx Walrus]
      near: Onyx Walrus
      save: {block: [block_id, id, table_id]}
    - call: update_table
      args: {workspaceId: "${ws}", docId: "${doc}", blockId: "${block}", headers: [Animal, Place], rows: [[Onyx Narwhal, fjord]]}
    - call: get_tables
      args: {workspaceId: "${ws}", docId: "${doc}"}
      has: [Onyx Narwhal, fjord]
      lacks: [Onyx Walrus]
