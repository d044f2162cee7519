version: 1
entities: {}
tools:
  load: none
  get_duration: none
  tempo: none
  chroma_cqt: none
  mfcc: none
  beat_track: none
  download_from_url: none
  download_from_youtube: none
