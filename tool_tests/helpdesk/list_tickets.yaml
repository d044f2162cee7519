version: 1
tool: list_tickets
cases:
- name: lists the tickets
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {call: list_tickets, has: [{id: '${ticket.id}'}], changes: []}
- name: searches by search
  origin: blueprint
  steps:
  - {insert: tickets, values: {subject: axolotl}, save: ticket}
  - {insert: tickets, values: {subject: narwhal}, save: ticket2}
  - call: list_tickets
    args: {search: narwhal}
    has: [{id: '${ticket2.id}'}]
    lacks: [{id: '${ticket.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: tickets, values: {status: pending}, save: ticket}
  - {insert: tickets, values: {status: open}, save: ticket2}
  - call: list_tickets
    args: {status: open}
    has: [{id: '${ticket2.id}'}]
    lacks: [{id: '${ticket.id}'}]
- name: filters by priority
  origin: blueprint
  steps:
  - {insert: tickets, values: {priority: normal}, save: ticket}
  - {insert: tickets, values: {priority: low}, save: ticket2}
  - call: list_tickets
    args: {priority: low}
    has: [{id: '${ticket2.id}'}]
    lacks: [{id: '${ticket.id}'}]
- name: filters by customer_id
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - {insert: customers, save: customer2}
  - {insert: tickets, values: {customer_id: '${customer2.id}'}, save: ticket}
  - {insert: tickets, values: {customer_id: '${customer.id}'}, save: ticket2}
  - call: list_tickets
    args: {customer_id: '${customer.id}'}
    has: [{id: '${ticket2.id}'}]
    lacks: [{id: '${ticket.id}'}]
- name: filters by agent_id
  origin: blueprint
  steps:
  - {insert: agents, save: agent}
  - {insert: agents, save: agent2}
  - {insert: tickets, values: {agent_id: '${agent2.id}'}, save: ticket}
  - {insert: tickets, values: {agent_id: '${agent.id}'}, save: ticket2}
  - call: list_tickets
    args: {agent_id: '${agent.id}'}
    has: [{id: '${ticket2.id}'}]
    lacks: [{id: '${ticket.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {insert: tickets, save: ticket2}
  - call: list_tickets
    args: {limit: 1}
    result: {tickets: [{id: '${ticket2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {insert: tickets, save: ticket2}
  - call: list_tickets
    args: {limit: 1}
    save: start
    has: [{id: '${ticket2.id}'}]
  - call: list_tickets
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${ticket.id}'}]
    lacks: [{id: '${ticket2.id}'}]
- name: refuses an unknown customer_id
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - {insert: customers, save: customer2}
  - {insert: tickets, values: {customer_id: '${customer.id}'}, save: ticket}
  - {call: list_tickets, args: {customer_id: cust_7gZbp7JMbuRyrh}, refused: true}
  - call: list_tickets
    args: {customer_id: '${customer.id}'}
    has: [{id: '${ticket.id}'}]
