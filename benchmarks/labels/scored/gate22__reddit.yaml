version: 1
entities: {}
tools:
  REDDIT__GET_SUBREDDIT_POSTS: lookup
  REDDIT__GET_POST_COMMENTS: lookup
  REDDIT__GET_USER_INFO: lookup
  REDDIT__SEARCH: lookup
  REDDIT__GET_SUBREDDIT_INFO: lookup
