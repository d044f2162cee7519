version: 1
entities: {}
tools:
  get_cpu_usage: none
  get_memory_usage: none
  get_disk_space: none
  get_network_usage: none
  get_battery_status: none
  get_internet_speed: none
