- name: a credential is found by the email of its recipient
  kind: search
  steps:
    - call: ACCREDIBLE__CREATE_GROUP
      args: {body: {group: {name: Quartz Heron, course_name: Quartz Heron course, course_description: field training}}}
      save: {group: [id, group_id]}
    - call: ACCREDIBLE__CREATE_CREDENTIAL
      args: {body: {credential: {group_id: "${group}", recipient: {name: Mirabel Talvane, email: mirabel.talvane@example.com}}}}
    - call: ACCREDIBLE__CREATE_CREDENTIAL
      args: {body: {credential: {group_id: "${group}", recipient: {name: Odovar Brenwick, email: odovar.brenwick@example.com}}}}
    - call: ACCREDIBLE__SEARCH_CREDENTIALS
      args: {body: {query: {recipient.email: mirabel.talvane@example.com}}}
      has: [Mirabel Talvane]
      lacks: [Brenwick]
- name: credentials stay in their own group
  kind: scope
  steps:
    - call: ACCREDIBLE__CREATE_GROUP
      args: {body: {group: {name: Basalt Otter, course_name: Basalt Otter course, course_description: field training}}}
      save: {first: [id, group_id]}
    - call: ACCREDIBLE__CREATE_GROUP
      args: {body: {group: {name: Basalt Marten, course_name: Basalt Marten course, course_description: field training}}}
      save: {second: [id, group_id]}
    - call: ACCREDIBLE__CREATE_CREDENTIAL
      args: {body: {credential: {group_id: "${first}", recipient: {name: Perpetua Lomerand, email: perpetua.lomerand@example.com}}}}
    - call: ACCREDIBLE__CREATE_CREDENTIAL
      args: {body: {credential: {group_id: "${second}", recipient: {name: Anselmo Virelay, email: anselmo.virelay@example.com}}}}
    - call: ACCREDIBLE__SEARCH_CREDENTIALS
      args: {body: {query: {group.id: "${first}"}}}
      has: [Lomerand]
      lacks: [Virelay]
    - call: ACCREDIBLE__SEARCH_CREDENTIALS
      args: {body: {query: {group.id: "${second}"}}}
      has: [Virelay]
      lacks: [Lomerand]
- name: group and issue date must both match
  kind: filter
  steps:
    - call: ACCREDIBLE__CREATE_GROUP
      args: {body: {group: {name: Cobalt Finch, course_name: Cobalt Finch course, course_description: field training}}}
      save: {group: [id, group_id]}
    - call: ACCREDIBLE__CREATE_CREDENTIAL
      args: {body: {credential: {group_id: "${group}", issued_on: "2023-03-14", recipient: {name: Zephyrine Caddow, email: zephyrine.caddow@example.com}}}}
    - call: ACCREDIBLE__CREATE_CREDENTIAL
      args: {body: {credential: {group_id: "${group}", issued_on: "2023-09-02", recipient: {name: Isidor Pellwick, email: isidor.pellwick@example.com}}}}
    - call: ACCREDIBLE__SEARCH_CREDENTIALS
      args: {body: {query: {group.id: "${group}", issued_on: "2023-03-14"}}}
      has: [Caddow]
      lacks: [Pellwick]
- name: an attribute key is found by name
  kind: search
  steps:
    - call: ACCREDIBLE__CREATE_ATTRIBUTE_KEY
      args: {body: {attribute_key: {name: saffron_pond, kind: text}}}
    - call: ACCREDIBLE__CREATE_ATTRIBUTE_KEY
      args: {body: {attribute_key: {name: garnet_lantern, kind: text}}}
    - call: ACCREDIBLE__SEARCH_ATTRIBUTE_KEYS
      args: {body: {name: saffron_pond}}
      has: [saffron_pond]
      lacks: [garnet_lantern]
    - call: ACCREDIBLE__SEARCH_ATTRIBUTE_KEYS
      args: {body: {}}
      has: [saffron_pond, garnet_lantern]
- name: attribute keys are filtered by kind
  kind: filter
  steps:
    - call: ACCREDIBLE__CREATE_ATTRIBUTE_KEY
      args: {body: {attribute_key: {name: onyx_thaw, kind: date}}}
    - call: ACCREDIBLE__CREATE_ATTRIBUTE_KEY
      args: {body: {attribute_key: {name: topaz_motto, kind: text}}}
    - call: ACCREDIBLE__SEARCH_ATTRIBUTE_KEYS
      args: {body: {kind: date}}
      has: [onyx_thaw]
      lacks: [topaz_motto]
    - call: ACCREDIBLE__SEARCH_ATTRIBUTE_KEYS
      args: {body: {kind: text}}
      has: [topaz_motto]
      lacks: [onyx_thaw]
