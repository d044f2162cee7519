version: 1
entities: {}
tools:
  buildVideo: none
  buildWebtoon: none
  confirmCharacter: none
  createCharacter: none
  createScene: none
  updateCharacter: none
  updateScene: none
