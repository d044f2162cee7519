- name: a page is read with its content and listed in its space
  kind: read-back
  steps:
    - call: list_workspaces
      save: {workspace: [id, workspace_id, uuid, slug]}
    - call: list_spaces
      args: {workspace: "${workspace}"}
      save: {space: [id, space_id, uuid]}
    - call: create_page
      args: {space: "${space}", title: Quartz Heron, content: Wades at dusk.}
      save: {page: [id, page_id, uuid]}
    - call: get_page
      args: {page: "${page}"}
      has: [Quartz Heron, Wades at dusk]
    - call: list_pages
      args: {space: "${space}"}
      has: [Quartz Heron]
- name: appending and retitling keep the earlier content
  kind: update
  steps:
    - call: list_workspaces
      save: {workspace: [id, workspace_id, uuid, slug]}
    - call: list_spaces
      args: {workspace: "${workspace}"}
      save: {space: [id, space_id, uuid]}
    - call: create_page
      args: {space: "${space}", title: Basalt Otter, content: Floats on kelp.}
      save: {page: [id, page_id, uuid]}
    - call: append_to_page
      args: {page: "${page}", content: Cracks urchins.}
    - call: update_page
      args: {page: "${page}", title: Basalt Marten}
    - call: get_page
      args: {page: "${page}"}
      has: [Basalt Marten, Floats on kelp, Cracks urchins]
      lacks: [Basalt Otter]
- name: a keyword finds only the page that holds it
  kind: search
  steps:
    - call: list_workspaces
      save: {workspace: [id, workspace_id, uuid, slug]}
    - call: list_spaces
      args: {workspace: "${workspace}"}
      save: {space: [id, space_id, uuid]}
    - call: create_page
      args: {space: "${space}", title: Cobalt Finch, content: Hoards tamarind seeds.}
    - call: create_page
      args: {space: "${space}", title: Umber Vole, content: Digs under culverts.}
    - call: search_docs
      args: {workspace: "${workspace}", query: tamarind}
      has: [Cobalt Finch]
      lacks: [Umber Vole]
- name: deleting a page takes its child and spares its neighbour
  kind: delete
  steps:
    - call: list_workspaces
      save: {workspace: [id, workspace_id, uuid, slug]}
    - call: list_spaces
      args: {workspace: "${workspace}"}
      save: {space: [id, space_id, uuid]}
    - call: create_page
      args: {space: "${space}", title: Saffron Newt, content: Basks on lilies.}
      save: {parent: [id, page_id, uuid]}
    - call: create_page
      args: {space: "${space}", title: Saffron Eft, content: Hides in leaves., parent_page_id: "${parent}"}
      save: {child: [id, page_id, uuid]}
    - call: create_page
      args: {space: "${space}", title: Indigo Shrew, content: Hunts in moss.}
    - call: delete_page
      args: {page: "${parent}"}
    - call: list_pages
      args: {space: "${space}"}
      has: [Indigo Shrew]
      lacks: [Saffron Newt, Saffron Eft]
    - call: get_page
      args: {page: "${child}"}
      fails: true
- name: comments stay on their own page
  kind: scope
  steps:
    - call: list_workspaces
      save: {workspace: [id, workspace_id, uuid, slug]}
    - call: list_spaces
      args: {workspace: "${workspace}"}
      save: {space: [id, space_id, uuid]}
    - call: create_page
      args: {space: "${space}", title: Garnet Moth, content: Circles the lamp.}
      save: {first: [id, page_id, uuid]}
    - call: create_page
      args: {space: "${space}", title: Jasper Cricket, content: Sings at night.}
      save: {second: [id, page_id, uuid]}
    - call: add_comment
      args: {page: "${first}", content: trim the wicks}
    - call: add_comment
      args: {page: "${second}", content: tune the strings}
    - call: list_comments
      args: {page: "${first}"}
      has: [trim the wicks]
      lacks: [tune the strings]
    - call: get_page
      args: {page: "${second}", include_comments: true}
      has: [tune the strings]
      lacks: [trim the wicks]
- name: one comment is edited and another removed
  kind: update
  steps:
    - call: list_workspaces
      save: {workspace: [id, workspace_id, uuid, slug]}
    - call: list_spaces
      args: {workspace: "${workspace}"}
      save: {space: [id, space_id, uuid]}
    - call: create_page
      args: {space: "${space}", title: Onyx Walrus, content: Hauls out in spring.}
      save: {page: [id, page_id, uuid]}
    - call: add_comment
      args: {page: "${page}", content: measure the floe}
      save: {edited: [id, comment_id, uuid]}
    - call: add_comment
      args: {page: "${page}", content: sound the fjord}
      save: {gone: [id, comment_id, uuid]}
    - call: update_comment
      args: {comment: "${edited}", content: weigh the tusks}
    - call: delete_comment
      args: {comment: "${gone}"}
    - call: list_comments
      args: {page: "${page}"}
      has: [weigh the tusks]
      lacks: [measure the floe, sound the fjord]
- name: an edit against a stale version is rejected
  kind: refusal
  steps:
    - call: list_workspaces
      save: {workspace: [id, workspace_id, uuid, slug]}
    - call: list_spaces
      args: {workspace: "${workspace}"}
      save: {space: [id, space_id, uuid]}
    - call: create_page
      args: {space: "${space}", title: Topaz Ibis, content: Nests on pylons.}
      save: {page: [id, page_id, uuid]}
    - call: get_page
      args: {page: "${page}"}
      save: {version: [version, current_version, version_number]}
    - call: update_page
      args: {page: "${page}", content: Nests in willows., expected_version: "${version}"}
    - call: update_page
      args: {page: "${page}", content: Nests in chimneys., expected_version: "${version}"}
      fails: true
    - call: get_page
      args: {page: "${page}"}
      has: [Nests in willows]
      lacks: [Nests in chimneys]
