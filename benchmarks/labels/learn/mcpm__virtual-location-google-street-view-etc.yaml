version: 1
entities: {traveler: null, setting: null, journey: null, location: null, destination: null, post: null, mention: null}
tools:
  tips: none
  get_setting: get setting
  get_traveler_info: get traveler
  set_traveler_info: update traveler
  set_avatar_prompt: update traveler
  reset_avatar_prompt: update traveler
  start_journey: transition journey
  stop_journey: transition journey
  reach_a_percentage_of_destination: none
  get_current_view_info: lookup
  get_traveler_location: get location
  get_sns_mentions: list mention
  get_sns_feeds: list post
  post_sns_writer: create post
  reply_sns_writer: create post
  add_like: link post
  set_current_location: update location
  get_destination_address: get destination
  set_destination_address: update destination
