# A blueprint with every operation and role. Each tool's `takes` gives its schema, in the shorthand of conftest.py.
tables:
  users:
    noun: user
    title: name
    lookup: [email]
    aliases: [me]
    columns:
      id: {generate: "usr_{hex:8}"}
      name: {required: true}
      email: {format: email, required: true}
      password: {secret: true}
  groups:
    noun: group
    title: name
    unique: [[name]]
    columns:
      id: {type: integer, generate: "{n}"}
      name: {required: true}
      member_ids: {type: list, refers: users}
      lead_id: {refers: users}
  projects:
    noun: project
    key: key
    title: name
    columns:
      key: {generate: "{name|initials}"}
      name: {required: true}
      settings: {type: json}
  issues:
    noun: issue
    title: title
    parent: project_key
    lookup: [number]
    columns:
      id: {generate: "{uuid}"}
      number: {type: integer, generate: "{seq}"}
      project_key: {refers: projects, required: true}
      title: {required: true}
      body: {}
      state: {values: [open, started, closed], default: open}
      points: {type: integer}
      labels: {type: list}
      archived: {type: boolean, default: false}
      pinned: {type: boolean}
      assignee_id: {refers: users}
      closed_at: {format: date-time}
      created_at: {stamp: created}
      updated_at: {stamp: updated}
      extra_fields: {type: json}
  steps:
    noun: step
    title: text
    parent: issue_id
    columns:
      id: {type: integer, generate: "{n}"}
      issue_id: {refers: issues, required: true}
      text: {required: true}
      order: {type: integer}
  variables:
    noun: variable
    key: name
    columns: {name: {}, value: {}}
  preferences:
    noun: preferences
    rows: 1
    columns: {id: {generate: "{n}"}, theme: {}, digest: {type: boolean}}
tools:
  tracker_get_user:
    takes: {user: string}
    op: get
    table: users
    params: {user: key id}
  tracker_list_members:
    takes: {group!: integer, q: string, name: string}
    op: list
    table: users
    params: {group: within groups member_ids, q: search, name: search}
  tracker_list_leads:
    takes: {group: integer}
    op: list
    table: users
    params: {group: within groups lead_id}
  tracker_create_group:
    takes: {name!: string, members: [string]}
    op: create
    table: groups
    params: {name: set name, members: set member_ids}
  tracker_change_members:
    takes: {group!: integer, join: [{user!: string}], leave: [string]}
    op: update
    table: groups
    params: {group: key id, "join[].user": add member_ids, leave: remove member_ids}
  tracker_configure:
    takes: {project!: string, settings!: object, as_user: string}
    op: update
    table: projects
    params: {project: key key, settings: merge settings, as_user: check users}
  tracker_find:
    takes: {id!: string}
    op: get
    table: projects
    also: [users]
    params: {id: key key}
  tracker_create_issue:
    takes:
      project!: string
      body!: {title!: string, summary: string, assignee: string, pinned: boolean, archived: boolean}
      steps: [{text!: string, order: integer}]
      custom: object
      dryRun: boolean
      notify: boolean
      template: string
      format: string = "markdown"
    op: create
    table: issues
    sets: {points: 1}
    params:
      project: set project_key
      body.title: set title
      body.summary: set title
      body.assignee: set assignee_id
      body.pinned: set pinned
      body.archived: set archived
      steps: children steps issue_id
      custom: spread
      dryRun: dry_run
      notify: ignore
      template: refuse
      format: refuse
  tracker_import:
    takes: {project!: string, issues!: [{title!: string, steps: [string]}]}
    op: create
    table: issues
    params: {project: set project_key, "issues[].title": set title, "issues[].steps": children steps issue_id}
  tracker_get_issue:
    takes: {project: string, id: string, number: integer, fields: [string]}
    op: get
    table: issues
    embed: [steps]
    params: {project: key project_key, id: key id, number: key number, fields: fields}
  tracker_newest_open:
    takes: {project!: string}
    op: get
    table: issues
    where: {state: open}
    params: {project: key project_key}
  tracker_largest:
    takes: {}
    op: get
    table: issues
    where: {state__ne: closed}
    sort: -points
  tracker_list_issues:
    takes:
      project: string
      state: string = "open" of open started closed all
      label: string
      ids: [string]
      since: string
      below: integer
      titled: string
      starting: string
      not_by: string
      archived: boolean
      query: string
      filter: [{field!: string, operator!: string of eq ne, value: string}]
      limit: integer = 8
      page: integer
      sort: string
      direction: string of asc desc
      fields: string
    op: list
    table: issues
    where: {archived: false}
    params:
      project: filter project_key
      state: filter state or_all
      label: filter labels
      "ids[]": filter id
      since: filter created_at gte
      below: filter points lt
      titled: filter title contains
      starting: filter body prefix
      not_by: filter assignee_id ne
      archived: filter archived include
      query: query
      filter: query
      limit: limit
      page: page 0
      sort: sort
      direction: order
      fields: fields
  tracker_backlog:
    takes: {state: string of open started closed, skip: integer, after: string}
    op: list
    table: issues
    where: {state__ne: closed}
    sort: points desc
    embed: [steps]
    params: {state: filter state, skip: offset, after: cursor}
  tracker_update_issue:
    takes: {id!: string, title: string, body: string, points: integer, fields: object}
    op: update
    table: issues
    forbids: {archived: [true]}
    params: {id: key id, title: set title, body: set body, points: set points, fields: spread}
  tracker_close_issue:
    takes: {project!: string, number!: integer}
    op: update
    table: issues
    requires: {state: [open, started]}
    sets: {state: closed, closed_at: $now}
    params: {project: key project_key, number: key number}
  tracker_start_issues:
    takes: {ids!: [string]}
    op: update
    table: issues
    forbids: {state: [started, closed]}
    sets: {state: started}
    params: {ids: key id}
  tracker_label_issues:
    takes: {changes!: [{id!: string, labels!: [string]}]}
    op: update
    table: issues
    params: {"changes[].id": key id, "changes[].labels": add labels}
  tracker_unpin:
    takes: {id!: string}
    op: update
    table: issues
    where: {pinned: true}
    sets: {pinned: false}
    params: {id: key id}
  tracker_copy_issue:
    takes: {id!: string, title: string}
    op: copy
    table: issues
    params: {id: key id, title: set title}
  tracker_delete_issue:
    takes: {id!: string}
    op: delete
    table: issues
    params: {id: key id}
  tracker_save_step:
    takes: {issue!: string, id: integer, text!: string}
    op: upsert
    table: steps
    params: {issue: key issue_id, id: key id, text: set text}
  tracker_variables:
    takes: {action!: string, name: string, value: string, as_user: string}
    op: switch
    by: action
    params: {as_user: check users}
    cases:
      set: {op: upsert, table: variables, params: {name: key name, value: set value}}
      get: {op: get, table: variables, params: {name: key name}}
      unset: {op: delete, table: variables, params: {name: key name}}
      export: {op: none, reason: it writes a file}
  tracker_archive:
    takes: {id!: string, undo: boolean = false}
    op: switch
    by: undo
    cases:
      "false": {op: update, table: issues, params: {id: key id}, sets: {archived: true}}
      "true": {op: update, table: issues, params: {id: key id}, sets: {archived: false}}
  tracker_get_preferences: {takes: {}, op: get, table: preferences}
  tracker_set_preferences:
    takes: {theme: string, digest: boolean}
    op: update
    table: preferences
    params: {theme: set theme, digest: set digest}
  tracker_screenshot: {takes: {}, op: none, reason: it needs a browser}
