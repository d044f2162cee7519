version: 1
entities: {}
tools:
  get-daily-challenge: lookup
  get-problem: lookup
  search-problems: lookup
  get-user-profile: lookup
  get-user-submissions: lookup
  get-contest-details: lookup
  get-user-contest-ranking: lookup
