version: 1
tool: list_tags
cases:
- name: lists the tags
  origin: blueprint
  steps:
  - {insert: tags, save: tag}
  - {call: list_tags, has: [{id: '${tag.id}'}], changes: []}
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: tags, save: tag}
  - {insert: tags, save: tag2}
  - call: list_tags
    args: {limit: 1}
    result: {tags: [{id: '${tag2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: tags, save: tag}
  - {insert: tags, save: tag2}
  - call: list_tags
    args: {limit: 1}
    save: start
    has: [{id: '${tag2.id}'}]
  - call: list_tags
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${tag.id}'}]
    lacks: [{id: '${tag2.id}'}]
