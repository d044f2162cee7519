- name: a record is read back with its address and comment
  kind: read-back
  steps:
    - call: CLOUDFLARE__LIST_ZONES
      save: {zone: [id, zone_id]}
    - call: CLOUDFLARE__CREATE_ZONE_DNS_RECORD
      args: {path: {zone_id: "${zone}"}, body: {type: A, name: quartz-heron, content: 192.0.2.41, ttl: 3600, comment: reed bed relay}}
      save: {a: [id, dns_record_id, record_id]}
    - call: CLOUDFLARE__GET_ZONE_DNS_RECORD_DETAILS
      args: {path: {zone_id: "${zone}", dns_record_id: "${a}"}}
      has: [quartz-heron, 192.0.2.41, reed bed relay]
- name: a listed zone is read by its id
  kind: link
  steps:
    - call: CLOUDFLARE__LIST_ZONES
      save: {zone: [id, zone_id], domain: [name, zone_name, domain]}
    - call: CLOUDFLARE__GET_ZONE_DETAILS
      args: {path: {zone_id: "${zone}"}}
      has: ["${domain}"]
- name: an update repoints the record
  kind: update
  steps:
    - call: CLOUDFLARE__LIST_ZONES
      save: {zone: [id, zone_id]}
    - call: CLOUDFLARE__CREATE_ZONE_DNS_RECORD
      args: {path: {zone_id: "${zone}"}, body: {type: A, name: basalt-otter, content: 192.0.2.52, ttl: 3600}}
      save: {a: [id, dns_record_id, record_id]}
    - call: CLOUDFLARE__UPDATE_ZONE_DNS_RECORD
      args: {path: {zone_id: "${zone}", dns_record_id: "${a}"}, body: {type: A, name: basalt-otter, content: 198.51.100.63, ttl: 3600}}
    - call: CLOUDFLARE__GET_ZONE_DNS_RECORD_DETAILS
      args: {path: {zone_id: "${zone}", dns_record_id: "${a}"}}
      has: [basalt-otter, 198.51.100.63]
      lacks: [192.0.2.52]
- name: an update leaves the other record alone
  kind: scope
  steps:
    - call: CLOUDFLARE__LIST_ZONES
      save: {zone: [id, zone_id]}
    - call: CLOUDFLARE__CREATE_ZONE_DNS_RECORD
      args: {path: {zone_id: "${zone}"}, body: {type: A, name: cobalt-finch, content: 192.0.2.71, ttl: 3600}}
      save: {a: [id, dns_record_id, record_id]}
    - call: CLOUDFLARE__CREATE_ZONE_DNS_RECORD
      args: {path: {zone_id: "${zone}"}, body: {type: A, name: cobalt-wren, content: 192.0.2.72, ttl: 3600}}
      save: {b: [id, dns_record_id, record_id]}
    - call: CLOUDFLARE__UPDATE_ZONE_DNS_RECORD
      args: {path: {zone_id: "${zone}", dns_record_id: "${a}"}, body: {type: A, name: cobalt-lark, content: 192.0.2.73, ttl: 3600}}
    - call: CLOUDFLARE__GET_ZONE_DNS_RECORD_DETAILS
      args: {path: {zone_id: "${zone}", dns_record_id: "${b}"}}
      has: [cobalt-wren, 192.0.2.72]
      lacks: [cobalt-lark]
    - call: CLOUDFLARE__LIST_ZONE_DNS_RECORDS
      args: {path: {zone_id: "${zone}"}}
      has: [cobalt-lark, cobalt-wren]
      lacks: [cobalt-finch]
- name: a deleted record leaves the list
  kind: delete
  steps:
    - call: CLOUDFLARE__LIST_ZONES
      save: {zone: [id, zone_id]}
    - call: CLOUDFLARE__CREATE_ZONE_DNS_RECORD
      args: {path: {zone_id: "${zone}"}, body: {type: A, name: saffron-newt, content: 192.0.2.81, ttl: 3600}}
      save: {a: [id, dns_record_id, record_id]}
    - call: CLOUDFLARE__CREATE_ZONE_DNS_RECORD
      args: {path: {zone_id: "${zone}"}, body: {type: A, name: indigo-toad, content: 192.0.2.82, ttl: 3600}}
    - call: CLOUDFLARE__DELETE_ZONE_DNS_RECORD
      args: {path: {zone_id: "${zone}", dns_record_id: "${a}"}}
    - call: CLOUDFLARE__LIST_ZONE_DNS_RECORDS
      args: {path: {zone_id: "${zone}"}}
      has: [indigo-toad]
      lacks: [saffron-newt]
- name: a deleted record cannot be read
  kind: refusal
  steps:
    - call: CLOUDFLARE__LIST_ZONES
      save: {zone: [id, zone_id]}
    - call: CLOUDFLARE__CREATE_ZONE_DNS_RECORD
      args: {path: {zone_id: "${zone}"}, body: {type: A, name: onyx-walrus, content: 192.0.2.91, ttl: 3600}}
      save: {a: [id, dns_record_id, record_id]}
    - call: CLOUDFLARE__DELETE_ZONE_DNS_RECORD
      args: {path: {zone_id: "${zone}", dns_record_id: "${a}"}}
    - call: CLOUDFLARE__GET_ZONE_DNS_RECORD_DETAILS
      args: {path: {zone_id: "${zone}", dns_record_id: "${a}"}}
      fails: true
