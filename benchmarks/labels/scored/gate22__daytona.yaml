version: 1
entities: {workspace: null}
tools:
  DAYTONA__GET_WORKSPACE: get workspace
  DAYTONA__LIST_WORKSPACES: list workspace
  DAYTONA__CREATE_WORKSPACE: create workspace
  DAYTONA__DELETE_WORKSPACE: delete workspace
  DAYTONA__START_WORKSPACE: transition workspace
  DAYTONA__STOP_WORKSPACE: transition workspace
  DAYTONA__EXECUTE_COMMAND: none
