version: 1
entities: {generation: null}
tools:
  ALL_IMAGES__CHECK_API_KEY: none
  ALL_IMAGES__SEARCH_IMAGES: lookup
  ALL_IMAGES__DOWNLOAD_IMAGE: none
  ALL_IMAGES__CREATE_GENERATION: create generation
  ALL_IMAGES__GET_GENERATION: get generation
