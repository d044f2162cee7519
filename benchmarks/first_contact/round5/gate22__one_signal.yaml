- name: a sent push is listed with its title and link
  kind: read-back
  steps:
    - call: ONE_SIGNAL__CREATE_PUSH_NOTIFICATION
      args: {body: {app_id: 5b1e7c42-9d3a-4f68-a2c7-3e8d6f0b9a14, contents: {en: Quartz Heron sighted}, included_segments: [Total Subscriptions], headings: {en: Reed bed alert}, url: "https://example.com/heron"}}
    - call: ONE_SIGNAL__VIEW_MESSAGES
      args: {query: {app_id: 5b1e7c42-9d3a-4f68-a2c7-3e8d6f0b9a14}}
      has: [Quartz Heron sighted, Reed bed alert, example.com/heron]
- name: a listed message carries the id it was sent under
  kind: link
  steps:
    - call: ONE_SIGNAL__CREATE_PUSH_NOTIFICATION
      args: {body: {app_id: 5b1e7c42-9d3a-4f68-a2c7-3e8d6f0b9a14, contents: {en: Basalt Otter sighted}, included_segments: [Total Subscriptions]}}
      save: {a: [id, notification_id]}
    - call: ONE_SIGNAL__VIEW_MESSAGES
      args: {query: {app_id: 5b1e7c42-9d3a-4f68-a2c7-3e8d6f0b9a14}}
      has: ["${a}", Basalt Otter sighted]
- name: a limit of one and an offset walk from the newest message
  kind: paging
  steps:
    - call: ONE_SIGNAL__CREATE_PUSH_NOTIFICATION
      args: {body: {app_id: 5b1e7c42-9d3a-4f68-a2c7-3e8d6f0b9a14, contents: {en: Garnet Moth sighted}, included_segments: [Total Subscriptions]}}
    - call: ONE_SIGNAL__CREATE_PUSH_NOTIFICATION
      args: {body: {app_id: 5b1e7c42-9d3a-4f68-a2c7-3e8d6f0b9a14, contents: {en: Jasper Cricket sighted}, included_segments: [Total Subscriptions]}}
    - call: ONE_SIGNAL__VIEW_MESSAGES
      args: {query: {app_id: 5b1e7c42-9d3a-4f68-a2c7-3e8d6f0b9a14, limit: 1}}
      has: [Jasper Cricket]
      lacks: [Garnet Moth]
    - call: ONE_SIGNAL__VIEW_MESSAGES
      args: {query: {app_id: 5b1e7c42-9d3a-4f68-a2c7-3e8d6f0b9a14, limit: 1, offset: 1}}
      has: [Garnet Moth]
      lacks: [Jasper Cricket]
- name: registering the same token again returns the same device
  kind: update
  steps:
    - call: ONE_SIGNAL__ADD_DEVICE
      args: {body: {app_id: 5b1e7c42-9d3a-4f68-a2c7-3e8d6f0b9a14, device_type: 1, identifier: cobalt-finch-token-71, language: en}}
      save: {a: [id, player_id, device_id]}
    - call: ONE_SIGNAL__ADD_DEVICE
      args: {body: {app_id: 5b1e7c42-9d3a-4f68-a2c7-3e8d6f0b9a14, device_type: 1, identifier: cobalt-finch-token-71, language: en}}
      has: ["${a}"]
    - call: ONE_SIGNAL__ADD_DEVICE
      args: {body: {app_id: 5b1e7c42-9d3a-4f68-a2c7-3e8d6f0b9a14, device_type: 1, identifier: cobalt-wren-token-72, language: en}}
      lacks: ["${a}"]
- name: only a registered device can be edited
  kind: refusal
  steps:
    - call: ONE_SIGNAL__ADD_DEVICE
      args: {body: {app_id: 5b1e7c42-9d3a-4f68-a2c7-3e8d6f0b9a14, device_type: 1, identifier: umber-vole-token-83, language: en}}
      save: {a: [id, player_id, device_id]}
    - call: ONE_SIGNAL__EDIT_DEVICE
      args: {path: {player_id: "${a}"}, body: {app_id: 5b1e7c42-9d3a-4f68-a2c7-3e8d6f0b9a14, language: fr}}
    - call: ONE_SIGNAL__EDIT_DEVICE
      args: {path: {player_id: 0d9f3a66-71be-4c05-8e42-b7a1c5d2e903}, body: {app_id: 5b1e7c42-9d3a-4f68-a2c7-3e8d6f0b9a14, language: fr}}
      fails: true
