- name: a note is read by its title
  kind: read-back
  steps:
    - call: write_note
      args: {title: Quartz Heron, directory: waders, content: Stalks sprats at dusk.}
    - call: read_note
      args: {identifier: Quartz Heron}
      has: [Stalks sprats at dusk]
- name: edits append and replace without losing the rest
  kind: update
  steps:
    - call: write_note
      args: {title: Basalt Otter, directory: swimmers, content: Floats on kelp. Sleeps at noon.}
    - call: edit_note
      args: {identifier: Basalt Otter, operation: append, content: Cracks urchins.}
    - call: edit_note
      args: {identifier: Basalt Otter, operation: find_replace, find_text: at noon, content: at midnight}
    - call: read_note
      args: {identifier: Basalt Otter}
      has: [Floats on kelp, Sleeps at midnight, Cracks urchins]
      lacks: [at noon]
- name: a text search finds a word in the body
  kind: search
  steps:
    - call: write_note
      args: {title: Cobalt Finch, directory: hedgerow, content: Hoards tamarind seeds.}
    - call: write_note
      args: {title: Umber Vole, directory: hedgerow, content: Digs under culverts.}
    - call: search_notes
      args: {query: tamarind, search_type: text}
      has: [Cobalt Finch]
      lacks: [Umber Vole]
- name: a deleted note leaves its directory and its neighbour stays
  kind: delete
  steps:
    - call: write_note
      args: {title: Saffron Newt, directory: pondside, content: Basks on lilies.}
    - call: write_note
      args: {title: Indigo Shrew, directory: pondside, content: Hunts in moss.}
    - call: delete_note
      args: {identifier: Saffron Newt}
    - call: list_directory
      args: {dir_name: /pondside}
      has: [Shrew]
      lacks: [Saffron]
- name: a moved note is listed only in its new directory
  kind: scope
  steps:
    - call: write_note
      args: {title: Garnet Moth, directory: porch, content: Circles the lamp.}
    - call: write_note
      args: {title: Jasper Cricket, directory: porch, content: Sings under the step.}
    - call: move_note
      args: {identifier: Garnet Moth, destination_folder: attic}
    - call: list_directory
      args: {dir_name: /attic}
      has: [Garnet]
      lacks: [Jasper]
    - call: list_directory
      args: {dir_name: /porch}
      has: [Jasper]
      lacks: [Garnet]
- name: a tag filter picks the tagged note
  kind: filter
  steps:
    - call: write_note
      args: {title: Onyx Walrus, directory: arctic, content: Hauls out on floes., tags: [whiskered]}
    - call: write_note
      args: {title: Onyx Narwhal, directory: arctic, content: Dives in fjords., tags: [spiralled]}
    - call: search_notes
      args: {tags: [whiskered]}
      has: [Onyx Walrus]
      lacks: [Onyx Narwhal]
- name: writing with overwrite replaces the note
  kind: update
  steps:
    - call: write_note
      args: {title: Topaz Ibis, directory: marsh, content: Nests on pylons.}
    - call: write_note
      args: {title: Topaz Ibis, directory: marsh, content: Nests in willows., overwrite: true}
    - call: read_note
      args: {identifier: Topaz Ibis}
      has: [Nests in willows]
      lacks: [Nests on pylons]
