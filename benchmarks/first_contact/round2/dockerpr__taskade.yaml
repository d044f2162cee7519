- name: a new project is read by id and listed in its folder
  kind: read-back
  steps:
    - call: workspacesGet
      save: {workspace: [id, workspace_id]}
    - call: workspaceFoldersGet
      args: {workspaceId: "${workspace}"}
      save: {folder: [id, folder_id]}
    - call: projectCreate
      args: {folderId: "${folder}", contentType: text/markdown, content: "# Quartz Heron survey"}
      save: {project: [id, project_id]}
    - call: folderProjectsGet
      args: {folderId: "${folder}"}
      has: [Quartz Heron survey, "${project}"]
    - call: projectGet
      args: {projectId: "${project}"}
      has: [Quartz Heron survey]
- name: a reworded task loses its old text
  kind: update
  steps:
    - call: workspacesGet
      save: {workspace: [id, workspace_id]}
    - call: workspaceCreateProject
      args: {workspaceId: "${workspace}", contentType: text/markdown, content: "# Basalt Otter"}
      save: {project: [id, project_id]}
    - call: taskCreate
      args: {projectId: "${project}", contentType: text/markdown, content: Mend the kelp line, placement: beforeend}
      save: {task: [id, task_id]}
    - call: taskPut
      args: {projectId: "${project}", taskId: "${task}", contentType: text/plain, content: Replace the kelp buoy}
    - call: taskGet
      args: {projectId: "${project}", taskId: "${task}"}
      has: [Replace the kelp buoy]
      lacks: [Mend the kelp line]
- name: tasks stay in their own project
  kind: scope
  steps:
    - call: workspacesGet
      save: {workspace: [id, workspace_id]}
    - call: workspaceCreateProject
      args: {workspaceId: "${workspace}", contentType: text/markdown, content: "# Cobalt Finch"}
      save: {first: [id, project_id]}
    - call: workspaceCreateProject
      args: {workspaceId: "${workspace}", contentType: text/markdown, content: "# Umber Vole"}
      save: {second: [id, project_id]}
    - call: taskCreate
      args: {projectId: "${first}", contentType: text/markdown, content: Sort the tamarind, placement: beforeend}
    - call: taskCreate
      args: {projectId: "${second}", contentType: text/markdown, content: Dredge the culvert, placement: beforeend}
    - call: projectTasksGet
      args: {projectId: "${first}"}
      has: [Sort the tamarind]
      lacks: [Dredge the culvert]
    - call: projectTasksGet
      args: {projectId: "${second}"}
      has: [Dredge the culvert]
      lacks: [Sort the tamarind]
- name: a deleted task is gone and its neighbour stays
  kind: delete
  steps:
    - call: workspacesGet
      save: {workspace: [id, workspace_id]}
    - call: workspaceCreateProject
      args: {workspaceId: "${workspace}", contentType: text/markdown, content: "# Saffron Newt"}
      save: {project: [id, project_id]}
    - call: taskCreate
      args: {projectId: "${project}", contentType: text/markdown, content: Skim the pond, placement: beforeend}
      save: {task: [id, task_id]}
    - call: taskCreate
      args: {projectId: "${project}", contentType: text/markdown, content: Rake the bank, placement: beforeend}
    - call: taskDelete
      args: {projectId: "${project}", taskId: "${task}"}
    - call: projectTasksGet
      args: {projectId: "${project}"}
      has: [Rake the bank]
      lacks: [Skim the pond]
- name: a second note replaces the first and removing it spares the task
  kind: link
  steps:
    - call: workspacesGet
      save: {workspace: [id, workspace_id]}
    - call: workspaceCreateProject
      args: {workspaceId: "${workspace}", contentType: text/markdown, content: "# Garnet Moth"}
      save: {project: [id, project_id]}
    - call: taskCreate
      args: {projectId: "${project}", contentType: text/markdown, content: Trim the wicks, placement: beforeend}
      save: {task: [id, task_id]}
    - call: taskNotePut
      args: {projectId: "${project}", taskId: "${task}", type: text/plain, value: bring brass scissors}
    - call: taskNoteGet
      args: {projectId: "${project}", taskId: "${task}"}
      has: [bring brass scissors]
    - call: taskNotePut
      args: {projectId: "${project}", taskId: "${task}", type: text/plain, value: bring the pewter snuffer}
    - call: taskNoteGet
      args: {projectId: "${project}", taskId: "${task}"}
      has: [bring the pewter snuffer]
      lacks: [brass scissors]
    - call: taskNoteDelete
      args: {projectId: "${project}", taskId: "${task}"}
    - call: taskGet
      args: {projectId: "${project}", taskId: "${task}"}
      has: [Trim the wicks]
      lacks: [pewter snuffer]
- name: a copied project carries the tasks of its original
  kind: read-back
  steps:
    - call: workspacesGet
      save: {workspace: [id, workspace_id]}
    - call: workspaceFoldersGet
      args: {workspaceId: "${workspace}"}
      save: {folder: [id, folder_id]}
    - call: projectCreate
      args: {folderId: "${folder}", contentType: text/markdown, content: "# Onyx Walrus"}
      save: {project: [id, project_id]}
    - call: taskCreate
      args: {projectId: "${project}", contentType: text/markdown, content: Measure the floe, placement: beforeend}
    - call: projectCopy
      args: {projectId: "${project}", folderId: "${folder}", projectTitle: Onyx Narwhal}
      save: {copy: [id, project_id]}
    - call: taskCreate
      args: {projectId: "${project}", contentType: text/markdown, content: Sound the fjord, placement: beforeend}
    - call: projectTasksGet
      args: {projectId: "${copy}"}
      has: [Measure the floe]
      lacks: [Sound the fjord]
