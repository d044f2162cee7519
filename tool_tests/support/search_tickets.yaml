version: 1
tool: search_tickets
cases:
- name: lists the tickets
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {call: search_tickets, has: [{id: '${ticket.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: tickets, values: {subject: axolotl}, save: ticket}
  - {insert: tickets, values: {subject: narwhal}, save: ticket2}
  - call: search_tickets
    args: {query: narwhal}
    has: [{id: '${ticket2.id}'}]
    lacks: [{id: '${ticket.id}'}]
- name: filters by organization_id
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - {insert: organizations, save: company2}
  - {insert: tickets, values: {organization_id: '${company2.id}'}, save: ticket}
  - {insert: tickets, values: {organization_id: '${company.id}'}, save: ticket2}
  - call: search_tickets
    args: {organization_id: '${company.id}'}
    has: [{id: '${ticket2.id}'}]
    lacks: [{id: '${ticket.id}'}]
- name: filters by requester_id
  origin: blueprint
  steps:
  - {insert: requesters, save: contact}
  - {insert: requesters, save: contact2}
  - {insert: tickets, values: {requester_id: '${contact2.id}'}, save: ticket}
  - {insert: tickets, values: {requester_id: '${contact.id}'}, save: ticket2}
  - call: search_tickets
    args: {requester_id: '${contact.id}'}
    has: [{id: '${ticket2.id}'}]
    lacks: [{id: '${ticket.id}'}]
- name: filters by assignee_id
  origin: blueprint
  steps:
  - {insert: agents, save: agent}
  - {insert: agents, save: agent2}
  - {insert: tickets, values: {assignee_id: '${agent2.id}'}, save: ticket}
  - {insert: tickets, values: {assignee_id: '${agent.id}'}, save: ticket2}
  - call: search_tickets
    args: {assignee_id: '${agent.id}'}
    has: [{id: '${ticket2.id}'}]
    lacks: [{id: '${ticket.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: tickets, values: {status: open}, save: ticket}
  - {insert: tickets, values: {status: new}, save: ticket2}
  - call: search_tickets
    args: {status: new}
    has: [{id: '${ticket2.id}'}]
    lacks: [{id: '${ticket.id}'}]
- name: filters by priority
  origin: blueprint
  steps:
  - {insert: tickets, values: {priority: normal}, save: ticket}
  - {insert: tickets, values: {priority: low}, save: ticket2}
  - call: search_tickets
    args: {priority: low}
    has: [{id: '${ticket2.id}'}]
    lacks: [{id: '${ticket.id}'}]
- name: filters by category
  origin: blueprint
  steps:
  - {insert: tickets, values: {category: bug}, save: ticket}
  - {insert: tickets, values: {category: question}, save: ticket2}
  - call: search_tickets
    args: {category: question}
    has: [{id: '${ticket2.id}'}]
    lacks: [{id: '${ticket.id}'}]
- name: filters by escalated
  origin: blueprint
  steps:
  - {insert: tickets, values: {escalated: false}, save: ticket}
  - {insert: tickets, values: {escalated: true}, save: ticket2}
  - call: search_tickets
    args: {escalated: true}
    has: [{id: '${ticket2.id}'}]
    lacks: [{id: '${ticket.id}'}]
- name: sorts by sort
  origin: blueprint
  steps:
  - insert: tickets
    values: {reply_due_at: '1989-01-01T00:00:00Z'}
    save: ticket
  - insert: tickets
    values: {reply_due_at: '1990-01-01T00:00:00Z'}
    save: ticket2
  - {call: search_tickets, args: {sort: reply_due_at}, save: page}
  - select: tickets
    values: {id: '${page.tickets.0.id}'}
    result: {id: '${ticket.id}'}
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {insert: tickets, save: ticket2}
  - call: search_tickets
    args: {limit: 1}
    result: {tickets: [{id: '${ticket2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {insert: tickets, save: ticket2}
  - call: search_tickets
    args: {limit: 1}
    save: start
    has: [{id: '${ticket2.id}'}]
  - call: search_tickets
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${ticket.id}'}]
    lacks: [{id: '${ticket2.id}'}]
- name: refuses an unknown organization_id
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - {insert: organizations, save: company2}
  - {insert: tickets, values: {organization_id: '${company.id}'}, save: ticket}
  - {call: search_tickets, args: {organization_id: org_7000003}, refused: true}
  - call: search_tickets
    args: {organization_id: '${company.id}'}
    has: [{id: '${ticket.id}'}]
