- name: a project is described by its id
  kind: read-back
  steps:
    - call: NEON__CREATE_PROJECT
      args: {params: {name: quartz-heron}}
      save: {project: [id, project_id]}
    - call: NEON__DESCRIBE_PROJECT
      args: {params: {projectId: "${project}"}}
      has: [quartz-heron]
- name: part of a name finds only its project
  kind: search
  steps:
    - call: NEON__CREATE_PROJECT
      args: {params: {name: cobalt-finch}}
    - call: NEON__CREATE_PROJECT
      args: {params: {name: umber-vole}}
    - call: NEON__LIST_PROJECTS
      args: {params: {search: cobalt-fin}}
      has: [cobalt-finch]
      lacks: [umber-vole]
- name: a deleted project is gone and its neighbour stays
  kind: delete
  steps:
    - call: NEON__CREATE_PROJECT
      args: {params: {name: saffron-newt}}
      save: {project: [id, project_id]}
    - call: NEON__CREATE_PROJECT
      args: {params: {name: indigo-shrew}}
    - call: NEON__DELETE_PROJECT
      args: {params: {projectId: "${project}"}}
    - call: NEON__LIST_PROJECTS
      args: {params: {limit: 400}}
      has: [indigo-shrew]
      lacks: [saffron-newt]
    - call: NEON__DESCRIBE_PROJECT
      args: {params: {projectId: "${project}"}}
      fails: true
- name: branches stay in their own project
  kind: scope
  steps:
    - call: NEON__CREATE_PROJECT
      args: {params: {name: basalt-otter}}
      save: {first: [id, project_id]}
    - call: NEON__CREATE_PROJECT
      args: {params: {name: basalt-marten}}
      save: {second: [id, project_id]}
    - call: NEON__CREATE_BRANCH
      args: {params: {projectId: "${first}", branchName: kelp-line}}
    - call: NEON__CREATE_BRANCH
      args: {params: {projectId: "${second}", branchName: pine-ladder}}
    - call: NEON__DESCRIBE_PROJECT
      args: {params: {projectId: "${first}"}}
      has: [kelp-line]
      lacks: [pine-ladder]
- name: a deleted branch cannot be described and its neighbour can
  kind: refusal
  steps:
    - call: NEON__CREATE_PROJECT
      args: {params: {name: garnet-moth}}
      save: {project: [id, project_id]}
    - call: NEON__CREATE_BRANCH
      args: {params: {projectId: "${project}", branchName: short-wick}}
      save: {gone: [id, branch_id]}
    - call: NEON__CREATE_BRANCH
      args: {params: {projectId: "${project}", branchName: long-wick}}
      save: {kept: [id, branch_id]}
    - call: NEON__DELETE_BRANCH
      args: {params: {projectId: "${project}", branchId: "${gone}"}}
    - call: NEON__DESCRIBE_BRANCH
      args: {params: {projectId: "${project}", branchId: "${kept}"}}
    - call: NEON__DESCRIBE_BRANCH
      args: {params: {projectId: "${project}", branchId: "${gone}"}}
      fails: true
- name: a table made in SQL is listed and returns its row
  kind: read-back
  steps:
    - call: NEON__CREATE_PROJECT
      args: {params: {name: onyx-walrus}}
      save: {project: [id, project_id]}
    - call: NEON__RUN_SQL
      args: {params: {projectId: "${project}", sql: "CREATE TABLE floes (label text)"}}
    - call: NEON__RUN_SQL
      args: {params: {projectId: "${project}", sql: "INSERT INTO floes (label) VALUES ('drifting north')"}}
    - call: NEON__GET_DATABASE_TABLES
      args: {params: {projectId: "${project}"}}
      has: [floes]
    - call: NEON__RUN_SQL
      args: {params: {projectId: "${project}", sql: "SELECT label FROM floes"}}
      has: [drifting north]
