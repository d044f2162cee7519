- name: a schedule is read back with its zone and hours
  kind: read-back
  steps:
    - call: CAL__CREATE_SCHEDULE
      args: {body: {name: Quartz Heron, timeZone: Pacific/Auckland, isDefault: false, availability: [{days: [Tuesday], startTime: "07:15", endTime: "11:45"}]}}
      save: {a: [id, schedule_id]}
    - call: CAL__GET_SCHEDULE
      args: {path: {schedule_id: "${a}"}}
      has: [Quartz Heron, Pacific/Auckland, Tuesday, "07:15", "11:45"]
- name: a rename keeps the zone
  kind: update
  steps:
    - call: CAL__CREATE_SCHEDULE
      args: {body: {name: Basalt Otter, timeZone: Asia/Tokyo, isDefault: false}}
      save: {a: [id, schedule_id]}
    - call: CAL__UPDATE_SCHEDULE
      args: {path: {schedule_id: "${a}"}, body: {name: Basalt Marten}}
    - call: CAL__GET_SCHEDULE
      args: {path: {schedule_id: "${a}"}}
      has: [Basalt Marten, Asia/Tokyo]
      lacks: [Basalt Otter]
- name: new hours replace the old ones
  kind: update
  steps:
    - call: CAL__CREATE_SCHEDULE
      args: {body: {name: Cobalt Finch, timeZone: Europe/Lisbon, isDefault: false, availability: [{days: [Wednesday], startTime: "06:15", endTime: "10:45"}]}}
      save: {a: [id, schedule_id]}
    - call: CAL__UPDATE_SCHEDULE
      args: {path: {schedule_id: "${a}"}, body: {availability: [{days: [Saturday], startTime: "13:15", endTime: "18:45"}]}}
    - call: CAL__GET_SCHEDULE
      args: {path: {schedule_id: "${a}"}}
      has: [Cobalt Finch, Saturday, "13:15"]
      lacks: [Wednesday]
- name: an override stays with its own schedule
  kind: scope
  steps:
    - call: CAL__CREATE_SCHEDULE
      args: {body: {name: Umber Vole, timeZone: Europe/Lisbon, isDefault: false}}
      save: {a: [id, schedule_id]}
    - call: CAL__CREATE_SCHEDULE
      args: {body: {name: Umber Mole, timeZone: Europe/Lisbon, isDefault: false}}
      save: {b: [id, schedule_id]}
    - call: CAL__UPDATE_SCHEDULE
      args: {path: {schedule_id: "${a}"}, body: {overrides: [{date: '2031-05-06', startTime: "10:00", endTime: "12:00"}]}}
    - call: CAL__GET_SCHEDULE
      args: {path: {schedule_id: "${a}"}}
      has: [Umber Vole, '2031-05-06']
    - call: CAL__GET_SCHEDULE
      args: {path: {schedule_id: "${b}"}}
      has: [Umber Mole]
      lacks: ['2031-05-06']
- name: a deleted schedule leaves the list
  kind: delete
  steps:
    - call: CAL__CREATE_SCHEDULE
      args: {body: {name: Saffron Newt, timeZone: Europe/Lisbon, isDefault: false}}
      save: {a: [id, schedule_id]}
    - call: CAL__CREATE_SCHEDULE
      args: {body: {name: Indigo Toad, timeZone: Europe/Lisbon, isDefault: false}}
    - call: CAL__DELETE_SCHEDULE
      args: {path: {schedule_id: "${a}"}}
    - call: CAL__GET_SCHEDULES
      has: [Indigo Toad]
      lacks: [Saffron Newt]
- name: a deleted schedule cannot be updated
  kind: refusal
  steps:
    - call: CAL__CREATE_SCHEDULE
      args: {body: {name: Onyx Walrus, timeZone: Europe/Lisbon, isDefault: false}}
      save: {a: [id, schedule_id]}
    - call: CAL__DELETE_SCHEDULE
      args: {path: {schedule_id: "${a}"}}
    - call: CAL__UPDATE_SCHEDULE
      args: {path: {schedule_id: "${a}"}, body: {name: Onyx Narwhal}}
      fails: true
