version: 1
entities: {conference_record: null, participant: conference_record, participant_session: participant, space: null, recording: conference_record}
tools:
  GOOGLE_MEET__CONFERENCE_RECORDS_LIST: list conference_record
  GOOGLE_MEET__CONFERENCE_RECORDS_GET: get conference_record
  GOOGLE_MEET__PARTICIPANTS_LIST: list participant
  GOOGLE_MEET__PARTICIPANTS_GET: get participant
  GOOGLE_MEET__PARTICIPANT_SESSIONS_LIST: list participant_session
  GOOGLE_MEET__SPACES_GET: get space
  GOOGLE_MEET__SPACES_CREATE: create space
  GOOGLE_MEET__RECORDINGS_LIST: list recording
  GOOGLE_MEET__RECORDINGS_GET: get recording
  GOOGLE_MEET__SPACES_CONFIGURE_SMART_NOTES: update space
