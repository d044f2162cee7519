version: 1
entities: {workflow: null, agent: null}
tools:
  create_streaming_workflow: create workflow
  start_streaming_chat: none
  create_agent: create agent
  execute_workflow: none
