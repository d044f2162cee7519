version: 1
entities: {organization: null, project: null, branch: project, table: branch, compute: branch}
tools:
  NEON__LIST_PROJECTS: list project
  NEON__LIST_ORGANIZATIONS: list organization
  NEON__LIST_SHARED_PROJECTS: list project
  NEON__CREATE_PROJECT: create project
  NEON__DELETE_PROJECT: delete project
  NEON__DESCRIBE_PROJECT: get project
  NEON__RUN_SQL: none
  NEON__RUN_SQL_TRANSACTION: none
  NEON__DESCRIBE_TABLE_SCHEMA: get table
  NEON__GET_DATABASE_TABLES: list table
  NEON__CREATE_BRANCH: create branch
  NEON__PREPARE_DATABASE_MIGRATION: none
  NEON__COMPLETE_DATABASE_MIGRATION: none
  NEON__DESCRIBE_BRANCH: none
  NEON__DELETE_BRANCH: delete branch
  NEON__RESET_FROM_PARENT: none
  NEON__GET_CONNECTION_STRING: none
  NEON__PROVISION_NEON_AUTH: none
  NEON__EXPLAIN_SQL_STATEMENT: none
  NEON__PREPARE_QUERY_TUNING: none
  NEON__COMPLETE_QUERY_TUNING: none
  NEON__LIST_SLOW_QUERIES: none
  NEON__LIST_BRANCH_COMPUTES: list compute
