- name: a page is fetched with its title and content
  kind: read-back
  steps:
    - call: NOTION__NOTION_CREATE_PAGES
      args: {pages: [{properties: {title: Quartz Heron}, content: Wades at dusk.}]}
      save: {page: [id, page_id]}
    - call: NOTION__NOTION_FETCH
      args: {id: "${page}"}
      has: [Quartz Heron, Wades at dusk]
- name: pages made in one call keep their own content
  kind: read-back
  steps:
    - call: NOTION__NOTION_CREATE_PAGES
      args: {pages: [{properties: {title: Saffron Newt}, content: Basks on lilies.}, {properties: {title: Indigo Shrew}, content: Hunts in moss.}]}
      save: {page: [id, page_id]}
      near: Indigo Shrew
    - call: NOTION__NOTION_FETCH
      args: {id: "${page}"}
      has: [Hunts in moss]
      lacks: [Basks on lilies]
- name: a search finds a page by its title
  kind: search
  steps:
    - call: NOTION__NOTION_CREATE_PAGES
      args: {pages: [{properties: {title: Cobalt Finch tamarind ledger}, content: Seeds hoarded each week.}]}
    - call: NOTION__NOTION_SEARCH
      args: {query: tamarind ledger, query_type: internal}
      has: [Cobalt Finch]
- name: comments stay on their own page
  kind: scope
  steps:
    - call: NOTION__NOTION_CREATE_PAGES
      args: {pages: [{properties: {title: Garnet Moth}}]}
      save: {first: [id, page_id]}
    - call: NOTION__NOTION_CREATE_PAGES
      args: {pages: [{properties: {title: Jasper Cricket}}]}
      save: {second: [id, page_id]}
    - call: NOTION__NOTION_CREATE_COMMENT
      args: {parent: {page_id: "${first}"}, rich_text: [{text: {content: trim the wicks}}]}
    - call: NOTION__NOTION_CREATE_COMMENT
      args: {parent: {page_id: "${second}"}, rich_text: [{text: {content: tune the strings}}]}
    - call: NOTION__NOTION_GET_COMMENTS
      args: {page_id: "${first}"}
      has: [trim the wicks]
      lacks: [tune the strings]
    - call: NOTION__NOTION_GET_COMMENTS
      args: {page_id: "${second}"}
      has: [tune the strings]
      lacks: [trim the wicks]
- name: a moved page shows under its new parent only
  kind: link
  steps:
    - call: NOTION__NOTION_CREATE_PAGES
      args: {pages: [{properties: {title: North Floe}}]}
      save: {first: [id, page_id]}
    - call: NOTION__NOTION_CREATE_PAGES
      args: {pages: [{properties: {title: Deep Fjord}}]}
      save: {second: [id, page_id]}
    - call: NOTION__NOTION_CREATE_PAGES
      args: {parent: {page_id: "${first}"}, pages: [{properties: {title: Onyx Walrus}}]}
      save: {child: [id, page_id]}
    - call: NOTION__NOTION_MOVE_PAGES
      args: {page_or_database_ids: ["${child}"], new_parent: {page_id: "${second}"}}
    - call: NOTION__NOTION_FETCH
      args: {id: "${second}"}
      has: [Onyx Walrus]
    - call: NOTION__NOTION_FETCH
      args: {id: "${first}"}
      has: [North Floe]
      lacks: [Onyx Walrus]
- name: a retitled database keeps its columns
  kind: update
  steps:
    - call: NOTION__NOTION_CREATE_DATABASE
      args: {title: [{text: {content: Basalt Otter log}}], properties: {Name: {title: {}}, Urchins eaten: {number: {}}}}
      save: {database: [id, database_id]}
    - call: NOTION__NOTION_UPDATE_DATABASE
      args: {database_id: "${database}", title: [{text: {content: Basalt Marten log}}]}
    - call: NOTION__NOTION_FETCH
      args: {id: "${database}"}
      has: [Basalt Marten log, Urchins eaten]
      lacks: [Basalt Otter log]
- name: a comment needs an existing page
  kind: refusal
  steps:
    - call: NOTION__NOTION_CREATE_PAGES
      args: {pages: [{properties: {title: Topaz Ibis}}]}
      save: {page: [id, page_id]}
    - call: NOTION__NOTION_CREATE_COMMENT
      args: {parent: {page_id: "${page}"}, rich_text: [{text: {content: nests on pylons}}]}
    - call: NOTION__NOTION_CREATE_COMMENT
      args: {parent: {page_id: 7c1e5b0a-3d42-4f6e-9a18-52b7d0c4e991}, rich_text: [{text: {content: nests on pylons}}]}
      fails: true
