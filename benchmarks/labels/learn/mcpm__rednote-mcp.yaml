version: 1
entities: {}
tools:
  search_notes: lookup
  get_note_content: lookup
  get_note_comments: lookup
  login: none
