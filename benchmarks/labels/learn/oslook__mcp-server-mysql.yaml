version: 1
entities: {}
tools:
  mysql_query: none
