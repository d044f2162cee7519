version: 1
entities: {base: null, table: base, webhook: base}
tools:
  AIRTABLE__LIST_BASES: list base
  AIRTABLE__GET_BASE_SCHEMA: list table
  AIRTABLE__CREATE_TABLE: create table
  AIRTABLE__LIST_WEBHOOKS: list webhook
  AIRTABLE__UPDATE_TABLE: update table
