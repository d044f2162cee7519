version: 1
entities: {workspace: null, doc: workspace, goal: workspace, seat: workspace, space: workspace}
tools:
  CLICKUP__GET_AUTHORIZED_WORKSPACES: list workspace
  CLICKUP__DOCS_SEARCH: list doc
  CLICKUP__GOALS_GET: list goal
  CLICKUP__WORKSPACE_SEATS_GET: get seat
  CLICKUP__SPACES_GET: list space
