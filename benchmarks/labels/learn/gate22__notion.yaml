version: 1
entities: {page: null, database: null, comment: page, team: null, user: null}
tools:
  NOTION__NOTION_SEARCH: list page
  NOTION__NOTION_FETCH: get page
  NOTION__NOTION_CREATE_PAGES: create page
  NOTION__NOTION_UPDATE_PAGE: update page
  NOTION__NOTION_MOVE_PAGES: update page
  NOTION__NOTION_DUPLICATE_PAGE: create page
  NOTION__NOTION_CREATE_DATABASE: create database
  NOTION__NOTION_UPDATE_DATABASE: update database
  NOTION__NOTION_CREATE_COMMENT: create comment
  NOTION__NOTION_GET_COMMENTS: list comment
  NOTION__NOTION_GET_TEAMS: list team
  NOTION__NOTION_GET_USERS: list user
  NOTION__NOTION_GET_SELF: get user
  NOTION__NOTION_GET_USER: get user
