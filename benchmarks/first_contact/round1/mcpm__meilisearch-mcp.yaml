- name: documents stay in their own index
  kind: scope
  steps:
    - call: create-index
      args: {uid: river-census, primaryKey: id}
    - call: create-index
      args: {uid: forest-census, primaryKey: id}
    - call: add-documents
      args: {indexUid: river-census, documents: [{id: 1, name: Basalt Otter}]}
    - call: add-documents
      args: {indexUid: forest-census, documents: [{id: 1, name: Basalt Marten}]}
    - call: list-indexes
      has: [river-census, forest-census]
    - call: get-documents
      args: {indexUid: river-census, offset: 0, limit: 20}
      has: [Basalt Otter]
      lacks: [Basalt Marten]
    - call: get-documents
      args: {indexUid: forest-census, offset: 0, limit: 20}
      has: [Basalt Marten]
      lacks: [Basalt Otter]
- name: adding a document under a used key overwrites it
  kind: update
  steps:
    - call: create-index
      args: {uid: wader-census, primaryKey: id}
    - call: add-documents
      args: {indexUid: wader-census, documents: [{id: 1, name: Quartz Heron}, {id: 2, name: Quartz Egret}]}
    - call: add-documents
      args: {indexUid: wader-census, documents: [{id: 1, name: Quartz Bittern}]}
    - call: get-documents
      args: {indexUid: wader-census, offset: 0, limit: 20}
      has: [Quartz Bittern, Quartz Egret]
      lacks: [Quartz Heron]
- name: a search covers one index or all of them
  kind: search
  steps:
    - call: create-index
      args: {uid: burrow-census, primaryKey: id}
    - call: create-index
      args: {uid: canopy-census, primaryKey: id}
    - call: add-documents
      args: {indexUid: burrow-census, documents: [{id: 1, name: Umber Vole, habitat: under the tamarind tree}, {id: 2, name: Umber Mole, habitat: beside the culvert}]}
    - call: add-documents
      args: {indexUid: canopy-census, documents: [{id: 1, name: Umber Lemur, habitat: up the tamarind tree}]}
    - call: search
      args: {indexUid: burrow-census, query: tamarind}
      has: [Umber Vole]
      lacks: [Umber Mole, Umber Lemur]
    - call: search
      args: {query: tamarind}
      has: [Umber Vole, Umber Lemur]
      lacks: [Umber Mole]
- name: a filterable attribute narrows a search
  kind: filter
  steps:
    - call: create-index
      args: {uid: songbird-census, primaryKey: id}
    - call: update-settings
      args: {indexUid: songbird-census, settings: {filterableAttributes: [habitat]}}
    - call: add-documents
      args: {indexUid: songbird-census, documents: [{id: 1, name: Cobalt Finch, habitat: orchard}, {id: 2, name: Cobalt Wren, habitat: hedgerow}, {id: 3, name: Cobalt Lark, habitat: orchard}]}
    - call: search
      args: {indexUid: songbird-census, query: cobalt, filter: habitat = orchard}
      has: [Cobalt Finch, Cobalt Lark]
      lacks: [Cobalt Wren]
- name: an offset and a limit pick the middle document
  kind: paging
  steps:
    - call: create-index
      args: {uid: insect-census, primaryKey: id}
    - call: add-documents
      args: {indexUid: insect-census, documents: [{id: 1, name: Garnet Moth}, {id: 2, name: Jasper Cricket}, {id: 3, name: Pewter Beetle}]}
    - call: get-documents
      args: {indexUid: insect-census, offset: 1, limit: 1}
      has: [Jasper Cricket]
      lacks: [Garnet Moth, Pewter Beetle]
- name: changing one setting keeps an earlier one
  kind: update
  steps:
    - call: create-index
      args: {uid: arctic-census, primaryKey: id}
    - call: update-settings
      args: {indexUid: arctic-census, settings: {sortableAttributes: [tusk_length]}}
    - call: update-settings
      args: {indexUid: arctic-census, settings: {stopWords: [floeberg]}}
    - call: get-settings
      args: {indexUid: arctic-census}
      has: [tusk_length, floeberg]
- name: a deleted key leaves the list and its neighbour stays
  kind: delete
  steps:
    - call: create-key
      args: {description: Saffron Newt, actions: [search], indexes: ["*"], expiresAt: "2041-01-01T00:00:00Z"}
      save: {gone: [key, uid, id]}
    - call: create-key
      args: {description: Indigo Toad, actions: [search], indexes: ["*"], expiresAt: "2041-01-01T00:00:00Z"}
    - call: delete-key
      args: {key: "${gone}"}
    - call: get-keys
      args: {offset: 0, limit: 100}
      has: [Indigo Toad]
      lacks: [Saffron Newt]
