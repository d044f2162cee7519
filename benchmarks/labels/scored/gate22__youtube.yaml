version: 1
entities: {rating: null}
tools:
  YOUTUBE__SEARCH: lookup
  YOUTUBE__GET_VIDEO_DETAILS: lookup
  YOUTUBE__RATE_VIDEO: upsert rating
  YOUTUBE__GET_VIDEO_CATEGORIES: lookup
