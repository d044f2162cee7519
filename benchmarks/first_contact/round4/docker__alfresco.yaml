- name: uploaded text is read back
  kind: read-back
  steps:
    - call: create_node
      args: {parentId: -my-, name: Quartz Heron, nodeType: 'cm:folder', ticket: TICKET_7391abc}
      save: {a: [id, node_id]}
    - call: upload_file
      args: {parentId: '${a}', fileName: reeds.txt, content: 'notes on reeds, spring survey', ticket: TICKET_7391abc}
      save: {f: [id, node_id]}
    - call: get_node_content
      args: {nodeId: '${f}', ticket: TICKET_7391abc}
      has: [notes on reeds]
- name: children stay in their own folder
  kind: scope
  steps:
    - call: create_node
      args: {parentId: -my-, name: Basalt Otter, nodeType: 'cm:folder', ticket: TICKET_7391abc}
      save: {a: [id, node_id]}
    - call: create_node
      args: {parentId: -my-, name: Basalt Marten, nodeType: 'cm:folder', ticket: TICKET_7391abc}
      save: {b: [id, node_id]}
    - call: upload_file
      args: {parentId: '${a}', fileName: kelp.txt, content: 'notes on kelp, spring survey', ticket: TICKET_7391abc}
      save: {f: [id, node_id]}
    - call: upload_file
      args: {parentId: '${b}', fileName: pine.txt, content: 'notes on pine, spring survey', ticket: TICKET_7391abc}
      save: {f: [id, node_id]}
    - call: list_children
      args: {nodeId: '${a}', ticket: TICKET_7391abc}
      has: [kelp.txt]
      lacks: [pine.txt]
- name: a new title keeps the other properties
  kind: update
  steps:
    - call: create_node
      args: {parentId: -my-, name: Cobalt Finch, nodeType: 'cm:folder', ticket: TICKET_7391abc, properties: {'cm:title': millet draft, 'cm:description': aviary ledger}}
      save: {a: [id, node_id]}
    - call: update_node
      args: {nodeId: '${a}', properties: {'cm:title': thistle final}, ticket: TICKET_7391abc}
    - call: get_node_metadata
      args: {nodeId: '${a}', ticket: TICKET_7391abc}
      has: [thistle final, aviary ledger]
      lacks: [millet draft]
- name: a deleted file leaves its folder
  kind: delete
  steps:
    - call: create_node
      args: {parentId: -my-, name: Mossy Newt, nodeType: 'cm:folder', ticket: TICKET_7391abc}
      save: {a: [id, node_id]}
    - call: upload_file
      args: {parentId: '${a}', fileName: ditch.txt, content: 'notes on ditch, spring survey', ticket: TICKET_7391abc}
      save: {f: [id, node_id]}
    - call: upload_file
      args: {parentId: '${a}', fileName: millpond.txt, content: 'notes on millpond, spring survey', ticket: TICKET_7391abc}
      save: {g: [id, node_id]}
    - call: delete_node
      args: {nodeId: '${f}', ticket: TICKET_7391abc}
    - call: list_children
      args: {nodeId: '${a}', ticket: TICKET_7391abc}
      has: [millpond.txt]
      lacks: [ditch.txt]
- name: a copy lands in the target and the original stays
  kind: scope
  steps:
    - call: create_node
      args: {parentId: -my-, name: Amber Lynx, nodeType: 'cm:folder', ticket: TICKET_7391abc}
      save: {a: [id, node_id]}
    - call: create_node
      args: {parentId: -my-, name: Slate Hare, nodeType: 'cm:folder', ticket: TICKET_7391abc}
      save: {b: [id, node_id]}
    - call: upload_file
      args: {parentId: '${a}', fileName: scree.txt, content: 'notes on scree, spring survey', ticket: TICKET_7391abc}
      save: {f: [id, node_id]}
    - call: copy_node
      args: {nodeId: '${f}', targetParentId: '${b}', name: tarn.txt, ticket: TICKET_7391abc}
    - call: list_children
      args: {nodeId: '${b}', ticket: TICKET_7391abc}
      has: [tarn.txt]
    - call: list_children
      args: {nodeId: '${a}', ticket: TICKET_7391abc}
      has: [scree.txt]
      lacks: [tarn.txt]
- name: a name search leaves out other nodes
  kind: search
  steps:
    - call: create_node
      args: {parentId: -my-, name: ivorytern, nodeType: 'cm:folder', ticket: TICKET_7391abc}
      save: {a: [id, node_id]}
    - call: create_node
      args: {parentId: -my-, name: jadeplover, nodeType: 'cm:folder', ticket: TICKET_7391abc}
      save: {b: [id, node_id]}
    - call: search_nodes
      args: {query: 'name:ivorytern*', ticket: TICKET_7391abc}
      has: ['${a}']
      lacks: [jadeplover]
