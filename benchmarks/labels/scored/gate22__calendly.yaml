version: 1
entities: {event: null, event_type: null, invitee: event, user: null, availability_schedule: user}
tools:
  CALENDLY__LIST_SCHEDULED_EVENTS: list event
  CALENDLY__GET_EVENT_DETAILS: get event
  CALENDLY__LIST_EVENT_TYPES: list event_type
  CALENDLY__LIST_INVITEES: list invitee
  CALENDLY__GET_USER_AVAILABILITY: list availability_schedule
  CALENDLY__GET_CURRENT_USER: get user
