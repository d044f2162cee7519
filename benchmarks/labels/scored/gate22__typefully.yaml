version: 1
entities: {draft: null, notification: null}
tools:
  TYPEFULLY__CREATE_DRAFT: create draft
  TYPEFULLY__GET_RECENTLY_PUBLISHED_DRAFTS: list draft
  TYPEFULLY__GET_LATEST_NOTIFICATIONS: list notification
  TYPEFULLY__MARK_NOTIFICATIONS_READ: transition notification
  TYPEFULLY__GET_RECENTLY_SCHEDULED_DRAFTS: list draft
