version: 1
entities: {}
tools:
  mobile_list_available_devices: none
  mobile_use_device: none
  mobile_list_apps: none
  mobile_launch_app: none
  mobile_terminate_app: none
  mobile_get_screen_size: none
  mobile_click_on_screen_at_coordinates: none
  mobile_list_elements_on_screen: none
  mobile_press_button: none
  mobile_open_url: none
  swipe_on_screen: none
  mobile_type_keys: none
  mobile_take_screenshot: none
  mobile_set_orientation: none
  mobile_get_orientation: none
