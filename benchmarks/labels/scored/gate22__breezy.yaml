version: 1
entities: {company: null, position: company}
tools:
  BREEZY__GET_COMPANY: get company
  BREEZY__GET_POSITIONS: list position
  BREEZY__GET_POSITION_BYID: get position
