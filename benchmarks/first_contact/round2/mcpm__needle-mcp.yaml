- name: a collection is read by its id
  kind: read-back
  steps:
    - call: needle_create_collection
      args: {name: Quartz Heron papers}
      save: {collection: [collection_id, id]}
    - call: needle_get_collection_details
      args: {collection_id: "${collection}"}
      has: [Quartz Heron papers]
- name: new collections are listed with their ids
  kind: read-back
  steps:
    - call: needle_create_collection
      args: {name: Cobalt Finch papers}
      save: {first: [collection_id, id]}
    - call: needle_create_collection
      args: {name: Umber Vole papers}
      save: {second: [collection_id, id]}
    - call: needle_list_collections
      has: [Cobalt Finch papers, Umber Vole papers, "${first}", "${second}"]
- name: added files join their collection
  kind: link
  steps:
    - call: needle_create_collection
      args: {name: Garnet Moth papers}
      save: {collection: [collection_id, id]}
    - call: needle_add_file
      args: {collection_id: "${collection}", name: wick-lengths.html, url: "https://example.com/"}
    - call: needle_add_file
      args: {collection_id: "${collection}", name: lamp-visits.html, url: "https://example.org/"}
    - call: needle_list_files
      args: {collection_id: "${collection}"}
      has: [wick-lengths.html, lamp-visits.html]
- name: files stay in their own collection
  kind: scope
  steps:
    - call: needle_create_collection
      args: {name: Basalt Otter papers}
      save: {first: [collection_id, id]}
    - call: needle_create_collection
      args: {name: Basalt Marten papers}
      save: {second: [collection_id, id]}
    - call: needle_add_file
      args: {collection_id: "${first}", name: kelp-lines.html, url: "https://example.com/"}
    - call: needle_add_file
      args: {collection_id: "${second}", name: pine-ladders.html, url: "https://example.org/"}
    - call: needle_list_files
      args: {collection_id: "${first}"}
      has: [kelp-lines.html]
      lacks: [pine-ladders.html]
    - call: needle_list_files
      args: {collection_id: "${second}"}
      has: [pine-ladders.html]
      lacks: [kelp-lines.html]
- name: a collection that was never made has no details
  kind: refusal
  steps:
    - call: needle_create_collection
      args: {name: Topaz Ibis papers}
      save: {collection: [collection_id, id]}
    - call: needle_get_collection_details
      args: {collection_id: "${collection}"}
      has: [Topaz Ibis papers]
    - call: needle_get_collection_details
      args: {collection_id: clt_never_made_4417}
      fails: true
