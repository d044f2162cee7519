- name: a source is listed with its description
  kind: read-back
  steps:
    - call: add_documentation
      args: {name: Quartz Heron, url: "https://example.com/", category: Standards, description: notes on reed beds}
    - call: list_documentation
      has: [Quartz Heron, notes on reed beds]
- name: the category filter leaves out other sources
  kind: filter
  steps:
    - call: add_documentation
      args: {name: Basalt Otter, url: "https://example.com/", category: Frontend}
    - call: add_documentation
      args: {name: Basalt Marten, url: "https://example.com/", category: Backend}
    - call: list_documentation
      args: {category: Frontend}
      has: [Basalt Otter]
      lacks: [Basalt Marten]
- name: the tag filter matches any one of the tags
  kind: filter
  steps:
    - call: add_documentation
      args: {name: Cobalt Finch, url: "https://example.com/", category: Standards, tags: [songbird, orchard]}
    - call: add_documentation
      args: {name: Cobalt Wren, url: "https://example.com/", category: Standards, tags: [songbird, hedgerow]}
    - call: list_documentation
      args: {tag: orchard}
      has: [Cobalt Finch]
      lacks: [Cobalt Wren]
    - call: list_documentation
      args: {tag: songbird}
      has: [Cobalt Finch, Cobalt Wren]
- name: category and tag apply together
  kind: filter
  steps:
    - call: add_documentation
      args: {name: Umber Vole, url: "https://example.com/", category: Tools, tags: [burrow]}
    - call: add_documentation
      args: {name: Umber Mole, url: "https://example.com/", category: Testing, tags: [burrow]}
    - call: add_documentation
      args: {name: Umber Shrew, url: "https://example.com/", category: Tools, tags: [litter]}
    - call: list_documentation
      args: {category: Tools, tag: burrow}
      has: [Umber Vole]
      lacks: [Umber Mole, Umber Shrew]
- name: a removed source leaves the list
  kind: delete
  steps:
    - call: add_documentation
      args: {name: Saffron Newt, url: "https://example.com/", category: Standards}
    - call: add_documentation
      args: {name: Indigo Toad, url: "https://example.com/", category: Standards}
    - call: remove_documentation
      args: {name: Saffron Newt}
    - call: list_documentation
      has: [Indigo Toad]
      lacks: [Saffron Newt]
- name: a removed source cannot be refreshed
  kind: refusal
  steps:
    - call: add_documentation
      args: {name: Onyx Walrus, url: "https://example.com/", category: Standards}
    - call: remove_documentation
      args: {name: Onyx Walrus}
    - call: update_documentation
      args: {name: Onyx Walrus}
      fails: true
