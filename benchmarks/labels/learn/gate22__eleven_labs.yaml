version: 1
entities: {voice: null, voice_setting: voice}
tools:
  ELEVEN_LABS__GET_VOICE_SETTINGS: get voice_setting
  ELEVEN_LABS__CREATE_SPEECH: none
  ELEVEN_LABS__LIST_VOICES: list voice
  ELEVEN_LABS__EDIT_VOICE_SETTINGS: update voice_setting
  ELEVEN_LABS__STREAM_TEXT_TO_SPEECH: none
  ELEVEN_LABS__SPEECH_TO_SPEECH_CONVERT: none
