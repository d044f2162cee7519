- name: a document with a generated id is read back
  kind: read-back
  steps:
    - call: firestore-create-document
      args: {collectionId: waders, data: {name: Quartz Heron, habit: wades at dusk}}
      save: {document: [id, document_id]}
    - call: firestore-get-document
      args: {collectionId: waders, documentId: "${document}"}
      has: [Quartz Heron, wades at dusk]
    - call: firestore-list-collections
      has: [waders]
- name: changing one field keeps the others
  kind: update
  steps:
    - call: firestore-create-document
      args: {collectionId: swimmers, documentId: otter, data: {name: Basalt Otter, diet: purple urchins}}
    - call: firestore-update-document
      args: {collectionId: swimmers, documentId: otter, data: {diet: blue mussels}}
    - call: firestore-get-document
      args: {collectionId: swimmers, documentId: otter}
      has: [Basalt Otter, blue mussels]
      lacks: [purple urchins]
- name: a query compares a numeric field
  kind: filter
  steps:
    - call: firestore-create-document
      args: {collectionId: hedgerow, data: {name: Cobalt Finch, grams: 18}}
    - call: firestore-create-document
      args: {collectionId: hedgerow, data: {name: Umber Vole, grams: 45}}
    - call: firestore-query-collection
      args: {collectionId: hedgerow, filters: [{field: grams, operator: ">", value: 30}]}
      has: [Umber Vole]
      lacks: [Cobalt Finch]
- name: a deleted document is gone and its neighbour stays
  kind: delete
  steps:
    - call: firestore-create-document
      args: {collectionId: pondside, documentId: newt, data: {name: Saffron Newt}}
    - call: firestore-create-document
      args: {collectionId: pondside, documentId: shrew, data: {name: Indigo Shrew}}
    - call: firestore-delete-document
      args: {collectionId: pondside, documentId: newt}
    - call: firestore-get-collection
      args: {collectionId: pondside}
      has: [Indigo Shrew]
      lacks: [Saffron Newt]
- name: a subcollection belongs to one document
  kind: scope
  steps:
    - call: firestore-create-document
      args: {collectionId: lamps, documentId: porch, data: {fuel: paraffin}}
    - call: firestore-create-document
      args: {collectionId: lamps, documentId: attic, data: {fuel: tallow}}
    - call: firestore-create-document-by-path
      args: {collectionPath: lamps/porch/visitors, data: {name: Garnet Moth}}
    - call: firestore-create-document-by-path
      args: {collectionPath: lamps/attic/visitors, data: {name: Jasper Cricket}}
    - call: firestore-get-collection-by-path
      args: {collectionPath: lamps/porch/visitors}
      has: [Garnet Moth]
      lacks: [Jasper Cricket]
- name: array members are added and removed in place
  kind: update
  steps:
    - call: firestore-create-document-by-path
      args: {collectionPath: divers, documentId: walrus, data: {name: Onyx Walrus, haunts: [north floe, shingle spit]}}
    - call: firestore-array-union
      args: {documentPath: divers/walrus, field: haunts, elements: [deep fjord]}
    - call: firestore-array-remove
      args: {documentPath: divers/walrus, field: haunts, elements: [north floe]}
    - call: firestore-get-document-by-path
      args: {documentPath: divers/walrus}
      has: [Onyx Walrus, shingle spit, deep fjord]
      lacks: [north floe]
- name: only an existing document can be updated
  kind: refusal
  steps:
    - call: firestore-create-document
      args: {collectionId: marsh, documentId: ibis, data: {name: Topaz Ibis}}
    - call: firestore-update-document
      args: {collectionId: marsh, documentId: ibis, data: {nest: pylon}}
    - call: firestore-update-document
      args: {collectionId: marsh, documentId: never-made, data: {nest: pylon}}
      fails: true
