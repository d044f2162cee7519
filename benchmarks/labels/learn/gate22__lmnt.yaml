version: 1
entities: {voice: null}
tools:
  LMNT__VOICE_INFO: get voice
  LMNT__SPEECH_BYTES: none
  LMNT__SPEECH_ADVANCED: none
  LMNT__LIST_VOICES: list voice
  LMNT__UPDATE_VOICE: update voice
  LMNT__DELETE_VOICE: delete voice
