version: 1
tool: list_plans
cases:
- name: lists the plans
  origin: blueprint
  steps:
  - {insert: plans, values: {seat_price: -9000000000001}, save: plan}
  - {insert: plans, values: {seat_price: -9000000000000}, save: plan2}
  - call: list_plans
    has: [{id: '${plan.id}'}, {id: '${plan2.id}'}]
    changes: []
  - {call: list_plans, save: page}
  - select: plans
    values: {id: '${page.plans.0.id}'}
    result: {id: '${plan.id}'}
