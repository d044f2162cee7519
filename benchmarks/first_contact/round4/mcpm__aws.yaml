- name: objects stay in their own bucket
  kind: scope
  steps:
    - call: s3_bucket_create
      args: {bucket_name: quartz-heron-7391}
    - call: s3_bucket_create
      args: {bucket_name: quartz-egret-7391}
    - call: s3_object_upload
      args: {bucket_name: quartz-heron-7391, object_key: reeds.txt, file_content: bm90ZXM=}
    - call: s3_object_upload
      args: {bucket_name: quartz-egret-7391, object_key: saltpan.txt, file_content: bm90ZXM=}
    - call: s3_object_list
      args: {bucket_name: quartz-heron-7391}
      has: [reeds.txt]
      lacks: [saltpan.txt]
- name: a deleted object leaves the listing
  kind: delete
  steps:
    - call: s3_bucket_create
      args: {bucket_name: basalt-otter-7391}
    - call: s3_object_upload
      args: {bucket_name: basalt-otter-7391, object_key: kelp.txt, file_content: bm90ZXM=}
    - call: s3_object_upload
      args: {bucket_name: basalt-otter-7391, object_key: urchin.txt, file_content: bm90ZXM=}
    - call: s3_object_delete
      args: {bucket_name: basalt-otter-7391, object_key: kelp.txt}
    - call: s3_object_list
      args: {bucket_name: basalt-otter-7391}
      has: [urchin.txt]
      lacks: [kelp.txt]
- name: a second upload replaces the content
  kind: update
  steps:
    - call: s3_bucket_create
      args: {bucket_name: cobalt-finch-7391}
    - call: s3_object_upload
      args: {bucket_name: cobalt-finch-7391, object_key: seed.txt, file_content: bWlsbGV0IHJhdGlvbg==}
    - call: s3_object_upload
      args: {bucket_name: cobalt-finch-7391, object_key: seed.txt, file_content: dGhpc3RsZSByYXRpb24=}
    - call: s3_object_read
      args: {bucket_name: cobalt-finch-7391, object_key: seed.txt}
      has: [thistle ration]
      lacks: [millet ration]
- name: only an empty bucket can be deleted
  kind: refusal
  steps:
    - call: s3_bucket_create
      args: {bucket_name: umber-vole-7391}
    - call: s3_object_upload
      args: {bucket_name: umber-vole-7391, object_key: burrow.txt, file_content: bm90ZXM=}
    - call: s3_bucket_delete
      args: {bucket_name: umber-vole-7391}
      fails: true
    - call: s3_bucket_list
      has: [umber-vole-7391]
- name: an item is read by its key
  kind: read-back
  steps:
    - call: dynamodb_table_create
      args: {table_name: PondLife, key_schema: [{AttributeName: tag, KeyType: HASH}], attribute_definitions: [{AttributeName: tag, AttributeType: S}]}
    - call: dynamodb_item_put
      args: {table_name: PondLife, item: {tag: {S: newt}, habitat: {S: mossy ditch}}}
    - call: dynamodb_item_put
      args: {table_name: PondLife, item: {tag: {S: shrew}, habitat: {S: dusty bank}}}
    - call: dynamodb_item_get
      args: {table_name: PondLife, key: {tag: {S: newt}}}
      has: [mossy ditch]
      lacks: [dusty bank]
- name: putting the same key replaces the item
  kind: update
  steps:
    - call: dynamodb_table_create
      args: {table_name: Uplands, key_schema: [{AttributeName: tag, KeyType: HASH}], attribute_definitions: [{AttributeName: tag, AttributeType: S}]}
    - call: dynamodb_item_put
      args: {table_name: Uplands, item: {tag: {S: lynx}, habitat: {S: pine crown}}}
    - call: dynamodb_item_put
      args: {table_name: Uplands, item: {tag: {S: lynx}, habitat: {S: scree slope}}}
    - call: dynamodb_item_scan
      args: {table_name: Uplands}
      has: [scree slope]
      lacks: [pine crown]
- name: a deleted item leaves the scan
  kind: delete
  steps:
    - call: dynamodb_table_create
      args: {table_name: Seabirds, key_schema: [{AttributeName: tag, KeyType: HASH}], attribute_definitions: [{AttributeName: tag, AttributeType: S}]}
    - call: dynamodb_item_put
      args: {table_name: Seabirds, item: {tag: {S: tern}, habitat: {S: ivory spit}}}
    - call: dynamodb_item_put
      args: {table_name: Seabirds, item: {tag: {S: plover}, habitat: {S: jade marsh}}}
    - call: dynamodb_item_delete
      args: {table_name: Seabirds, key: {tag: {S: tern}}}
    - call: dynamodb_item_scan
      args: {table_name: Seabirds}
      has: [jade marsh]
      lacks: [ivory spit]
