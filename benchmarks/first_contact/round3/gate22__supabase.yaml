- name: a new organization is read by its slug and listed
  kind: read-back
  steps:
    - call: SUPABASE__CREATE_ORGANIZATION
      args: {body: {name: Quartz Heron Works}}
      save: {slug: [slug, id]}
    - call: SUPABASE__GET_ORGANIZATION
      args: {path: {slug: "${slug}"}}
      has: [Quartz Heron Works]
    - call: SUPABASE__LIST_ORGANIZATIONS
      args: {}
      has: [Quartz Heron Works]
- name: renaming a function keeps its slug
  kind: update
  steps:
    - call: SUPABASE__LIST_PROJECTS
      args: {}
      save: {ref: [ref, project_ref, id]}
    - call: SUPABASE__CREATE_EDGE_FUNCTION
      args: {path: {ref: "${ref}"}, body: {slug: cobalt-finch, name: Seed hopper draft, body: "Deno.serve(() => new Response('ok'))"}}
    - call: SUPABASE__UPDATE_EDGE_FUNCTION
      args: {path: {ref: "${ref}", function_slug: cobalt-finch}, body: {name: Seed hopper final}}
    - call: SUPABASE__GET_EDGE_FUNCTION
      args: {path: {ref: "${ref}", function_slug: cobalt-finch}}
      has: [Seed hopper final, cobalt-finch]
      lacks: [Seed hopper draft]
- name: each function returns its own code
  kind: read-back
  steps:
    - call: SUPABASE__LIST_PROJECTS
      args: {}
      save: {ref: [ref, project_ref, id]}
    - call: SUPABASE__CREATE_EDGE_FUNCTION
      args: {path: {ref: "${ref}"}, body: {slug: garnet-moth, name: Lamp, body: "Deno.serve(() => new Response('circles the lantern'))"}}
    - call: SUPABASE__CREATE_EDGE_FUNCTION
      args: {path: {ref: "${ref}"}, body: {slug: garnet-cricket, name: Hearth, body: "Deno.serve(() => new Response('sings by the stove'))"}}
    - call: SUPABASE__GET_EDGE_FUNCTION_BODY
      args: {path: {ref: "${ref}", function_slug: garnet-moth}}
      has: [circles the lantern]
      lacks: [sings by the stove]
- name: a deleted function is neither listed nor readable
  kind: delete
  steps:
    - call: SUPABASE__LIST_PROJECTS
      args: {}
      save: {ref: [ref, project_ref, id]}
    - call: SUPABASE__CREATE_EDGE_FUNCTION
      args: {path: {ref: "${ref}"}, body: {slug: onyx-walrus, name: Floe survey, body: "Deno.serve(() => new Response('ok'))"}}
    - call: SUPABASE__CREATE_EDGE_FUNCTION
      args: {path: {ref: "${ref}"}, body: {slug: onyx-narwhal, name: Tusk census, body: "Deno.serve(() => new Response('ok'))"}}
    - call: SUPABASE__DELETE_EDGE_FUNCTION
      args: {path: {ref: "${ref}", function_slug: onyx-walrus}}
    - call: SUPABASE__LIST_ALL_EDGE_FUNCTIONS
      args: {path: {ref: "${ref}"}}
      has: [Tusk census]
      lacks: [Floe survey]
    - call: SUPABASE__GET_EDGE_FUNCTION
      args: {path: {ref: "${ref}", function_slug: onyx-walrus}}
      fails: true
- name: a new project keeps its name and region
  kind: read-back
  steps:
    - call: SUPABASE__LIST_ORGANIZATIONS
      args: {}
      save: {org: [id, organization_id, slug]}
    - call: SUPABASE__CREATE_PROJECT
      args: {body: {name: basalt-otter, region: ap-northeast-2, db_pass: Invented-pass-4821, organization_id: "${org}"}}
      save: {ref: [ref, project_ref, id]}
    - call: SUPABASE__GET_PROJECT
      args: {path: {ref: "${ref}"}}
      has: [basalt-otter, ap-northeast-2]
    - call: SUPABASE__LIST_PROJECTS
      args: {}
      has: [basalt-otter]
- name: functions stay in their own project
  kind: scope
  steps:
    - call: SUPABASE__LIST_PROJECTS
      args: {}
      save: {ref: [ref, project_ref, id]}
    - call: SUPABASE__LIST_ORGANIZATIONS
      args: {}
      save: {org: [id, organization_id, slug]}
    - call: SUPABASE__CREATE_PROJECT
      args: {body: {name: saffron-newt, region: eu-west-2, db_pass: Invented-pass-4821, organization_id: "${org}"}}
      save: {other: [ref, project_ref, id]}
    - call: SUPABASE__CREATE_EDGE_FUNCTION
      args: {path: {ref: "${ref}"}, body: {slug: pond-pump, name: Pond pump alarm, body: "Deno.serve(() => new Response('ok'))"}}
    - call: SUPABASE__LIST_ALL_EDGE_FUNCTIONS
      args: {path: {ref: "${ref}"}}
      has: [Pond pump alarm]
    - call: SUPABASE__LIST_ALL_EDGE_FUNCTIONS
      args: {path: {ref: "${other}"}}
      lacks: [Pond pump alarm]
- name: a deleted project leaves the list
  kind: delete
  steps:
    - call: SUPABASE__LIST_ORGANIZATIONS
      args: {}
      save: {org: [id, organization_id, slug]}
    - call: SUPABASE__CREATE_PROJECT
      args: {body: {name: topaz-ibis, region: eu-west-2, db_pass: Invented-pass-4821, organization_id: "${org}"}}
      save: {gone: [ref, project_ref, id]}
    - call: SUPABASE__CREATE_PROJECT
      args: {body: {name: topaz-stork, region: eu-west-2, db_pass: Invented-pass-4821, organization_id: "${org}"}}
      save: {kept: [ref, project_ref, id]}
    - call: SUPABASE__DELETE_PROJECT
      args: {path: {ref: "${gone}"}}
    - call: SUPABASE__LIST_PROJECTS
      args: {}
      has: [topaz-stork]
      lacks: [topaz-ibis]
