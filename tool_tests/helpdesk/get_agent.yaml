version: 1
tool: get_agent
cases:
- name: gives the agent
  origin: blueprint
  steps:
  - {insert: agents, save: agent}
  - call: get_agent
    args: {agent_id: '${agent.id}'}
    result: {id: '${agent.id}'}
    changes: []
- name: refuses keys that fit no agent
  origin: blueprint
  steps:
  - {insert: agents, save: agent}
  - {call: get_agent, args: {agent_id: agent_UdxJ3bSDbVoqOF}, refused: true}
  - call: get_agent
    args: {agent_id: '${agent.id}'}
    result: {id: '${agent.id}'}
    changes: []
