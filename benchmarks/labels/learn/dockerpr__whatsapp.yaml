version: 1
entities: {message: null, reaction: message, template: null, media: null, business_profile: null, phone_number: null}
tools:
  send_text_message: create message
  send_template_message: create message
  send_image_message: create message
  send_video_message: create message
  send_document_message: create message
  send_audio_message: create message
  send_sticker_message: create message
  send_location_message: create message
  send_contact_message: create message
  send_reaction: create reaction
  send_interactive_buttons: create message
  send_interactive_list: create message
  mark_as_read: transition message
  list_templates: list template
  get_template: get template
  create_template: create template
  edit_template: update template
  delete_template: delete template
  upload_media: create media
  get_media_url: get media
  delete_media: delete media
  get_business_profile: get business_profile
  update_business_profile: update business_profile
  get_phone_number_info: get phone_number
  list_phone_numbers: list phone_number
