version: 1
entities: {}
tools:
  get_sensor_data: none
  get_device_info: none
  get_network_status: none
  publish_mqtt_data: none
  reconnect_wifi: none
  reconnect_mqtt: none
