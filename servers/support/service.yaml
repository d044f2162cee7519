version: 1
tables:
  agents:
    noun: agent
    title: name
    lookup: [email]
    aliases: [me]
    rows: 7
    columns:
      id: {generate: 'agent_{n}'}
      name: {required: true}
      email: {format: email, required: true}
      role: {default: agent, values: [agent, lead]}
  organizations:
    noun: company
    title: name
    lookup: [domain]
    unique: [[domain]]
    rows: 60
    columns:
      id: {generate: 'org_{n}'}
      name: {required: true}
      domain: {required: true}
      created_at: {stamp: created}
  requesters:
    noun: contact
    title: name
    parent: organization_id
    lookup: [email]
    unique: [[email]]
    rows: 0
    columns:
      id: {generate: 'req_{n}'}
      organization_id: {refers: organizations, shows: organization, required: true}
      name: {required: true}
      email: {format: email, required: true}
      status: {default: active, values: [active, suspended]}
      created_at: {stamp: created}
  entitlements:
    noun: entitlement
    parent: organization_id
    rows: 0
    columns:
      id: {generate: 'ent_{n}'}
      organization_id: {refers: organizations, shows: organization, required: true}
      subscription_id: {required: true}
      tier: {default: basic, values: [basic, standard, premium]}
      status: {default: active, values: [active, ended]}
      end_reason: {values: [refunded, canceled, other]}
      ended_at: {format: date-time}
      created_at: {stamp: created}
  tickets:
    noun: ticket
    title: subject
    parent: organization_id
    rows: 0
    columns:
      id: {generate: 'tkt_{n}'}
      organization_id: {refers: organizations, shows: organization, required: true}
      requester_id: {refers: requesters, shows: requester, required: true}
      subject: {required: true}
      description: {}
      category: {default: question, values: [question, bug, outage, billing]}
      priority: {default: normal, values: [low, normal, high, urgent]}
      status: {default: new, values: [new, open, pending, solved, closed]}
      assignee_id: {refers: agents, shows: assignee}
      escalated: {type: boolean, default: false}
      reply_due_at: {format: date-time}
      first_replied_at: {format: date-time}
      solved_at: {format: date-time}
      created_at: {stamp: created}
      updated_at: {stamp: updated}
  comments:
    noun: comment
    title: body
    parent: ticket_id
    rows: 0
    columns:
      id: {generate: 'cmt_{n}'}
      ticket_id: {refers: tickets, required: true}
      author_id: {refers: agents, shows: author, default: me}
      body: {required: true}
      internal: {type: boolean, default: false}
      created_at: {stamp: created}
tools:
  list_agents: {function: list_agents}
  search_organizations: {function: search_organizations}
  get_organization: {function: get_organization}
  create_organization: {function: create_organization}
  search_requesters: {function: search_requesters}
  create_requester: {function: create_requester}
  suspend_requester: {function: suspend_requester}
  restore_requester: {function: restore_requester}
  list_entitlements: {function: list_entitlements}
  grant_entitlement: {function: grant_entitlement}
  change_entitlement_tier: {function: change_entitlement_tier}
  end_entitlement: {function: end_entitlement}
  search_tickets: {function: search_tickets}
  get_ticket: {function: get_ticket}
  create_ticket: {function: create_ticket}
  update_ticket: {function: update_ticket}
  set_ticket_status: {function: set_ticket_status}
  escalate_ticket: {function: escalate_ticket}
  add_comment: {function: add_comment}
