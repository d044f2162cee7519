version: 1
entities: {employee: null}
tools:
  HOLDED__LIST_EMPLOYEES: list employee
  HOLDED__CREATE_EMPLOYEE: create employee
  HOLDED__GET_EMPLOYEE: get employee
  HOLDED__UPDATE_EMPLOYEE: update employee
  HOLDED__DELETE_EMPLOYEE: delete employee
