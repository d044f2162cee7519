version: 1
entities: {draft: null}
tools:
  create_draft_tweet: create draft
  create_draft_thread: create draft
  list_drafts: list draft
  publish_draft: transition draft
  delete_draft: delete draft
