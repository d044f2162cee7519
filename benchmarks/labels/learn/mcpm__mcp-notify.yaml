version: 1
entities: {message: null}
tools:
  wework_send_text: create message
  wework_send_image: create message
  tg_send_message: create message
  tg_send_photo: create message
  ding_send_text: create message
  lark_send_text: create message
