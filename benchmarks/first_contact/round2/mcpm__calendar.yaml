- name: an event is read with its place and description
  kind: read-back
  steps:
    - call: create_event
      args: {summary: Quartz Heron count, location: Reedbed hide, description: bring two sprats, start: {dateTime: "2031-03-04T09:00:00Z"}, end: {dateTime: "2031-03-04T10:00:00Z"}}
      save: {event: [id, event_id]}
    - call: get_event
      args: {eventId: "${event}"}
      has: [Quartz Heron count, Reedbed hide, bring two sprats]
- name: a retitled event keeps its place
  kind: update
  steps:
    - call: create_event
      args: {summary: Basalt Otter weighing, location: Kelp jetty, start: {dateTime: "2031-04-08T09:00:00Z"}, end: {dateTime: "2031-04-08T10:00:00Z"}}
      save: {event: [id, event_id]}
    - call: update_event
      args: {eventId: "${event}", summary: Basalt Marten weighing}
    - call: get_event
      args: {eventId: "${event}"}
      has: [Basalt Marten weighing, Kelp jetty]
      lacks: [Basalt Otter]
- name: a time range leaves out earlier and later events
  kind: filter
  steps:
    - call: create_event
      args: {summary: Cobalt Finch ringing, start: {dateTime: "2031-05-06T09:00:00Z"}, end: {dateTime: "2031-05-06T10:00:00Z"}}
    - call: create_event
      args: {summary: Umber Vole trapping, start: {dateTime: "2031-05-13T09:00:00Z"}, end: {dateTime: "2031-05-13T10:00:00Z"}}
    - call: create_event
      args: {summary: Amber Stoat tracking, start: {dateTime: "2031-05-20T09:00:00Z"}, end: {dateTime: "2031-05-20T10:00:00Z"}}
    - call: list_events
      args: {timeMin: "2031-05-12T00:00:00Z", timeMax: "2031-05-15T00:00:00Z"}
      has: [Umber Vole]
      lacks: [Cobalt Finch, Amber Stoat]
- name: a deleted event is gone and its neighbour stays
  kind: delete
  steps:
    - call: create_event
      args: {summary: Saffron Newt census, start: {dateTime: "2031-06-10T09:00:00Z"}, end: {dateTime: "2031-06-10T10:00:00Z"}}
      save: {event: [id, event_id]}
    - call: create_event
      args: {summary: Indigo Shrew census, start: {dateTime: "2031-06-11T09:00:00Z"}, end: {dateTime: "2031-06-11T10:00:00Z"}}
    - call: delete_event
      args: {eventId: "${event}"}
    - call: list_events
      args: {timeMin: "2031-06-09T00:00:00Z", timeMax: "2031-06-13T00:00:00Z"}
      has: [Indigo Shrew]
      lacks: [Saffron Newt]
- name: a rescheduled event moves to its new day
  kind: update
  steps:
    - call: create_event
      args: {summary: Garnet Moth release, start: {dateTime: "2031-07-08T09:00:00Z"}, end: {dateTime: "2031-07-08T10:00:00Z"}}
      save: {event: [id, event_id]}
    - call: update_event
      args: {eventId: "${event}", start: {dateTime: "2031-07-22T09:00:00Z"}, end: {dateTime: "2031-07-22T10:00:00Z"}}
    - call: list_events
      args: {timeMin: "2031-07-21T00:00:00Z", timeMax: "2031-07-24T00:00:00Z"}
      has: [Garnet Moth]
    - call: list_events
      args: {timeMin: "2031-07-07T00:00:00Z", timeMax: "2031-07-10T00:00:00Z"}
      lacks: [Garnet Moth]
- name: a limit in start order keeps the earliest events
  kind: paging
  steps:
    - call: create_event
      args: {summary: Onyx Beluga tagging, start: {dateTime: "2031-08-14T09:00:00Z"}, end: {dateTime: "2031-08-14T10:00:00Z"}}
    - call: create_event
      args: {summary: Onyx Walrus tagging, start: {dateTime: "2031-08-12T09:00:00Z"}, end: {dateTime: "2031-08-12T10:00:00Z"}}
    - call: create_event
      args: {summary: Onyx Narwhal tagging, start: {dateTime: "2031-08-13T09:00:00Z"}, end: {dateTime: "2031-08-13T10:00:00Z"}}
    - call: list_events
      args: {timeMin: "2031-08-11T00:00:00Z", timeMax: "2031-08-16T00:00:00Z", orderBy: startTime, maxResults: 2}
      has: [Onyx Walrus, Onyx Narwhal]
      lacks: [Onyx Beluga]
