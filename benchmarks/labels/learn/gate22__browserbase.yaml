version: 1
entities: {project: null, session: project, context: project, extension: null}
tools:
  BROWSERBASE__GET_SESSION_LOGS: none
  BROWSERBASE__GET_SESSION: get session
  BROWSERBASE__UPDATE_SESSION: update session
  BROWSERBASE__GET_SESSION_DEBUG: none
  BROWSERBASE__GET_SESSION_DOWNLOADS: none
  BROWSERBASE__CREATE_SESSION: create session
  BROWSERBASE__LIST_SESSIONS: list session
  BROWSERBASE__GET_SESSION_RECORDING: none
  BROWSERBASE__LIST_PROJECTS: list project
  BROWSERBASE__GET_PROJECT: get project
  BROWSERBASE__GET_PROJECT_USAGE: lookup
  BROWSERBASE__CREATE_CONTEXT: create context
  BROWSERBASE__GET_CONTEXT: get context
  BROWSERBASE__UPDATE_CONTEXT: update context
  BROWSERBASE__GET_EXTENSION: get extension
  BROWSERBASE__DELETE_EXTENSION: delete extension
