version: 1
tool: list_agents
cases:
- name: lists the agents
  origin: blueprint
  steps:
  - {insert: agents, save: agent}
  - {call: list_agents, has: [{id: '${agent.id}'}], changes: []}
- name: filters by role
  origin: blueprint
  steps:
  - {insert: agents, values: {role: lead}, save: agent}
  - {insert: agents, values: {role: agent}, save: agent2}
  - call: list_agents
    args: {role: agent}
    has: [{id: '${agent2.id}'}]
    lacks: [{id: '${agent.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: agents, save: agent}
  - {insert: agents, save: agent2}
  - call: list_agents
    args: {limit: 1}
    result: {agents: [{id: '${agent2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: agents, save: agent}
  - {insert: agents, save: agent2}
  - call: list_agents
    args: {limit: 1}
    save: start
    has: [{id: '${agent2.id}'}]
  - call: list_agents
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${agent.id}'}]
    lacks: [{id: '${agent2.id}'}]
