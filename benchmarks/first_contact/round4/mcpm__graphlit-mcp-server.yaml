- name: ingested text is found by its name
  kind: search
  steps:
    - call: ingestText
      args: {name: Quartzheron, text: field notes from the spring survey}
      save: {a: [id, content_id]}
    - call: ingestText
      args: {name: Basaltotter, text: field notes from the spring survey}
      save: {b: [id, content_id]}
    - call: queryContents
      args: {name: Quartzheron}
      has: ['${a}']
      lacks: ['${b}']
- name: collections are found by name
  kind: search
  steps:
    - call: createCollection
      args: {name: Cobaltfinch}
      save: {a: [id, collection_id]}
    - call: createCollection
      args: {name: Umbervole}
      save: {b: [id, collection_id]}
    - call: queryCollections
      args: {name: Cobaltfinch}
      has: ['${a}']
      lacks: ['${b}']
- name: contents join and leave a collection
  kind: link
  steps:
    - call: ingestText
      args: {name: Mossynewt, text: field notes from the spring survey}
      save: {a: [id, content_id]}
    - call: ingestText
      args: {name: Dustyshrew, text: field notes from the spring survey}
      save: {b: [id, content_id]}
    - call: createCollection
      args: {name: Pondlife}
      save: {k: [id, collection_id]}
    - call: addContentsToCollection
      args: {id: '${k}', contents: ['${a}', '${b}']}
    - call: queryContents
      args: {collections: ['${k}']}
      has: ['${a}', '${b}']
    - call: removeContentsFromCollection
      args: {id: '${k}', contents: ['${a}']}
    - call: queryContents
      args: {collections: ['${k}']}
      has: ['${b}']
      lacks: ['${a}']
- name: a collection holds only the contents it was made with
  kind: scope
  steps:
    - call: ingestText
      args: {name: Amberlynx, text: field notes from the spring survey}
      save: {a: [id, content_id]}
    - call: ingestText
      args: {name: Slatehare, text: field notes from the spring survey}
      save: {b: [id, content_id]}
    - call: createCollection
      args: {name: Uplands, contents: ['${a}']}
      save: {k: [id, collection_id]}
    - call: queryContents
      args: {collections: ['${k}']}
      has: ['${a}']
      lacks: ['${b}']
- name: deleted content leaves the query
  kind: delete
  steps:
    - call: ingestText
      args: {name: Ivorytern, text: field notes from the spring survey}
      save: {a: [id, content_id]}
    - call: ingestText
      args: {name: Jadeplover, text: field notes from the spring survey}
      save: {b: [id, content_id]}
    - call: deleteContent
      args: {id: '${a}'}
    - call: queryContents
      has: ['${b}']
      lacks: ['${a}']
- name: deleting a collection keeps its contents
  kind: delete
  steps:
    - call: ingestText
      args: {name: Coralwren, text: field notes from the spring survey}
      save: {a: [id, content_id]}
    - call: createCollection
      args: {name: Hedgerow, contents: ['${a}']}
      save: {k: [id, collection_id]}
    - call: deleteCollection
      args: {id: '${k}'}
    - call: queryCollections
      lacks: ['${k}']
    - call: queryContents
      args: {name: Coralwren}
      has: ['${a}']
- name: ingesting under an existing id overwrites it
  kind: update
  steps:
    - call: ingestText
      args: {name: Flintmarten, text: field notes from the spring survey}
      save: {a: [id, content_id]}
    - call: ingestText
      args: {id: '${a}', name: Onyxbadger, text: revised notes}
    - call: queryContents
      args: {name: Onyxbadger}
      has: ['${a}']
    - call: queryContents
      args: {name: Flintmarten}
      lacks: ['${a}']
