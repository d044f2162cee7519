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
      role: {values: [agent, lead], default: agent}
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
      status: {values: [active, suspended], default: active}
      created_at: {stamp: created}
  entitlements:
    noun: entitlement
    parent: organization_id
    rows: 0
    columns:
      id: {generate: 'ent_{n}'}
      organization_id: {refers: organizations, shows: organization, required: true}
      subscription_id: {required: true}
      tier: {values: [basic, standard, premium], default: basic}
      status: {values: [active, ended], default: active}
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
      category: {values: [question, bug, outage, billing], default: question}
      priority: {values: [low, normal, high, urgent], default: normal}
      status: {values: [new, open, pending, solved, closed], default: new}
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
  list_agents:
    op: list
    table: agents
    params: {role: filter role, limit: limit, cursor: cursor}
  search_organizations:
    op: list
    table: organizations
    params: {query: search, limit: limit, cursor: cursor}
  get_organization:
    op: get
    table: organizations
    params: {organization_id: key id}
    embed: [entitlements, requesters]
  create_organization:
    op: create
    table: organizations
    params: {name: set name, domain: set domain}
  search_requesters:
    op: list
    table: requesters
    params:
      query: search
      organization_id: filter organization_id
      status: filter status
      limit: limit
      cursor: cursor
  create_requester:
    op: create
    table: requesters
    params: {organization_id: set organization_id, name: set name, email: set email}
  suspend_requester:
    op: update
    table: requesters
    params: {requester_id: key id}
    requires:
      status: [active]
    sets: {status: suspended}
  restore_requester:
    op: update
    table: requesters
    params: {requester_id: key id}
    requires:
      status: [suspended]
    sets: {status: active}
  list_entitlements:
    op: list
    table: entitlements
    params:
      organization_id: filter organization_id
      subscription_id: filter subscription_id
      tier: filter tier
      status: filter status
      limit: limit
      cursor: cursor
  grant_entitlement:
    op: create
    table: entitlements
    params: {organization_id: set organization_id, subscription_id: set subscription_id, tier: set tier}
  change_entitlement_tier:
    op: update
    table: entitlements
    params: {entitlement_id: key id, tier: set tier}
    requires:
      status: [active]
  end_entitlement:
    op: update
    table: entitlements
    params: {entitlement_id: key id, reason: set end_reason}
    requires:
      status: [active]
    sets: {status: ended, ended_at: $now, end_reason: other}
  search_tickets:
    op: list
    table: tickets
    params:
      query: search
      organization_id: filter organization_id
      requester_id: filter requester_id
      assignee_id: filter assignee_id
      status: filter status
      priority: filter priority
      category: filter category
      escalated: filter escalated
      sort: sort
      limit: limit
      cursor: cursor
  get_ticket:
    op: get
    table: tickets
    params: {ticket_id: key id}
    embed: [comments]
  create_ticket:
    op: create
    table: tickets
    params:
      requester_id: set requester_id
      subject: set subject
      description: set description
      category: set category
      priority: set priority
  update_ticket:
    op: update
    table: tickets
    params:
      ticket_id: key id
      assignee_id: set assignee_id
      subject: set subject
      category: set category
      priority: set priority
    forbids:
      status: [closed]
  set_ticket_status:
    op: update
    table: tickets
    params: {ticket_id: key id, status: set status}
    forbids:
      status: [closed]
  escalate_ticket:
    op: update
    table: tickets
    params: {ticket_id: key id, reason: ignore}
    sets: {escalated: true}
    forbids:
      status: [solved, closed]
  add_comment:
    op: create
    table: comments
    params: {ticket_id: set ticket_id, body: set body, internal: set internal}
