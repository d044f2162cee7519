version: 1
entities: {session: null}
tools:
  STEEL__RELEASE_SESSION: transition session
  STEEL__GET_SESSION_LIVE_DETAILS: none
  STEEL__GET_SESSION_DETAILS: get session
  STEEL__GET_SESSION_CONTEXT: none
  STEEL__GET_SESSION_EVENTS: none
  STEEL__SCRAPE_WEBPAGE: none
  STEEL__CAPTURE_SCREENSHOT: none
  STEEL__CONVERT_TO_PDF: none
  STEEL__LIST_SESSIONS: list session
  STEEL__CREATE_SESSION: create session
  STEEL__RELEASE_ALL_SESSIONS: transition session
