version: 1
entities: {site: null, drive: site, drive_item: drive, list: site}
tools:
  SHARE_POINT__LIST_SUBSITES_FOR_A_SITE: list site
  SHARE_POINT__LIST_DRIVES_FOR_A_SITE: list drive
  SHARE_POINT__SEARCH_FOR_SITES: list site
  SHARE_POINT__GET_ROOT_SITE: get site
  SHARE_POINT__GET_SITE_BY_ID: get site
  SHARE_POINT__GET_SITE_BY_PATH: get site
  SHARE_POINT__SERACH_FOR_ITEMS_IN_A_SITE_DRIVE: list drive_item
  SHARE_POINT__CREATE_FOLDER_IN_SITE_DRIVE: create drive_item
  SHARE_POINT__DELETE_ITEM_IN_SITE_DRIVE: delete drive_item
  SHARE_POINT__CREATE_LIST_IN_A_SITE: create list
