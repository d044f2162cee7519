version: 1
entities: {}
tools:
  get_avatar_list: none
  set_avatar: none
  get_avatar_name: none
  set_avatar_parameter: none
  get_avatar_parameters: none
  set_emote_parameter: none
  move_avatar: none
  look_direction: none
  jump: none
  menu: none
  voice: none
  send_message: none
