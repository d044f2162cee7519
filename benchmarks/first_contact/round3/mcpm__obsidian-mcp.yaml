- name: notes of one name stay apart in different folders
  kind: scope
  steps:
    - call: list-available-vaults
      args: {}
      save: {vault: [name, vault, vault_name, id]}
    - call: create-note
      args: {vault: "${vault}", filename: quartz-heron.md, content: the reeds need cutting, folder: marsh}
    - call: create-note
      args: {vault: "${vault}", filename: quartz-heron.md, content: the sluice gate is stuck, folder: canal}
    - call: read-note
      args: {vault: "${vault}", filename: quartz-heron.md, folder: marsh}
      has: [the reeds need cutting]
      lacks: [sluice gate]
    - call: read-note
      args: {vault: "${vault}", filename: quartz-heron.md, folder: canal}
      has: [the sluice gate is stuck]
      lacks: [reeds need]
- name: appending keeps the text and replacing drops it
  kind: update
  steps:
    - call: list-available-vaults
      args: {}
      save: {vault: [name, vault, vault_name, id]}
    - call: create-note
      args: {vault: "${vault}", filename: basalt-otter.md, content: kelp line frayed}
    - call: edit-note
      args: {vault: "${vault}", filename: basalt-otter.md, operation: append, content: urchin trap missing}
    - call: read-note
      args: {vault: "${vault}", filename: basalt-otter.md}
      has: [kelp line frayed, urchin trap missing]
    - call: edit-note
      args: {vault: "${vault}", filename: basalt-otter.md, operation: replace, content: all gear mended}
    - call: read-note
      args: {vault: "${vault}", filename: basalt-otter.md}
      has: [all gear mended]
      lacks: [kelp line frayed, urchin trap missing]
- name: content search names the matching note only
  kind: search
  steps:
    - call: list-available-vaults
      args: {}
      save: {vault: [name, vault, vault_name, id]}
    - call: create-note
      args: {vault: "${vault}", filename: cobalt-finch.md, content: the zeppelin docks at pier nine}
    - call: create-note
      args: {vault: "${vault}", filename: cobalt-wren.md, content: quince jam is in the pantry}
    - call: search-vault
      args: {vault: "${vault}", query: zeppelin, searchType: content}
      has: [cobalt-finch]
      lacks: [cobalt-wren]
- name: a moved note is read at its new path only
  kind: update
  steps:
    - call: list-available-vaults
      args: {}
      save: {vault: [name, vault, vault_name, id]}
    - call: create-note
      args: {vault: "${vault}", filename: saffron-newt.md, content: pond pump rattles}
    - call: move-note
      args: {vault: "${vault}", source: saffron-newt.md, destination: saffron-toad.md}
    - call: read-note
      args: {vault: "${vault}", filename: saffron-toad.md}
      has: [pond pump rattles]
    - call: read-note
      args: {vault: "${vault}", filename: saffron-newt.md}
      fails: true
- name: a deleted note cannot be read and its neighbour can
  kind: delete
  steps:
    - call: list-available-vaults
      args: {}
      save: {vault: [name, vault, vault_name, id]}
    - call: create-note
      args: {vault: "${vault}", filename: garnet-moth.md, content: circles the lantern}
    - call: create-note
      args: {vault: "${vault}", filename: garnet-cricket.md, content: sings by the stove}
    - call: delete-note
      args: {vault: "${vault}", path: garnet-moth.md, permanent: true}
    - call: read-note
      args: {vault: "${vault}", filename: garnet-moth.md}
      fails: true
    - call: read-note
      args: {vault: "${vault}", filename: garnet-cricket.md}
      has: [sings by the stove]
- name: removing one tag leaves the other
  kind: link
  steps:
    - call: list-available-vaults
      args: {}
      save: {vault: [name, vault, vault_name, id]}
    - call: create-note
      args: {vault: "${vault}", filename: onyx-walrus.md, content: ice is thin at the mouth}
    - call: add-tags
      args: {vault: "${vault}", files: [onyx-walrus.md], tags: [floewatch, tuskcount], location: frontmatter}
    - call: read-note
      args: {vault: "${vault}", filename: onyx-walrus.md}
      has: [floewatch, tuskcount]
    - call: remove-tags
      args: {vault: "${vault}", files: [onyx-walrus.md], tags: [floewatch]}
    - call: read-note
      args: {vault: "${vault}", filename: onyx-walrus.md}
      has: [tuskcount, ice is thin]
      lacks: [floewatch]
