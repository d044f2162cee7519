version: 1
entities: {}
tools:
  get_github_trending_repositories: lookup
  get_github_trending_developers: lookup
