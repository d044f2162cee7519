version: 1
tool: update_ticket
cases:
- name: changes the ticket
  origin: blueprint
  steps:
  - {insert: agents, save: agent}
  - {insert: tickets, save: ticket}
  - call: update_ticket
    args:
      ticket_id: ${ticket.id}
      subject: early-summit-597
      description: lunar-meadow-141
      status: pending
      priority: low
      agent_id: ${agent.id}
    result: {id: '${ticket.id}'}
    changes:
    - op: update
      table: tickets
      values:
        id: ${ticket.id}
        subject: early-summit-597
        description: lunar-meadow-141
        priority: low
        agent_id: ${agent.id}
        status: pending
      only: [subject, description, priority, agent_id, status]
- name: keeps the fields that it is not given
  origin: blueprint
  steps:
  - {insert: agents, save: agent}
  - insert: tickets
    values: {subject: lunar-meadow-141, description: early-summit-597, status: open}
    save: ticket
  - call: update_ticket
    args: {ticket_id: '${ticket.id}', agent_id: '${agent.id}'}
    result: {id: '${ticket.id}'}
    changes:
    - op: update
      table: tickets
      values: {id: '${ticket.id}', agent_id: '${agent.id}'}
      only: [agent_id]
- name: refuses keys that fit no ticket
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {call: update_ticket, args: {ticket_id: ticket_FeKh19fWpCmxgL}, refused: true}
  - call: update_ticket
    args: {ticket_id: '${ticket.id}'}
    result: {id: '${ticket.id}'}
- name: refuses an unknown agent_id
  origin: blueprint
  steps:
  - {insert: agents, save: agent}
  - {insert: tickets, save: ticket}
  - call: update_ticket
    args: {ticket_id: '${ticket.id}', agent_id: agent_IEsWOgHNlvC8Ut}
    refused: true
  - call: update_ticket
    args: {ticket_id: '${ticket.id}', agent_id: '${agent.id}'}
    result: {id: '${ticket.id}'}
    changes:
    - op: update
      table: tickets
      values: {id: '${ticket.id}', agent_id: '${agent.id}'}
      only: [agent_id]
- name: is seen by get_ticket
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - call: update_ticket
    args: {ticket_id: '${ticket.id}', subject: lunar-meadow-141}
  - call: get_ticket
    args: {ticket_id: '${ticket.id}'}
    has: [{id: '${ticket.id}', subject: lunar-meadow-141}]
