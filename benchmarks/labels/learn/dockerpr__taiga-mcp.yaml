version: 1
entities: {project: null, epic: project, user_story: project, task: user_story, user: null, milestone: project}
tools:
  echo: none
  taiga.projects.list: list project
  taiga.projects.get: get project
  taiga.epics.list: list epic
  taiga.epics.add_user_story: link epic
  taiga.stories.list: list user_story
  taiga.stories.create: create user_story
  taiga.stories.update: update user_story
  taiga.tasks.list: list task
  taiga.tasks.create: create task
  taiga.tasks.update: update task
  taiga.users.list: list user
  taiga.milestones.list: list milestone
