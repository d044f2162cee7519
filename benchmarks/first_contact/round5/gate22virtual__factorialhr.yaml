- name: a subscription is listed with its type and target
  kind: read-back
  steps:
    - call: FACTORIAL_HR__READS_ALL_CREDENTIALS
      save: {company: [company_id, id]}
    - call: FACTORIAL_HR__CREATES_A_WEBHOOK_SUBSCRIPTION
      args: {header: {Content-Type: application/json}, body: {subscription_type: ats/candidate/create, target_url: "https://example.com/quartz-heron", name: quartz-heron, company_id: "${company}"}}
    - call: FACTORIAL_HR__READS_ALL_WEBHOOK_SUBSCRIPTIONS
      has: [example.com/quartz-heron, ats/candidate/create]
- name: an id narrows the list to one subscription
  kind: filter
  steps:
    - call: FACTORIAL_HR__READS_ALL_CREDENTIALS
      save: {company: [company_id, id]}
    - call: FACTORIAL_HR__CREATES_A_WEBHOOK_SUBSCRIPTION
      args: {header: {Content-Type: application/json}, body: {subscription_type: ats/candidate/update, target_url: "https://example.com/basalt-otter", name: basalt-otter, company_id: "${company}"}}
      save: {a: [id, webhook_subscription_id]}
    - call: FACTORIAL_HR__CREATES_A_WEBHOOK_SUBSCRIPTION
      args: {header: {Content-Type: application/json}, body: {subscription_type: ats/candidate/delete, target_url: "https://example.com/basalt-marten", name: basalt-marten, company_id: "${company}"}}
    - call: FACTORIAL_HR__READS_ALL_WEBHOOK_SUBSCRIPTIONS
      args: {query: {id: "${a}"}}
      has: [basalt-otter]
      lacks: [basalt-marten]
- name: the type filter leaves out other subscriptions
  kind: filter
  steps:
    - call: FACTORIAL_HR__READS_ALL_CREDENTIALS
      save: {company: [company_id, id]}
    - call: FACTORIAL_HR__CREATES_A_WEBHOOK_SUBSCRIPTION
      args: {header: {Content-Type: application/json}, body: {subscription_type: ats/application/create, target_url: "https://example.com/cobalt-finch", name: cobalt-finch, company_id: "${company}"}}
    - call: FACTORIAL_HR__CREATES_A_WEBHOOK_SUBSCRIPTION
      args: {header: {Content-Type: application/json}, body: {subscription_type: ats/application/update, target_url: "https://example.com/cobalt-wren", name: cobalt-wren, company_id: "${company}"}}
    - call: FACTORIAL_HR__READS_ALL_WEBHOOK_SUBSCRIPTIONS
      args: {query: {type: ats/application/create}}
      has: [cobalt-finch]
      lacks: [cobalt-wren]
- name: the enabled filter leaves out a disabled subscription
  kind: filter
  steps:
    - call: FACTORIAL_HR__READS_ALL_CREDENTIALS
      save: {company: [company_id, id]}
    - call: FACTORIAL_HR__CREATES_A_WEBHOOK_SUBSCRIPTION
      args: {header: {Content-Type: application/json}, body: {subscription_type: ats/job_posting/create, target_url: "https://example.com/umber-vole", name: umber-vole, company_id: "${company}", enabled: true}}
    - call: FACTORIAL_HR__CREATES_A_WEBHOOK_SUBSCRIPTION
      args: {header: {Content-Type: application/json}, body: {subscription_type: ats/job_posting/update, target_url: "https://example.com/umber-mole", name: umber-mole, company_id: "${company}", enabled: false}}
    - call: FACTORIAL_HR__READS_ALL_WEBHOOK_SUBSCRIPTIONS
      args: {query: {enabled: true}}
      has: [umber-vole]
      lacks: [umber-mole]
- name: a subscription is listed under its company
  kind: scope
  steps:
    - call: FACTORIAL_HR__READS_ALL_CREDENTIALS
      save: {company: [company_id, id]}
    - call: FACTORIAL_HR__CREATES_A_WEBHOOK_SUBSCRIPTION
      args: {header: {Content-Type: application/json}, body: {subscription_type: timeoff/leave/create, target_url: "https://example.com/onyx-walrus", name: onyx-walrus, company_id: "${company}"}}
    - call: FACTORIAL_HR__READS_ALL_WEBHOOK_SUBSCRIPTIONS
      args: {query: {company_id: "${company}"}}
      has: [onyx-walrus]
