version: 1
entities: {}
tools:
  create_ppt_from_text: none
  get_youtube_transcript: lookup
