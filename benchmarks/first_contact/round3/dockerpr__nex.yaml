- name: an object type shows the attribute added to it
  kind: read-back
  steps:
    - call: create_object
      args: {name: Quartz Heron}
      save: {object: [slug, object_slug, api_slug, id]}
    - call: create_attribute
      args: {object_slug: "${object}", name: Wingspan Band, type: text}
    - call: get_object
      args: {object_slug: "${object}"}
      has: [Quartz Heron, Wingspan Band]
    - call: list_objects
      args: {}
      has: [Quartz Heron]
- name: records are listed under their own object type
  kind: scope
  steps:
    - call: create_object
      args: {name: Basalt Otter}
      save: {first: [slug, object_slug, api_slug, id]}
    - call: create_object
      args: {name: Basalt Marten}
      save: {second: [slug, object_slug, api_slug, id]}
    - call: create_record
      args: {object_slug: "${first}", attributes: {name: Kelp Hollow}}
      save: {record: [id, record_id]}
    - call: create_record
      args: {object_slug: "${second}", attributes: {name: Pine Scarp}}
      save: {other: [id, record_id]}
    - call: list_records
      args: {object_slug: "${first}"}
      has: [Kelp Hollow]
      lacks: [Pine Scarp]
    - call: list_records
      args: {object_slug: "${second}"}
      has: [Pine Scarp]
      lacks: [Kelp Hollow]
    - call: get_record
      args: {record_id: "${record}"}
      has: [Kelp Hollow]
- name: record search finds the matching name only
  kind: search
  steps:
    - call: create_object
      args: {name: Cobalt Finch}
      save: {object: [slug, object_slug, api_slug, id]}
    - call: create_record
      args: {object_slug: "${object}", attributes: {name: Zeppelin Moorings}}
      save: {record: [id, record_id]}
    - call: create_record
      args: {object_slug: "${object}", attributes: {name: Quince Pantry}}
      save: {other: [id, record_id]}
    - call: search_records
      args: {query: Zeppelin}
      has: [Zeppelin Moorings]
      lacks: [Quince Pantry]
- name: a record joins a list and outlives its removal from it
  kind: link
  steps:
    - call: create_object
      args: {name: Saffron Newt}
      save: {object: [slug, object_slug, api_slug, id]}
    - call: create_record
      args: {object_slug: "${object}", attributes: {name: Tamarind Pond}}
      save: {record: [id, record_id]}
    - call: create_record
      args: {object_slug: "${object}", attributes: {name: Barley Ditch}}
      save: {other: [id, record_id]}
    - call: create_list
      args: {object_slug: "${object}", name: Spring survey}
      save: {list: [id, list_id]}
    - call: add_list_member
      args: {list_id: "${list}", record_id: "${record}"}
    - call: list_list_records
      args: {list_id: "${list}"}
      has: [Tamarind Pond]
      lacks: [Barley Ditch]
    - call: delete_list_record
      args: {list_id: "${list}", record_id: "${record}"}
    - call: list_list_records
      args: {list_id: "${list}"}
      lacks: [Tamarind Pond]
    - call: get_record
      args: {record_id: "${record}"}
      has: [Tamarind Pond]
- name: deleting an object type takes its records with it
  kind: delete
  steps:
    - call: create_object
      args: {name: Garnet Moth}
      save: {object: [slug, object_slug, api_slug, id]}
    - call: create_record
      args: {object_slug: "${object}", attributes: {name: Lantern Wick}}
      save: {record: [id, record_id]}
    - call: get_record
      args: {record_id: "${record}"}
      has: [Lantern Wick]
    - call: delete_object
      args: {object_slug: "${object}"}
    - call: list_objects
      args: {}
      lacks: [Garnet Moth]
    - call: get_record
      args: {record_id: "${record}"}
      fails: true
- name: a task and a note are read back by id
  kind: read-back
  steps:
    - call: create_task
      args: {title: Survey the onyx floe}
      save: {task: [id, task_id]}
    - call: create_note
      args: {content: walrus herd moved north}
      save: {note: [id, note_id]}
    - call: get_task
      args: {task_id: "${task}"}
      has: [Survey the onyx floe]
      lacks: [walrus herd]
    - call: get_note
      args: {note_id: "${note}"}
      has: [walrus herd moved north]
      lacks: [onyx floe]
- name: a deleted notification rule leaves the other in place
  kind: delete
  steps:
    - call: create_notification_rule
      args: {description: tell me when Topaz Ibis renews}
      save: {gone: [id, rule_id]}
    - call: create_notification_rule
      args: {description: tell me when Indigo Shrew cancels}
    - call: delete_notification_rule
      args: {rule_id: "${gone}"}
    - call: list_notification_rules
      args: {}
      has: [Indigo Shrew]
      lacks: [Topaz Ibis]
