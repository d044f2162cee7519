version: 1
entities: {container: null, image: null, network: null, volume: null}
tools:
  list_containers: list container
  create_container: create container
  run_container: create container
  recreate_container: update container
  start_container: transition container
  fetch_container_logs: none
  stop_container: transition container
  remove_container: delete container
  list_images: list image
  pull_image: create image
  push_image: none
  build_image: none
  remove_image: delete image
  list_networks: list network
  create_network: create network
  remove_network: delete network
  list_volumes: list volume
  create_volume: create volume
  remove_volume: delete volume
