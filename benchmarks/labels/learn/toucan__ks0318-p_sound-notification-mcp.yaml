version: 1
entities: {}
tools:
  play-completion-sound: none
