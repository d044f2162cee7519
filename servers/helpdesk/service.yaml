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
  create_customer: {function: create_customer}
  get_customer: {function: get_customer}
  list_customers: {function: list_customers}
  update_customer: {function: update_customer}
  list_agents: {function: list_agents}
  get_agent: {function: get_agent}
  create_ticket: {function: create_ticket}
  get_ticket: {function: get_ticket}
  list_tickets: {function: list_tickets}
  update_ticket: {function: update_ticket}
  delete_ticket: {function: delete_ticket}
  add_comment: {function: add_comment}
  list_comments: {function: list_comments}
  create_tag: {function: create_tag}
  list_tags: {function: list_tags}
  add_tag_to_ticket: {function: add_tag_to_ticket}
  remove_tag_from_ticket: {function: remove_tag_from_ticket}
