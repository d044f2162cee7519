- name: a new collection has its own schema
  kind: read-back
  steps:
    - call: create_collection
      args: {class: QuartzHeron, description: wading bird counts, vectorConfig: {vector_name: {vectorizer: none, vectorIndexType: hnsw}}, shardingConfig: {desiredCount: 1}, replicationConfig: {factor: 1}, invertedIndexConfig: {cleanupIntervalSeconds: 60}, properties: [{name: title, dataType: [text]}, {name: habitat, dataType: [text]}]}
    - call: create_collection
      args: {class: QuartzEgret, description: salt pan visits, vectorConfig: {vector_name: {vectorizer: none, vectorIndexType: hnsw}}, shardingConfig: {desiredCount: 1}, replicationConfig: {factor: 1}, invertedIndexConfig: {cleanupIntervalSeconds: 60}, properties: [{name: title, dataType: [text]}, {name: habitat, dataType: [text]}]}
    - call: get_class_schema
      args: {className: QuartzHeron}
      has: [wading bird counts, habitat]
      lacks: [salt pan visits]
- name: an added property joins the earlier ones
  kind: update
  steps:
    - call: create_collection
      args: {class: BasaltOtter, description: survey records, vectorConfig: {vector_name: {vectorizer: none, vectorIndexType: hnsw}}, shardingConfig: {desiredCount: 1}, replicationConfig: {factor: 1}, invertedIndexConfig: {cleanupIntervalSeconds: 60}, properties: [{name: title, dataType: [text]}, {name: habitat, dataType: [text]}]}
    - call: add_property
      args: {className: BasaltOtter, propertyData: {name: holtDepth, dataType: [number], description: depth in metres}}
    - call: get_class_schema
      args: {className: BasaltOtter}
      has: [holtDepth, habitat]
- name: a removed collection leaves the schema
  kind: delete
  steps:
    - call: create_collection
      args: {class: CobaltFinch, description: survey records, vectorConfig: {vector_name: {vectorizer: none, vectorIndexType: hnsw}}, shardingConfig: {desiredCount: 1}, replicationConfig: {factor: 1}, invertedIndexConfig: {cleanupIntervalSeconds: 60}, properties: [{name: title, dataType: [text]}, {name: habitat, dataType: [text]}]}
    - call: create_collection
      args: {class: UmberVole, description: survey records, vectorConfig: {vector_name: {vectorizer: none, vectorIndexType: hnsw}}, shardingConfig: {desiredCount: 1}, replicationConfig: {factor: 1}, invertedIndexConfig: {cleanupIntervalSeconds: 60}, properties: [{name: title, dataType: [text]}, {name: habitat, dataType: [text]}]}
    - call: remove_collection
      args: {className: CobaltFinch}
    - call: get_schema
      has: [UmberVole]
      lacks: [CobaltFinch]
- name: objects are read back one by one
  kind: read-back
  steps:
    - call: create_collection
      args: {class: PondLife, description: survey records, vectorConfig: {vector_name: {vectorizer: none, vectorIndexType: hnsw}}, shardingConfig: {desiredCount: 1}, replicationConfig: {factor: 1}, invertedIndexConfig: {cleanupIntervalSeconds: 60}, properties: [{name: title, dataType: [text]}, {name: habitat, dataType: [text]}]}
    - call: batch_create_objects
      args: {objects: [{class: PondLife, properties: {title: Mossy Newt, habitat: reed bed}}]}
      near: Mossy Newt
      save: {a: [id, uuid, object_id]}
    - call: batch_create_objects
      args: {objects: [{class: PondLife, properties: {title: Dusty Shrew, habitat: dry bank}}]}
      near: Dusty Shrew
      save: {b: [id, uuid, object_id]}
    - call: get_object
      args: {className: PondLife, id: '${a}'}
      has: [Mossy Newt, reed bed]
      lacks: [Dusty Shrew]
- name: a patch keeps the other properties
  kind: update
  steps:
    - call: create_collection
      args: {class: Uplands, description: survey records, vectorConfig: {vector_name: {vectorizer: none, vectorIndexType: hnsw}}, shardingConfig: {desiredCount: 1}, replicationConfig: {factor: 1}, invertedIndexConfig: {cleanupIntervalSeconds: 60}, properties: [{name: title, dataType: [text]}, {name: habitat, dataType: [text]}]}
    - call: batch_create_objects
      args: {objects: [{class: Uplands, properties: {title: Amber Lynx, habitat: pine crown}}]}
      near: Amber Lynx
      save: {a: [id, uuid, object_id]}
    - call: update_object
      args: {className: Uplands, id: '${a}', data: {class: Uplands, properties: {habitat: scree slope}}}
    - call: get_object
      args: {className: Uplands, id: '${a}'}
      has: [Amber Lynx, scree slope]
      lacks: [pine crown]
