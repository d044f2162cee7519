tracker:
  comments:
    noun: comment
    parent: issueId
    columns:
      id: {generate: "{uuid}"}
      issueId: {refers: issues, required: true}
      projectId: {refers: projects}
      body: {required: true}
      authorId: {refers: users, required: true}
      parentId: {refers: comments}
      createdAt: {stamp: created}
      updatedAt: {stamp: updated}
  issues:
    noun: issue
    title: title
    parent: projectId
    lookup: [identifier, number]
    columns:
      id: {generate: "{uuid}"}
      identifier: {generate: "{projectId.key}-{seq}"}
      number: {type: integer, generate: "{seq}"}
      projectId: {refers: projects, required: true}
      project_name: {}
      sprintId: {type: integer, refers: sprints}
      title: {required: true}
      description: {}
      state: {values: [backlog, open, done, canceled], default: open}
      priority: {type: integer, shape: {type: integer, minimum: 0, maximum: 3}}
      assigneeId: {refers: users}
      labelIds: {type: list, refers: labels}
      parentId: {refers: issues}
      startDate: {}
      dueDate: {}
      completedAt: {}
      archived: {type: boolean, default: false}
      workspace_id: {}
      syncToken: {}
      conferenceDataMode: {}
      metadata: {type: json}
      extra_fields: {type: json}
      createdAt: {stamp: created}
      updatedAt: {stamp: updated}
  projects:
    noun: project
    title: name
    lookup: [name, key]
    columns:
      id: {generate: "prj_{alnum:10}"}
      name: {required: true}
      key: {generate: "{name|initials}"}
      summary: {}
      leadId: {refers: users}
      pinnedIssueId: {refers: issues}
      workspace_id: {}
      targetDate: {}
      createdAt: {stamp: created}
  sprints:
    noun: sprint
    title: name
    parent: projectId
    columns:
      id: {type: integer, generate: "{n}"}
      projectId: {refers: projects, required: true}
      name: {}
      goal: {}
      start_date: {}
      end_date: {}
      createdAt: {stamp: created}
  labels:
    noun: issue label
    key: name
    title: name
    columns: {name: {}, color: {}, description: {}}
  users:
    noun: user
    title: name
    lookup: [email, username]
    aliases: [me]
    columns:
      id: {generate: "U{upper:8}"}
      name: {}
      firstName: {}
      last_name: {}
      username: {}
      email: {}
      title: {}
      phone: {}
      avatarUrl: {}
      is_admin: {type: boolean}
      active: {type: boolean, default: true}
      manager_id: {refers: users}
      createdAt: {stamp: created}
  memberships:
    noun: project membership
    parent: project_id
    unique: [[project_id, user_id]]
    columns:
      id: {type: integer, generate: "{n}"}
      project_id: {refers: projects, required: true}
      user_id: {refers: users, required: true}
      role: {}

billing:
  companies:
    noun: account
    title: name
    columns: {id: {generate: "{n+5000}"}, name: {}, website: {}, industry: {}, numberofemployees: {type: integer}, city: {}, state: {}, zip: {}}
  customers:
    noun: customer
    title: name
    columns:
      id: {generate: "cus_{alnum:14}"}
      company_id: {refers: companies}
      name: {}
      email: {}
      description: {}
      address: {type: json}
      created: {type: integer, stamp: created}
  products:
    noun: product
    title: name
    unique: [[sku]]
    columns: {id: {generate: "prod_{alnum:14}"}, name: {}, description: {}, sku: {}, price: {type: number}, category: {}, images: {type: list}, tags: {type: list}}
  invoices:
    noun: invoice
    parent: customer
    columns:
      id: {generate: "in_{alnum:14}"}
      customer: {refers: customers, required: true}
      customer_email: {}
      invoiceNumber: {}
      description: {}
      status: {values: [draft, open, paid, void]}
      currency: {}
      subtotal: {type: integer}
      tax: {type: integer}
      total: {type: integer}
      amount_due: {type: integer}
      due_date: {type: integer}
      paid_at: {}
      lineItems:
        type: list
        shape: {type: array, items: {type: object, required: [description, quantity], properties: {description: {type: string}, quantity: {type: integer}, unitAmount: {type: number}, taxType: {type: string}}}}
      created: {type: integer, stamp: created}
  payments:
    noun: payment intent
    columns:
      id: {generate: "pi_{alnum:14}"}
      invoice: {refers: invoices, required: true}
      customer: {refers: customers}
      amount: {type: integer}
      description: {}
      status: {default: SUCCEEDED}
      created: {type: integer, stamp: created}

office:
  calendars:
    noun: calendar
    title: summary
    aliases: [primary]
    columns: {id: {}, summary: {}, description: {}, timeZone: {}, primary: {type: boolean}}
  events:
    noun: event
    title: summary
    parent: calendarId
    columns:
      id: {generate: "{lower:20}"}
      calendarId: {refers: calendars, default: primary}
      summary: {}
      description: {}
      location: {}
      start: &moment {type: json, shape: {type: object, properties: {date: {type: string}, dateTime: {type: string}, timeZone: {type: string}}}}
      end: *moment
      attendees:
        type: list
        shape: {type: array, items: {type: object, required: [email], properties: {email: {type: string}, displayName: {type: string}, optional: {type: boolean}}}}
      organizer: {}
      status: {}
      sendUpdates: {values: [all, none]}
      guestsCanModify: {type: boolean}
      created: {stamp: created}
  messages:
    noun: message
    title: subject
    columns: {id: {generate: "{hex:16}"}, from: {}, to: {type: list}, cc: {type: list}, subject: {}, body: {}, html_body: {}, date: {}, threadId: {}, starred: {type: boolean}, trashed: {type: boolean}}
  channels:
    noun: channel
    title: name
    lookup: [name]
    columns: {id: {generate: "C{upper:8}"}, name: {}, topic: {}, is_private: {type: boolean}, members: {type: list}}
  posts:
    noun: message
    key: ts
    parent: channel
    columns: {ts: {generate: "{epoch}.{n:6}"}, channel: {refers: channels}, text: {}, user: {}, thread_ts: {refers: posts}}
  files:
    noun: file
    key: path
    columns: {path: {}, name: {}, mimeType: {}, size: {type: integer}, owner: {}, repo: {}, branch: {}, sha: {}}
  todos:
    noun: task
    title: content
    columns: {id: {generate: "{digits:10}"}, content: {}, description: {}, due_string: {}, is_completed: {type: boolean}, labels: {type: list}, assignee: {}, project: {}}
  time_entries:
    noun: time entry
    columns: {id: {generate: "{hex:24}"}, description: {}, start: {}, end: {}, duration_minutes: {type: integer}, billable: {type: boolean}, userId: {}}
  records:
    noun: record
    columns: {id: {generate: "rec{alnum:14}"}, fields: {type: json}, createdTime: {stamp: created}}
  gizmos:
    noun: flux regulator
    key: code
    title: name
    columns: {code: {shape: {type: string, pattern: "^FX\\d{3}$"}}, name: {}, description: {}, mode: {required: true}, url: {}, config: {type: json}}
