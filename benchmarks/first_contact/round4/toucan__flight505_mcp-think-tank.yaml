- name: opening a node returns only that node
  kind: read-back
  steps:
    - call: upsert_entities
      args: {entities: [{name: Quartz Heron, entityType: animal, observations: [nests in reeds]}, {name: Quartz Egret, entityType: animal, observations: [visits the salt pan]}]}
    - call: open_nodes
      args: {names: [Quartz Heron]}
      has: [nests in reeds]
      lacks: [visits the salt pan]
- name: observations are added and removed singly
  kind: update
  steps:
    - call: upsert_entities
      args: {entities: [{name: Basalt Otter, entityType: animal, observations: [sleeps on kelp, cracks urchins]}]}
    - call: add_observations
      args: {observations: [{entityName: Basalt Otter, contents: [dives at dawn]}]}
    - call: delete_observations
      args: {deletions: [{entityName: Basalt Otter, observations: [sleeps on kelp]}]}
    - call: open_nodes
      args: {names: [Basalt Otter]}
      has: [cracks urchins, dives at dawn]
      lacks: [sleeps on kelp]
- name: an upsert with the update flag replaces the entity
  kind: update
  steps:
    - call: upsert_entities
      args: {entities: [{name: Amber Lynx, entityType: animal, observations: [hunts in pines]}]}
    - call: upsert_entities
      args: {entities: [{name: Amber Lynx, entityType: animal, observations: [rests on scree], update: true}]}
    - call: open_nodes
      args: {names: [Amber Lynx]}
      has: [rests on scree]
      lacks: [hunts in pines]
- name: a search finds the matching entity
  kind: search
  steps:
    - call: upsert_entities
      args: {entities: [{name: Cobalt Finch, entityType: animal, observations: [eats tamarind]}, {name: Umber Vole, entityType: animal, observations: [digs culverts]}]}
    - call: search_nodes
      args: {query: Cobalt}
      has: [Cobalt Finch]
      lacks: [Umber Vole]
- name: a relation comes and goes without its ends
  kind: link
  steps:
    - call: upsert_entities
      args: {entities: [{name: Mossy Newt, entityType: animal, observations: [likes ditches]}, {name: Dusty Shrew, entityType: animal, observations: [likes banks]}]}
    - call: create_relations
      args: {relations: [{from: Mossy Newt, to: Dusty Shrew, relationType: outswims}]}
    - call: read_graph
      has: [outswims]
    - call: delete_relations
      args: {relations: [{from: Mossy Newt, to: Dusty Shrew, relationType: outswims}]}
    - call: read_graph
      has: [Mossy Newt, Dusty Shrew]
      lacks: [outswims]
- name: deleting an entity takes its relations
  kind: delete
  steps:
    - call: upsert_entities
      args: {entities: [{name: Ivory Tern, entityType: animal, observations: [flies far]}, {name: Jade Plover, entityType: animal, observations: [runs fast]}]}
    - call: create_relations
      args: {relations: [{from: Jade Plover, to: Ivory Tern, relationType: shadows}]}
    - call: delete_entities
      args: {entityNames: [Ivory Tern]}
    - call: read_graph
      has: [Jade Plover]
      lacks: [Ivory Tern, shadows]
