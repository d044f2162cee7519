# Plans that choose rows by more than their keys, and rows that hang together. The shorthand is conftest.py's.
tables:
  lists:
    noun: list
    title: name
    columns: {id: {generate: "l_{n}"}, name: {required: true}}
  tasks:
    noun: task
    title: title
    parent: list_id
    columns:
      id: {type: integer, generate: "{n}"}
      list_id: {refers: lists}
      title: {required: true}
      notes: {}
      status: {values: [on hold, completed, open], default: open}
      starred: {type: boolean}
      due: {format: date}
      points: {type: integer}
  documents:
    noun: document
    columns: {id: {}, text: {}, source: {}, metadata: {type: json}, extra_fields: {type: json}}
  drafts:
    noun: draft
    columns: {id: {generate: "d_{n}"}, subject: {}, created_at: {stamp: created}}
  messages:
    noun: message
    columns: {id: {generate: "m_{n}"}, subject: {}, folder: {default: inbox}}
  folders:
    noun: folder
    title: name
    parent: parent_id
    lookup: [path]
    columns:
      id: {generate: "f_{n}"}
      parent_id: {refers: folders}
      name: {required: true}
      path: {generate: "{parent_id.path}/{name}", follows: true}
  pages:
    noun: page
    key: path
    title: name
    columns:
      path: {generate: "{above.path}/{name|slug}", follows: true}
      above: {refers: pages}
      name: {required: true}
tools:
  list_tasks:
    takes:
      status: string of open completed
      completed: boolean
      no_held: boolean = true
      just_completed: boolean
      starred: boolean
      has_due: boolean
      no_inbox: boolean
    op: list
    table: tasks
    where: {"status__include:completed": false}
    params:
      status: filter status
      completed: filter status include:completed
      no_held: filter status exclude:on_hold
      just_completed: filter status only:completed
      starred: filter starred only
      has_due: filter due present
      no_inbox: filter list_id exclude:inbox
  recall:
    takes: {about!: [string], limit: integer}
    op: list
    table: tasks
    params: {about: similar, limit: limit}
  top_lists:
    takes: {sort!: string of popular trending}
    op: list
    table: lists
    params: {sort: sort}
  annotate:
    takes: {task!: {id!: integer, kind!: string}, note!: string, list: {name!: string}}
    op: update
    table: tasks
    requires: {status: [open, waiting for the customer, waiting for the supplier, waiting for a review, on hold]}
    params: {task: key id, note: add notes, list: set list_id}
  revise:
    takes: {ids!: [string], texts: [string], metadatas: [object], source: string}
    op: update
    table: documents
    params: {"ids[]": key id, "texts[]": set text, "metadatas[]": set metadata, source: set source}
  finish_all:
    takes: {list: string, filter: object, note: string, preview: boolean}
    op: update
    each: true
    table: tasks
    where: {status__ne: completed}
    forbids: {starred: [true]}
    sets: {status: completed}
    params: {list: filter list_id, filter: query, note: add notes, preview: dry_run}
  delete_many:
    takes: {ids: [string], filter!: object}
    op: delete
    each: true
    table: documents
    params: {ids: filter id, filter: query}
  update_one:
    takes: {filter!: object, update!: {$set: object, $inc: object}}
    op: update
    table: documents
    params: {filter: query, update: spread}
  count_tasks:
    takes: {list!: string, q: string, min_points: integer}
    op: count
    table: tasks
    params: {list: filter list_id, q: search, min_points: filter points gte}
  set_field:
    takes: {id!: integer, field!: string, value!: string}
    op: update
    table: tasks
    params: {id: key id, field: field, value: value}
  send:
    takes: {id!: string}
    op: delete
    table: drafts
    moves_to: messages
    sets: {folder: sent}
    params: {id: key id}
  delete_list:
    takes: {id!: string}
    op: delete
    table: lists
    blocked_by: {tasks: {status__ne: completed}}
    params: {id: key id}
  make_folder:
    takes: {name!: string, parent: string}
    op: create
    table: folders
    params: {name: set name, parent: set parent_id}
  get_folder:
    takes: {path!: string}
    op: get
    table: folders
    embed: [folders]
    params: {path: key path}
  move_folder:
    takes: {folder!: string, name: string, parent: string}
    op: update
    table: folders
    params: {folder: key id, name: set name, parent: set parent_id}
  delete_folder:
    takes: {folder!: string}
    op: delete
    table: folders
    params: {folder: key id}
  rename_page:
    takes: {page!: string, name!: string}
    op: update
    table: pages
    params: {page: key path, name: set name}
  delete_page:
    takes: {page!: string}
    op: delete
    table: pages
    blocked_by: {pages: {}}
    params: {page: key path}
