version: 1
entities: {schedule: null}
tools:
  CAL__GET_SCHEDULES: list schedule
  CAL__CREATE_SCHEDULE: create schedule
  CAL__GET_SCHEDULE: get schedule
  CAL__UPDATE_SCHEDULE: update schedule
  CAL__DELETE_SCHEDULE: delete schedule
