version: 1
entities: {calendar: null, event: calendar}
tools:
  GOOGLE_CALENDAR__CALENDARLIST_LIST: list calendar
  GOOGLE_CALENDAR__CALENDARLIST_GET: get calendar
  GOOGLE_CALENDAR__CALENDARS_GET: get calendar
  GOOGLE_CALENDAR__FREEBUSY_QUERY: lookup
  GOOGLE_CALENDAR__EVENTS_LIST: list event
  GOOGLE_CALENDAR__EVENTS_GET: get event
  GOOGLE_CALENDAR__EVENTS_INSERT: create event
  GOOGLE_CALENDAR__EVENTS_UPDATE: update event
  GOOGLE_CALENDAR__EVENTS_DELETE: delete event
