- name: a project is found by its id and by its name
  kind: read-back
  steps:
    - call: VERCEL__CREATE_PROJECT
      args: {body: {name: quartz-heron, framework: astro, rootDirectory: apps/reedbed}}
      save: {project: [id, project_id]}
    - call: VERCEL__FIND_PROJECT_BY_ID_OR_NAME
      args: {path: {idOrName: "${project}"}}
      has: [quartz-heron, apps/reedbed]
    - call: VERCEL__FIND_PROJECT_BY_ID_OR_NAME
      args: {path: {idOrName: quartz-heron}}
      has: ["${project}", apps/reedbed]
- name: a new build command leaves the other settings alone
  kind: update
  steps:
    - call: VERCEL__CREATE_PROJECT
      args: {body: {name: basalt-otter, rootDirectory: apps/kelp}}
      save: {project: [id, project_id]}
    - call: VERCEL__UPDATE_PROJECT
      args: {path: {idOrName: "${project}"}, body: {buildCommand: make urchins}}
    - call: VERCEL__UPDATE_PROJECT
      args: {path: {idOrName: "${project}"}, body: {buildCommand: make mussels}}
    - call: VERCEL__FIND_PROJECT_BY_ID_OR_NAME
      args: {path: {idOrName: "${project}"}}
      has: [basalt-otter, apps/kelp, make mussels]
      lacks: [make urchins]
- name: a name search leaves out other projects
  kind: search
  steps:
    - call: VERCEL__CREATE_PROJECT
      args: {body: {name: cobalt-finch}}
    - call: VERCEL__CREATE_PROJECT
      args: {body: {name: umber-vole}}
    - call: VERCEL__LIST_PROJECTS
      args: {query: {search: cobalt}}
      has: [cobalt-finch]
      lacks: [umber-vole]
- name: a deleted project cannot be read and its neighbour can
  kind: delete
  steps:
    - call: VERCEL__CREATE_PROJECT
      args: {body: {name: saffron-newt}}
      save: {project: [id, project_id]}
    - call: VERCEL__CREATE_PROJECT
      args: {body: {name: indigo-shrew}}
      save: {kept: [id, project_id]}
    - call: VERCEL__DELETE_PROJECT
      args: {path: {idOrName: "${project}"}}
    - call: VERCEL__FIND_PROJECT_BY_ID_OR_NAME
      args: {path: {idOrName: "${project}"}}
      fails: true
    - call: VERCEL__FIND_PROJECT_BY_ID_OR_NAME
      args: {path: {idOrName: "${kept}"}}
      has: [indigo-shrew]
- name: variables stay in their own project
  kind: scope
  steps:
    - call: VERCEL__CREATE_PROJECT
      args: {body: {name: garnet-moth}}
      save: {project: [id, project_id]}
    - call: VERCEL__CREATE_PROJECT
      args: {body: {name: jasper-cricket}}
      save: {other: [id, project_id]}
    - call: VERCEL__CREATE_ENVIRONMENT_VARIABLES
      args: {path: {idOrName: "${project}"}, body: {key: WICK_LENGTH, value: stubby, type: plain, target: [production]}}
    - call: VERCEL__CREATE_ENVIRONMENT_VARIABLES
      args: {path: {idOrName: "${other}"}, body: {key: CHIRP_PITCH, value: shrill, type: plain, target: [production]}}
    - call: VERCEL__RETRIEVE_ENVIRONMENT_VARIABLES
      args: {path: {idOrName: "${project}"}}
      has: [WICK_LENGTH]
      lacks: [CHIRP_PITCH]
    - call: VERCEL__RETRIEVE_ENVIRONMENT_VARIABLES
      args: {path: {idOrName: "${other}"}}
      has: [CHIRP_PITCH]
      lacks: [WICK_LENGTH]
- name: an edited variable keeps its key
  kind: update
  steps:
    - call: VERCEL__CREATE_PROJECT
      args: {body: {name: onyx-walrus}}
      save: {project: [id, project_id]}
    - call: VERCEL__CREATE_ENVIRONMENT_VARIABLES
      args: {path: {idOrName: "${project}"}, body: {key: FLOE_STATE, value: drifting-north, type: plain, target: [preview]}}
      save: {variable: [id, env_id, environment_variable_id]}
    - call: VERCEL__EDIT_ENVIRONMENT_VARIABLE
      args: {path: {idOrName: "${project}", id: "${variable}"}, body: {value: grounded-south}}
    - call: VERCEL__RETRIEVE_DECRYPTED_ENVIRONMENT_VARIABLE
      args: {path: {idOrName: "${project}", id: "${variable}"}}
      has: [FLOE_STATE, grounded-south]
      lacks: [drifting-north]
- name: domains are added to a project and removed by name
  kind: link
  steps:
    - call: VERCEL__CREATE_PROJECT
      args: {body: {name: topaz-ibis}}
      save: {project: [id, project_id]}
    - call: VERCEL__ADD_DOMAIN_TO_PROJECT
      args: {path: {idOrName: "${project}"}, body: {name: pylon-nest-4417.vercel.app}}
    - call: VERCEL__ADD_DOMAIN_TO_PROJECT
      args: {path: {idOrName: "${project}"}, body: {name: marsh-roost-4417.vercel.app}}
    - call: VERCEL__RETRIEVE_PROJECT_DOMAINS
      args: {path: {idOrName: "${project}"}}
      has: [pylon-nest-4417, marsh-roost-4417]
    - call: VERCEL__REMOVE_DOMAIN_FROM_PROJECT
      args: {path: {idOrName: "${project}", domain: pylon-nest-4417.vercel.app}}
    - call: VERCEL__RETRIEVE_PROJECT_DOMAINS
      args: {path: {idOrName: "${project}"}}
      has: [marsh-roost-4417]
      lacks: [pylon-nest-4417]
