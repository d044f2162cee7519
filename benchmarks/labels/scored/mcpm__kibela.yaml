version: 1
entities: {note: null}
tools:
  kibela_search_notes: list note
  kibela_get_my_notes: list note
  kibela_get_note_content: get note
