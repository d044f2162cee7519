version: 1
entities: {hash_field: key, key: null, list_element: key, index: null, set: null, sorted_set: null, stream_entry: key, consumer_group: key}
tools:
  hset: upsert hash_field
  hget: get hash_field
  hdel: delete hash_field
  hgetall: list hash_field
  hexists: get hash_field
  set_vector_in_hash: upsert hash_field
  get_vector_from_hash: get hash_field
  json_set: upsert key
  json_get: get key
  json_del: delete key
  lpush: create list_element
  rpush: create list_element
  lpop: delete list_element
  rpop: delete list_element
  lrange: list list_element
  llen: list list_element
  lrem: delete list_element
  delete: delete key
  type: get key
  expire: update key
  rename: update key
  scan_keys: list key
  scan_all_keys: list key
  search_redis_documents: lookup
  publish: none
  subscribe: none
  psubscribe: none
  read_messages: none
  unsubscribe: none
  get_indexes: list index
  get_index_info: get index
  get_indexed_keys_number: lookup
  create_vector_index_hash: create index
  vector_search_hash: none
  hybrid_search: none
  dbsize: list key
  info: none
  client_list: none
  sadd: link set
  srem: unlink set
  smembers: get set
  zadd: link sorted_set
  zrange: get sorted_set
  zrem: unlink sorted_set
  xadd: create stream_entry
  xrange: list stream_entry
  xdel: delete stream_entry
  xgroup_create: create consumer_group
  xgroup_destroy: delete consumer_group
  xreadgroup: none
  xack: none
  set: upsert key
  get: get key
