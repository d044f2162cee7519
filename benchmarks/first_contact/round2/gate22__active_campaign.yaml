- name: a contact is read with its details
  kind: read-back
  steps:
    - call: ACTIVE_CAMPAIGN__CREATE_CONTACT
      args: {path: {account_name: fieldstation}, body: {contact: {email: quartz.heron@example.com, firstName: Quillon, lastName: Reedbed, phone: "5550104417"}}}
      save: {contact: [id, contact_id]}
    - call: ACTIVE_CAMPAIGN__RETRIEVE_CONTACT
      args: {path: {account_name: fieldstation, contact_id: "${contact}"}}
      has: [quartz.heron@example.com, Quillon, Reedbed, "5550104417"]
- name: a new surname leaves the other details alone
  kind: update
  steps:
    - call: ACTIVE_CAMPAIGN__CREATE_CONTACT
      args: {path: {account_name: fieldstation}, body: {contact: {email: basalt.otter@example.com, firstName: Bramwell, lastName: Kelpline}}}
      save: {contact: [id, contact_id]}
    - call: ACTIVE_CAMPAIGN__UPDATE_CONTACT
      args: {path: {account_name: fieldstation, contact_id: "${contact}"}, body: {contact: {lastName: Pinewalk}}}
    - call: ACTIVE_CAMPAIGN__RETRIEVE_CONTACT
      args: {path: {account_name: fieldstation, contact_id: "${contact}"}}
      has: [basalt.otter@example.com, Bramwell, Pinewalk]
      lacks: [Kelpline]
- name: changing one contact does not touch another
  kind: scope
  steps:
    - call: ACTIVE_CAMPAIGN__CREATE_CONTACT
      args: {path: {account_name: fieldstation}, body: {contact: {email: cobalt.finch@example.com, firstName: Corvina}}}
      save: {first: [id, contact_id]}
    - call: ACTIVE_CAMPAIGN__CREATE_CONTACT
      args: {path: {account_name: fieldstation}, body: {contact: {email: umber.vole@example.com, firstName: Ulverton}}}
      save: {second: [id, contact_id]}
    - call: ACTIVE_CAMPAIGN__UPDATE_CONTACT
      args: {path: {account_name: fieldstation, contact_id: "${first}"}, body: {contact: {email: cobalt.wren@example.com}}}
    - call: ACTIVE_CAMPAIGN__RETRIEVE_CONTACT
      args: {path: {account_name: fieldstation, contact_id: "${second}"}}
      has: [umber.vole@example.com, Ulverton]
      lacks: [cobalt.wren]
    - call: ACTIVE_CAMPAIGN__RETRIEVE_CONTACT
      args: {path: {account_name: fieldstation, contact_id: "${first}"}}
      has: [cobalt.wren@example.com, Corvina]
      lacks: [Ulverton]
- name: a contact joins and leaves a list and is still there
  kind: link
  steps:
    - call: ACTIVE_CAMPAIGN__CREATE_CONTACT
      args: {path: {account_name: fieldstation}, body: {contact: {email: garnet.moth@example.com, firstName: Galloway}}}
      save: {contact: [id, contact_id]}
    - call: ACTIVE_CAMPAIGN__CREATE_LIST
      args: {path: {account_name: fieldstation}, body: {list: {name: Lamp Watchers, stringid: lamp-watchers, sender_url: "https://example.com", sender_reminder: You asked for moth news., sender_name: Field Station, sender_addr1: 4 Wick Lane, sender_city: Chicago, sender_zip: "60601", sender_country: US}}}
      save: {list: [id, list_id]}
    - call: ACTIVE_CAMPAIGN__UPDATE_CONTACT_LIST_STATUS
      args: {path: {account_name: fieldstation}, body: {contactList: {list: "${list}", contact: "${contact}", status: "1"}}}
    - call: ACTIVE_CAMPAIGN__UPDATE_CONTACT_LIST_STATUS
      args: {path: {account_name: fieldstation}, body: {contactList: {list: "${list}", contact: "${contact}", status: "2"}}}
    - call: ACTIVE_CAMPAIGN__RETRIEVE_CONTACT
      args: {path: {account_name: fieldstation, contact_id: "${contact}"}}
      has: [garnet.moth@example.com, Galloway]
- name: a contact that was never made cannot be read or changed
  kind: refusal
  steps:
    - call: ACTIVE_CAMPAIGN__CREATE_CONTACT
      args: {path: {account_name: fieldstation}, body: {contact: {email: topaz.ibis@example.com}}}
      save: {contact: [id, contact_id]}
    - call: ACTIVE_CAMPAIGN__RETRIEVE_CONTACT
      args: {path: {account_name: fieldstation, contact_id: "${contact}"}}
      has: [topaz.ibis@example.com]
    - call: ACTIVE_CAMPAIGN__RETRIEVE_CONTACT
      args: {path: {account_name: fieldstation, contact_id: "987654321"}}
      fails: true
    - call: ACTIVE_CAMPAIGN__UPDATE_CONTACT
      args: {path: {account_name: fieldstation, contact_id: "987654321"}, body: {contact: {firstName: Nobody}}}
      fails: true
