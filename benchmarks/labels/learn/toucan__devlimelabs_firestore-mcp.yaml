version: 1
entities: {collection: null, document: collection}
tools:
  firestore-list-collections: list collection
  firestore-get-collection: list document
  firestore-get-document: get document
  firestore-create-document: create document
  firestore-update-document: update document
  firestore-delete-document: delete document
  firestore-query-collection: list document
  firestore-list-subcollections: list collection
  firestore-get-collection-by-path: list document
  firestore-get-document-by-path: get document
  firestore-create-document-by-path: create document
  firestore-update-document-by-path: update document
  firestore-delete-document-by-path: delete document
  firestore-query-collection-by-path: list document
  firestore-batch-write: multi
  firestore-batch-read: get document
  firestore-transaction: none
  firestore-increment-field: update document
  firestore-array-union: link document
  firestore-array-remove: unlink document
  firestore-server-timestamp: update document
  firestore-delete-field: update document
  firestore-field-value-batch: update document
