version: 1
entities: {user: null, post: null}
tools:
  create_user: create user
  create_post: create post
  search_posts: list post
