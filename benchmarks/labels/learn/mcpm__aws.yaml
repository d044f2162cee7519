version: 1
entities: {bucket: null, object: bucket, table: null, item: table}
tools:
  s3_bucket_create: create bucket
  s3_bucket_list: list bucket
  s3_bucket_delete: delete bucket
  s3_object_upload: create object
  s3_object_delete: delete object
  s3_object_list: list object
  s3_object_read: get object
  dynamodb_table_create: create table
  dynamodb_table_describe: get table
  dynamodb_table_list: list table
  dynamodb_table_delete: delete table
  dynamodb_table_update: update table
  dynamodb_item_put: upsert item
  dynamodb_item_get: get item
  dynamodb_item_update: update item
  dynamodb_item_delete: delete item
  dynamodb_item_query: list item
  dynamodb_item_scan: list item
  dynamodb_batch_get: get item
  dynamodb_item_batch_write: multi
  dynamodb_describe_ttl: get table
  dynamodb_update_ttl: update table
  dynamodb_batch_execute: none
