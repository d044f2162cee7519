version: 1
entities: {context: null}
tools:
  save_project_context: upsert context
  save_conversation_context: upsert context
  get_context: get context
  list_contexts: list context
