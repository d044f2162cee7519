version: 1
entities: {project: null, task: null}
tools:
  setWorkspace: none
  initProject: create project
  addTask: create task
  addSubtask: create task
  listTasks: list task
  updateStatus: update task
  getNextTask: get task
  updateTask: update task
  removeTask: delete task
  getContext: get task
  generateTaskFiles: none
  parsePrd: none
  expandTask: none
  reviseTasks: none
  generateTaskTable: none
