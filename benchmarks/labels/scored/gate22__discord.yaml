version: 1
entities: {user: null}
tools:
  DISCORD__GET_CURRENT_USER: get user
