version: 1
entities: {shop: null, payment_method: null, order: null, order_tag: null, order_source: null, promotion: null, warehouse: shop, inventory_movement: warehouse, return_order: order, conversation: null, message: conversation}
tools:
  get_shops: list shop
  get_provinces: lookup
  get_districts: lookup
  get_communes: lookup
  get_payment_methods: list payment_method
  search_orders: list order
  get_order: get order
  create_order: create order
  update_order: update order
  get_order_tags: list order_tag
  get_order_sources: list order_source
  get_active_promotions: list promotion
  list_warehouses: list warehouse
  create_warehouse: create warehouse
  update_warehouse: update warehouse
  get_inventory_history: list inventory_movement
  arrange_shipment: transition order
  get_tracking_url: get order
  list_return_orders: list return_order
  create_return_order: create return_order
  list_conversations: list conversation
  get_conversation: get conversation
  get_messages: list message
  send_message: create message
  update_conversation: update conversation
