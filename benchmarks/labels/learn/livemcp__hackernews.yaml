version: 1
entities: {}
tools:
  search: lookup
  getStory: lookup
  getStoryWithComments: lookup
  getStories: lookup
  getComment: lookup
  getComments: lookup
  getCommentTree: lookup
  getUser: lookup
  getUserSubmissions: lookup
