- name: a scheduled draft is listed with its date
  kind: read-back
  steps:
    - call: TYPEFULLY__CREATE_DRAFT
      args: {body: {content: Quartz Heron at dawn, schedule-date: "2031-02-03T12:00:00Z"}}
    - call: TYPEFULLY__GET_RECENTLY_SCHEDULED_DRAFTS
      has: [Quartz Heron, '2031-02-03']
- name: a draft without a date is not among the scheduled
  kind: filter
  steps:
    - call: TYPEFULLY__CREATE_DRAFT
      args: {body: {content: Basalt Otter at noon, schedule-date: "2031-03-11T12:00:00Z"}}
    - call: TYPEFULLY__CREATE_DRAFT
      args: {body: {content: Basalt Marten at dusk}}
    - call: TYPEFULLY__GET_RECENTLY_SCHEDULED_DRAFTS
      has: [Basalt Otter]
      lacks: [Basalt Marten]
- name: a scheduled draft is not yet published
  kind: scope
  steps:
    - call: TYPEFULLY__CREATE_DRAFT
      args: {body: {content: Cobalt Finch in song, schedule-date: "2031-04-07T12:00:00Z"}}
    - call: TYPEFULLY__GET_RECENTLY_SCHEDULED_DRAFTS
      has: [Cobalt Finch]
    - call: TYPEFULLY__GET_RECENTLY_PUBLISHED_DRAFTS
      lacks: [Cobalt Finch]
- name: threads and single posts are told apart
  kind: filter
  steps:
    - call: TYPEFULLY__CREATE_DRAFT
      args: {body: {content: "Umber Vole digs\n\n\n\nand digs again", schedule-date: "2031-05-05T12:00:00Z"}}
    - call: TYPEFULLY__CREATE_DRAFT
      args: {body: {content: Umber Mole sleeps, schedule-date: "2031-05-06T12:00:00Z"}}
    - call: TYPEFULLY__GET_RECENTLY_SCHEDULED_DRAFTS
      args: {query: {content_filter: threads}}
      has: [Umber Vole]
      lacks: [Umber Mole]
    - call: TYPEFULLY__GET_RECENTLY_SCHEDULED_DRAFTS
      args: {query: {content_filter: tweets}}
      has: [Umber Mole]
      lacks: [Umber Vole]
- name: a listed draft carries the id it was created under
  kind: link
  steps:
    - call: TYPEFULLY__CREATE_DRAFT
      args: {body: {content: Onyx Walrus hauls out, schedule-date: "2031-06-09T12:00:00Z"}}
      save: {a: [id, draft_id]}
    - call: TYPEFULLY__GET_RECENTLY_SCHEDULED_DRAFTS
      has: ["${a}", Onyx Walrus]
