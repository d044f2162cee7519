- name: a search finds only the matching project
  kind: search
  steps:
    - call: create_repository
      args: {name: quartz-heron-7391, initialize_with_readme: true}
      save: {p: [id, project_id]}
    - call: create_repository
      args: {name: umber-vole-7391, initialize_with_readme: true}
      save: {q: [id, project_id]}
    - call: search_repositories
      args: {search: quartz-heron-7391}
      has: [quartz-heron-7391, '${p}']
      lacks: [umber-vole-7391]
- name: a second write replaces the file
  kind: update
  steps:
    - call: create_repository
      args: {name: basalt-otter, initialize_with_readme: true}
      save: {p: [id, project_id]}
    - call: create_or_update_file
      args: {project_id: '${p}', file_path: notes.md, content: kelp line frayed, commit_message: save notes, branch: main}
    - call: create_or_update_file
      args: {project_id: '${p}', file_path: notes.md, content: urchin trap mended, commit_message: save notes, branch: main}
    - call: get_file_contents
      args: {project_id: '${p}', file_path: notes.md, ref: main}
      has: [urchin trap mended]
      lacks: [kelp line frayed]
- name: pushed files are read one by one
  kind: read-back
  steps:
    - call: create_repository
      args: {name: cobalt-finch, initialize_with_readme: true}
      save: {p: [id, project_id]}
    - call: push_files
      args: {project_id: '${p}', branch: main, commit_message: add rations, files: [{file_path: a.md, content: millet ration}, {file_path: b.md, content: thistle ration}]}
    - call: get_file_contents
      args: {project_id: '${p}', file_path: b.md, ref: main}
      has: [thistle ration]
      lacks: [millet ration]
- name: a change on a branch leaves main alone
  kind: scope
  steps:
    - call: create_repository
      args: {name: mossy-newt, initialize_with_readme: true}
      save: {p: [id, project_id]}
    - call: create_or_update_file
      args: {project_id: '${p}', file_path: pond.md, content: shallow ditch, commit_message: save notes, branch: main}
    - call: create_branch
      args: {project_id: '${p}', branch: dredge, ref: main}
    - call: create_or_update_file
      args: {project_id: '${p}', file_path: pond.md, content: deep millpond, commit_message: save notes, branch: dredge}
    - call: get_file_contents
      args: {project_id: '${p}', file_path: pond.md, ref: main}
      has: [shallow ditch]
      lacks: [deep millpond]
    - call: get_file_contents
      args: {project_id: '${p}', file_path: pond.md, ref: dredge}
      has: [deep millpond]
- name: a file is not found in another project
  kind: refusal
  steps:
    - call: create_repository
      args: {name: amber-lynx, initialize_with_readme: true}
      save: {p: [id, project_id]}
    - call: create_repository
      args: {name: slate-hare, initialize_with_readme: true}
      save: {q: [id, project_id]}
    - call: create_or_update_file
      args: {project_id: '${p}', file_path: range.md, content: scree slope, commit_message: save notes, branch: main}
    - call: get_file_contents
      args: {project_id: '${p}', file_path: range.md, ref: main}
      has: [scree slope]
    - call: get_file_contents
      args: {project_id: '${q}', file_path: range.md, ref: main}
      fails: true
- name: a branch cannot be made twice
  kind: refusal
  steps:
    - call: create_repository
      args: {name: ivory-tern, initialize_with_readme: true}
      save: {p: [id, project_id]}
    - call: create_branch
      args: {project_id: '${p}', branch: ferry, ref: main}
    - call: create_branch
      args: {project_id: '${p}', branch: ferry, ref: main}
      fails: true
