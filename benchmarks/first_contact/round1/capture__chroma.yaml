- name: changing a document's metadata keeps its text
  kind: update
  steps:
    - call: chroma_create_collection
      args: {collection_name: wader-census}
    - call: chroma_add_documents
      args: {collection_name: wader-census, ids: [w1, w2], documents: [Quartz Heron, Quartz Egret], metadatas: [{habitat: reed bed}, {habitat: salt pan}]}
    - call: chroma_update_documents
      args: {collection_name: wader-census, ids: [w1], metadatas: [{habitat: mill race}]}
    - call: chroma_get_documents
      args: {collection_name: wader-census, ids: [w1]}
      has: [Quartz Heron, mill race]
      lacks: [reed bed, Quartz Egret]
    - call: chroma_get_documents
      args: {collection_name: wader-census, ids: [w2]}
      has: [Quartz Egret, salt pan]
      lacks: [mill race]
- name: the same id holds different documents in different collections
  kind: scope
  steps:
    - call: chroma_create_collection
      args: {collection_name: river-census}
    - call: chroma_create_collection
      args: {collection_name: forest-census}
    - call: chroma_add_documents
      args: {collection_name: river-census, ids: [m1], documents: [Basalt Otter]}
    - call: chroma_add_documents
      args: {collection_name: forest-census, ids: [m1], documents: [Basalt Marten]}
    - call: chroma_get_documents
      args: {collection_name: river-census}
      has: [Basalt Otter]
      lacks: [Basalt Marten]
    - call: chroma_get_documents
      args: {collection_name: forest-census}
      has: [Basalt Marten]
      lacks: [Basalt Otter]
- name: metadata conditions keep only the matching documents
  kind: filter
  steps:
    - call: chroma_create_collection
      args: {collection_name: songbird-census}
    - call: chroma_add_documents
      args: {collection_name: songbird-census, ids: [s1, s2, s3], documents: [Cobalt Finch, Cobalt Wren, Cobalt Lark], metadatas: [{habitat: orchard, tally: 9}, {habitat: hedgerow, tally: 120}, {habitat: orchard, tally: 35}]}
    - call: chroma_get_documents
      args: {collection_name: songbird-census, where: {habitat: orchard}}
      has: [Cobalt Finch, Cobalt Lark]
      lacks: [Cobalt Wren]
    - call: chroma_get_documents
      args: {collection_name: songbird-census, where: {tally: {"$gt": 20}}}
      has: [Cobalt Wren, Cobalt Lark]
      lacks: [Cobalt Finch]
- name: a query for one result returns the nearest document
  kind: search
  steps:
    - call: chroma_create_collection
      args: {collection_name: burrow-census}
    - call: chroma_add_documents
      args: {collection_name: burrow-census, ids: [b1, b2], documents: [Umber Mole digs beside the culvert, Umber Vole eats ripe tamarind fruit]}
    - call: chroma_query_documents
      args: {collection_name: burrow-census, query_texts: [ripe tamarind fruit], n_results: 1}
      has: [Umber Vole]
      lacks: [Umber Mole]
- name: a deleted document is gone and its neighbour stays
  kind: delete
  steps:
    - call: chroma_create_collection
      args: {collection_name: pond-census}
    - call: chroma_add_documents
      args: {collection_name: pond-census, ids: [p1, p2], documents: [Saffron Newt, Indigo Toad]}
    - call: chroma_delete_documents
      args: {collection_name: pond-census, ids: [p1]}
    - call: chroma_get_documents
      args: {collection_name: pond-census}
      has: [Indigo Toad]
      lacks: [Saffron Newt]
- name: an offset and a limit pick the middle document
  kind: paging
  steps:
    - call: chroma_create_collection
      args: {collection_name: insect-census}
    - call: chroma_add_documents
      args: {collection_name: insect-census, ids: [i1, i2, i3], documents: [Garnet Moth, Jasper Cricket, Pewter Beetle]}
    - call: chroma_get_documents
      args: {collection_name: insect-census, limit: 1, offset: 1}
      has: [Jasper Cricket]
      lacks: [Garnet Moth, Pewter Beetle]
- name: a renamed collection keeps its documents and loses its old name
  kind: update
  steps:
    - call: chroma_create_collection
      args: {collection_name: arctic-census}
    - call: chroma_add_documents
      args: {collection_name: arctic-census, ids: [a1], documents: [Onyx Walrus]}
    - call: chroma_modify_collection
      args: {collection_name: arctic-census, new_name: polar-ledger}
    - call: chroma_list_collections
      has: [polar-ledger]
      lacks: [arctic-census]
    - call: chroma_get_documents
      args: {collection_name: polar-ledger}
      has: [Onyx Walrus]
    - call: chroma_get_collection_count
      args: {collection_name: arctic-census}
      fails: true
