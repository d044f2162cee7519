version: 1
entities: {}
tools:
  extract_image_from_file: none
  extract_image_from_url: none
  extract_image_from_base64: none
