- name: a new employee is read back by id and listed
  kind: read-back
  steps:
    - call: HOLDED__CREATE_EMPLOYEE
      args: {body: {name: Quartz, lastName: Heronsby, email: heronsby@example.com, sendInvite: false}}
      save: {person: [id, employee_id]}
    - call: HOLDED__GET_EMPLOYEE
      args: {path: {employeeId: "${person}"}}
      has: [Quartz, Heronsby, heronsby@example.com]
    - call: HOLDED__LIST_EMPLOYEES
      has: [Heronsby]
- name: a new last name keeps the first name and email
  kind: update
  steps:
    - call: HOLDED__CREATE_EMPLOYEE
      args: {body: {name: Cobalt, lastName: Finchley, email: orchard@example.com, sendInvite: false}}
      save: {person: [id, employee_id]}
    - call: HOLDED__UPDATE_EMPLOYEE
      args: {path: {employeeId: "${person}"}, body: {lastName: Wrenfield}}
    - call: HOLDED__GET_EMPLOYEE
      args: {path: {employeeId: "${person}"}}
      has: [Cobalt, Wrenfield, orchard@example.com]
      lacks: [Finchley]
- name: an address goes to the one employee it was given to
  kind: scope
  steps:
    - call: HOLDED__CREATE_EMPLOYEE
      args: {body: {name: Basalt, lastName: Otterby, email: otterby@example.com, sendInvite: false}}
      save: {first: [id, employee_id]}
    - call: HOLDED__CREATE_EMPLOYEE
      args: {body: {name: Basalt, lastName: Martenson, email: martenson@example.com, sendInvite: false}}
      save: {second: [id, employee_id]}
    - call: HOLDED__UPDATE_EMPLOYEE
      args: {path: {employeeId: "${first}"}, body: {address: {address: 14 Tamarind Row, city: Kelphaven, postalCode: "08019"}}}
    - call: HOLDED__GET_EMPLOYEE
      args: {path: {employeeId: "${first}"}}
      has: [Otterby, 14 Tamarind Row, Kelphaven]
    - call: HOLDED__GET_EMPLOYEE
      args: {path: {employeeId: "${second}"}}
      has: [Martenson]
      lacks: [Kelphaven]
- name: an employee shows who they report to
  kind: link
  steps:
    - call: HOLDED__CREATE_EMPLOYEE
      args: {body: {name: Onyx, lastName: Walrusson, email: walrusson@example.com, sendInvite: false}}
      save: {boss: [id, employee_id]}
    - call: HOLDED__CREATE_EMPLOYEE
      args: {body: {name: Pewter, lastName: Limpetson, email: limpetson@example.com, sendInvite: false}}
      save: {person: [id, employee_id]}
    - call: HOLDED__UPDATE_EMPLOYEE
      args: {path: {employeeId: "${person}"}, body: {reportingTo: "${boss}"}}
    - call: HOLDED__GET_EMPLOYEE
      args: {path: {employeeId: "${person}"}}
      has: [Limpetson, "${boss}"]
- name: a deleted employee leaves the list and a colleague stays
  kind: delete
  steps:
    - call: HOLDED__CREATE_EMPLOYEE
      args: {body: {name: Saffron, lastName: Newtley, email: newtley@example.com, sendInvite: false}}
      save: {gone: [id, employee_id]}
    - call: HOLDED__CREATE_EMPLOYEE
      args: {body: {name: Indigo, lastName: Toadwell, email: toadwell@example.com, sendInvite: false}}
    - call: HOLDED__DELETE_EMPLOYEE
      args: {path: {employeeId: "${gone}"}}
    - call: HOLDED__LIST_EMPLOYEES
      has: [Toadwell]
      lacks: [Newtley]
- name: an unknown employee cannot be updated
  kind: refusal
  steps:
    - call: HOLDED__CREATE_EMPLOYEE
      args: {body: {name: Topaz, lastName: Ibisford, email: ibisford@example.com, sendInvite: false}}
      save: {person: [id, employee_id]}
    - call: HOLDED__UPDATE_EMPLOYEE
      args: {path: {employeeId: "${person}"}, body: {lastName: Storkford}}
    - call: HOLDED__UPDATE_EMPLOYEE
      args: {path: {employeeId: 5f7c1d9e524b0a4f6e9a330d}, body: {lastName: Craneford}}
      fails: true
