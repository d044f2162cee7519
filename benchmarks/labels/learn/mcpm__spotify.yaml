version: 1
entities: {}
tools:
  SpotifyPlayback: none
  SpotifySearch: lookup
  SpotifyQueue: none
  SpotifyGetInfo: lookup
