version: 1
tables:
  customers:
    noun: customer
    title: name
    columns:
      id: {generate: 'cust_{alnum:14}'}
      name: {required: true}
      email: {format: email, required: true}
      company: {}
      plan: {values: [free, standard, premium]}
      created_at: {stamp: created}
      updated_at: {stamp: updated}
  tickets:
    noun: ticket
    title: subject
    parent: customer_id
    columns:
      id: {generate: 'ticket_{alnum:14}'}
      customer_id: {refers: customers, shows: customer, required: true}
      subject: {required: true}
      description: {}
      priority: {default: normal, values: [low, normal, high, urgent]}
      agent_id: {refers: agents, shows: agent, default: me}
      status: {default: open, values: [open, pending, solved]}
      tag_ids: {type: list, refers: tags, shows: tags}
      created_at: {stamp: created}
      updated_at: {stamp: updated}
  agents:
    noun: agent
    title: name
    aliases: [me]
    columns:
      id: {generate: 'agent_{alnum:14}'}
      name: {required: true}
      email: {required: true}
      role: {values: [agent, lead, admin], required: true}
      created_at: {stamp: created}
  tags:
    noun: tag
    title: name
    columns:
      id: {generate: 'tag_{alnum:14}'}
      name: {required: true}
      color: {values: [gray, red, yellow, green, blue]}
      created_at: {stamp: created}
  comments:
    noun: comment
    title: body
    parent: ticket_id
    columns:
      id: {generate: 'comment_{alnum:14}'}
      ticket_id: {refers: tickets, shows: ticket, required: true}
      body: {required: true}
      internal: {type: boolean, default: false}
      created_at: {stamp: created}
tools:
  create_customer:
    op: create
    table: customers
    confidence: 0.99
    params: {name: set name, email: set email, company: set company, plan: set plan}
  get_customer:
    op: get
    table: customers
    confidence: 0.99
    params: {customer_id: key id}
  list_customers:
    op: list
    table: customers
    confidence: 0.99
    params: {search: search, plan: filter plan, limit: limit, cursor: cursor}
  update_customer:
    op: update
    table: customers
    confidence: 0.99
    params:
      customer_id: key id
      name: set name
      email: set email
      company: set company
      plan: set plan
  list_agents:
    op: list
    table: agents
    confidence: 0.98
    params: {role: filter role, limit: limit, cursor: cursor}
  get_agent: {op: get, table: agents, confidence: 0.98, params: {agent_id: key id}}
  create_ticket:
    op: create
    table: tickets
    params:
      customer_id: set customer_id
      subject: set subject
      description: set description
      priority: set priority
      agent_id: set agent_id
  get_ticket: {op: get, table: tickets, confidence: 0.99, params: {ticket_id: key id}}
  list_tickets:
    op: list
    table: tickets
    params:
      search: search
      status: filter status
      priority: filter priority
      customer_id: filter customer_id
      agent_id: filter agent_id
      limit: limit
      cursor: cursor
  update_ticket:
    op: update
    table: tickets
    params:
      ticket_id: key id
      subject: set subject
      description: set description
      status: set status
      priority: set priority
      agent_id: set agent_id
  delete_ticket:
    op: delete
    table: tickets
    confidence: 0.99
    params: {ticket_id: key id}
  add_comment:
    op: create
    table: comments
    confidence: 0.99
    params: {ticket_id: set ticket_id, body: set body, internal: set internal}
  list_comments:
    op: list
    table: comments
    confidence: 0.99
    params: {ticket_id: filter ticket_id, limit: limit, cursor: cursor}
  create_tag:
    op: create
    table: tags
    confidence: 0.99
    params: {name: set name, color: set color}
  list_tags:
    op: list
    table: tags
    confidence: 0.99
    params: {limit: limit, cursor: cursor}
  add_tag_to_ticket:
    op: update
    table: tickets
    confidence: 0.99
    params: {ticket_id: key id, tag_id: add tag_ids}
  remove_tag_from_ticket:
    op: update
    table: tickets
    confidence: 0.99
    params: {ticket_id: key id, tag_id: remove tag_ids}
