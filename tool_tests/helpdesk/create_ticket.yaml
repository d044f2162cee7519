version: 1
tool: create_ticket
cases:
- name: stores the ticket
  origin: blueprint
  steps:
  - {insert: agents, save: agent}
  - {insert: customers, save: customer}
  - call: create_ticket
    args:
      customer_id: ${customer.id}
      subject: early-summit-597
      description: lunar-meadow-141
      priority: low
      agent_id: ${agent.id}
    result: {}
    changes:
    - op: insert
      table: tickets
      values:
        customer_id: ${customer.id}
        subject: early-summit-597
        description: lunar-meadow-141
        priority: low
        agent_id: ${agent.id}
- name: needs only the required arguments
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - call: create_ticket
    args: {customer_id: '${customer.id}', subject: lunar-meadow-141}
    result: {}
    changes:
    - op: insert
      table: tickets
      values: {customer_id: '${customer.id}', subject: lunar-meadow-141}
- name: makes a new ticket each time
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - call: create_ticket
    args: {customer_id: '${customer.id}', subject: lunar-meadow-141}
    result: {}
    changes:
    - op: insert
      table: tickets
      values: {customer_id: '${customer.id}', subject: lunar-meadow-141}
  - {insert: customers, save: customer2}
  - call: create_ticket
    args: {customer_id: '${customer2.id}', subject: early-summit-597}
    result: {}
    changes:
    - op: insert
      table: tickets
      values: {customer_id: '${customer2.id}', subject: early-summit-597}
- name: refuses an unknown customer_id
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - call: create_ticket
    args: {customer_id: cust_4bzpbcNv6DItEb, subject: lunar-meadow-141}
    refused: true
  - call: create_ticket
    args: {customer_id: '${customer.id}', subject: lunar-meadow-141}
    result: {}
    changes:
    - op: insert
      table: tickets
      values: {customer_id: '${customer.id}', subject: lunar-meadow-141}
- name: is seen by get_ticket
  origin: blueprint
  steps:
  - {insert: customers, save: customer}
  - call: create_ticket
    args: {customer_id: '${customer.id}', subject: lunar-meadow-141}
    save: made
  - call: get_ticket
    args: {ticket_id: '${made.id}'}
    has: [{id: '${made.id}', customer_id: '${customer.id}', subject: lunar-meadow-141}]
