- name: each trigger is read back with its own webhook
  kind: read-back
  steps:
    - call: event_create_trigger
      args: {name: Quartz Heron, chain: bitcoin, network: mainnet, type: transaction, webhook_url: "https://example.com/reed-hook", filters: [], confirmations: 1, status: active}
      save: {trigger: [id, trigger_id]}
    - call: event_create_trigger
      args: {name: Quartz Egret, chain: bitcoin, network: mainnet, type: transaction, webhook_url: "https://example.com/sluice-hook", filters: [], confirmations: 1, status: active}
      save: {other: [id, trigger_id]}
    - call: event_get_trigger
      args: {id: "${trigger}"}
      has: [Quartz Heron, reed-hook]
      lacks: [sluice-hook]
    - call: event_list_triggers
      args: {}
      has: [Quartz Heron, Quartz Egret]
- name: an update replaces the name and webhook
  kind: update
  steps:
    - call: event_create_trigger
      args: {name: Basalt Otter, chain: bitcoin, network: mainnet, type: transaction, webhook_url: "https://example.com/kelp-hook", filters: [], confirmations: 1, status: active}
      save: {trigger: [id, trigger_id]}
    - call: event_update_trigger
      args: {id: "${trigger}", name: Basalt Marten, chain: bitcoin, network: mainnet, type: transaction, webhook_url: "https://example.com/pine-hook", filters: [], confirmations: 1, status: active}
    - call: event_get_trigger
      args: {id: "${trigger}"}
      has: [Basalt Marten, pine-hook]
      lacks: [Basalt Otter, kelp-hook]
    - call: event_list_triggers
      args: {}
      has: [Basalt Marten]
      lacks: [Basalt Otter]
- name: a trigger is paused and made active again
  kind: transition
  steps:
    - call: event_create_trigger
      args: {name: Cobalt Finch, chain: bitcoin, network: mainnet, type: transaction, webhook_url: "https://example.com/seed-hook", filters: [], confirmations: 1, status: active}
      save: {trigger: [id, trigger_id]}
    - call: event_update_trigger
      args: {id: "${trigger}", name: Cobalt Finch, chain: bitcoin, network: mainnet, type: transaction, webhook_url: "https://example.com/seed-hook", filters: [], confirmations: 1, status: paused}
    - call: event_get_trigger
      args: {id: "${trigger}"}
      has: [Cobalt Finch, paused]
    - call: event_update_trigger
      args: {id: "${trigger}", name: Cobalt Finch, chain: bitcoin, network: mainnet, type: transaction, webhook_url: "https://example.com/seed-hook", filters: [], confirmations: 1, status: active}
    - call: event_get_trigger
      args: {id: "${trigger}"}
      has: [active]
      lacks: ['"paused"']
- name: a deleted trigger leaves the list
  kind: delete
  steps:
    - call: event_create_trigger
      args: {name: Saffron Newt, chain: bitcoin, network: mainnet, type: transaction, webhook_url: "https://example.com/pond-hook", filters: [], confirmations: 1, status: active}
      save: {gone: [id, trigger_id]}
    - call: event_create_trigger
      args: {name: Saffron Toad, chain: bitcoin, network: mainnet, type: transaction, webhook_url: "https://example.com/log-hook", filters: [], confirmations: 1, status: active}
      save: {kept: [id, trigger_id]}
    - call: event_delete_trigger
      args: {id: "${gone}"}
    - call: event_list_triggers
      args: {}
      has: [Saffron Toad]
      lacks: [Saffron Newt]
- name: a deleted trigger cannot be read
  kind: refusal
  steps:
    - call: event_create_trigger
      args: {name: Garnet Moth, chain: bitcoin, network: mainnet, type: transaction, webhook_url: "https://example.com/lamp-hook", filters: [], confirmations: 1, status: active}
      save: {trigger: [id, trigger_id]}
    - call: event_get_trigger
      args: {id: "${trigger}"}
      has: [Garnet Moth]
    - call: event_delete_trigger
      args: {id: "${trigger}"}
    - call: event_get_trigger
      args: {id: "${trigger}"}
      fails: true
