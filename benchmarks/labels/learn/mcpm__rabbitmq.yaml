version: 1
entities: {queue: null, exchange: null, message: queue}
tools:
  enqueue: create message
  fanout: create message
  list_queues: list queue
  list_exchanges: list exchange
  get_queue_info: get queue
  delete_queue: delete queue
  purge_queue: delete message
  delete_exchange: delete exchange
  get_exchange_info: get exchange
