version: 1
entities: {}
tools:
  get-games: lookup
  get-records: lookup
  get-games-teams: lookup
  get-plays: lookup
  get-drives: lookup
  get-play-stats: lookup
  get-rankings: lookup
  get-pregame-win-probability: lookup
  get-advanced-box-score: lookup
