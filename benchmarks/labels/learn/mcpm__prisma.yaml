version: 1
entities: {database: null}
tools:
  migrate-status: none
  migrate-dev: none
  migrate-reset: none
  Prisma-Postgres-account-status: none
  Create-Prisma-Postgres-Database: create database
  Prisma-Login: none
  Prisma-Studio: none
