version: 1
entities: {message: null, label: null, draft: null, thread: null}
tools:
  GMAIL__SEND_EMAIL: create message
  GMAIL__MESSAGES_LIST: list message
  GMAIL__MESSAGES_GET: get message
  GMAIL__MESSAGES_TRASH: transition message
  GMAIL__MESSAGES_UNTRASH: transition message
  GMAIL__LABELS_LIST: list label
  GMAIL__LABELS_GET: get label
  GMAIL__DRAFTS_GET: get draft
  GMAIL__LABELS_CREATE: create label
  GMAIL__LABELS_UPDATE: update label
  GMAIL__LABELS_DELETE: delete label
  GMAIL__MESSAGES_MODIFY: update message
  GMAIL__DRAFTS_LIST: list draft
  GMAIL__DRAFTS_CREATE: create draft
  GMAIL__DRAFTS_UPDATE: update draft
  GMAIL__DRAFTS_DELETE: delete draft
  GMAIL__DRAFTS_SEND: transition draft
  GMAIL__THREADS_LIST: list thread
  GMAIL__THREADS_GET: get thread
  GMAIL__THREADS_MODIFY: update thread
  GMAIL__THREADS_TRASH: transition thread
  GMAIL__THREADS_UNTRASH: transition thread
  GMAIL__THREADS_DELETE: delete thread
