- name: each order is read back with its own customer
  kind: read-back
  steps:
    - call: create_order
      args: {customer_name: Mirabel Talvane, phone: "0900000141", line_items: [{name: Tide gauge, quantity: 2, price: 150000}]}
      save: {order: [id, order_id]}
    - call: create_order
      args: {customer_name: Odovar Brenwick, phone: "0900000142", line_items: [{name: Tide gauge, quantity: 2, price: 150000}]}
      save: {other: [id, order_id]}
    - call: get_order
      args: {order_id: "${order}"}
      has: [Mirabel Talvane, "900000141"]
      lacks: [Brenwick]
    - call: get_order
      args: {order_id: "${other}"}
      has: [Odovar Brenwick]
      lacks: [Talvane]
- name: a new warehouse is listed with its location
  kind: read-back
  steps:
    - call: get_shops
      args: {}
      save: {shop: [id, shop_id]}
    - call: create_warehouse
      args: {name: Quartz Heron Depot, location: 14 Reedhaven Quay}
      save: {warehouse: [id, warehouse_id]}
    - call: list_warehouses
      args: {shop_id: "${shop}"}
      has: [Quartz Heron Depot, Reedhaven Quay]
- name: renaming a warehouse keeps its location
  kind: update
  steps:
    - call: get_shops
      args: {}
      save: {shop: [id, shop_id]}
    - call: create_warehouse
      args: {name: Basalt Otter Depot, location: 9 Saltmere Lane}
      save: {warehouse: [id, warehouse_id]}
    - call: update_warehouse
      args: {warehouse_id: "${warehouse}", name: Basalt Marten Depot}
    - call: list_warehouses
      args: {shop_id: "${shop}"}
      has: [Basalt Marten Depot, Saltmere Lane]
      lacks: [Basalt Otter Depot]
- name: a return is listed with its order and reason
  kind: link
  steps:
    - call: create_order
      args: {customer_name: Perpetua Lomerand, phone: "0900000143", line_items: [{name: Tide gauge, quantity: 2, price: 150000}]}
      save: {order: [id, order_id]}
    - call: create_return_order
      args: {original_order_id: "${order}", reason: dial arrived cracked}
    - call: list_return_orders
      args: {}
      has: [dial arrived cracked, "${order}"]
- name: a sent message joins its conversation
  kind: read-back
  steps:
    - call: list_conversations
      args: {page_id: "104821337700"}
      save: {conversation: [id, conversation_id]}
    - call: send_message
      args: {conversation_id: "${conversation}", message: your garnet lantern ships Thursday}
    - call: get_messages
      args: {conversation_id: "${conversation}", limit: 50}
      has: [your garnet lantern ships Thursday]
