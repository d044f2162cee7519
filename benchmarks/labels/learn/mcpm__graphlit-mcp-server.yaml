version: 1
entities: {project: null, collection: null, content: null, feed: null}
tools:
  configureProject: update project
  askGraphlit: none
  retrieveSources: list content
  retrieveImages: none
  extractText: none
  createCollection: create collection
  addContentsToCollection: link collection
  removeContentsFromCollection: unlink collection
  deleteContent: delete content
  deleteCollection: delete collection
  deleteFeed: delete feed
  deleteFeeds: delete feed
  deleteCollections: delete collection
  deleteContents: delete content
  queryContents: list content
  queryCollections: list collection
  queryFeeds: list feed
  isContentDone: get content
  isFeedDone: get feed
  listNotionDatabases: lookup
  listLinearProjects: lookup
  listSlackChannels: lookup
  listSharePointLibraries: lookup
  listSharePointFolders: lookup
  ingestSharePointFiles: create feed
  ingestOneDriveFiles: create feed
  ingestGoogleDriveFiles: create feed
  ingestDropboxFiles: create feed
  ingestBoxFiles: create feed
  ingestGitHubFiles: create feed
  ingestNotionPages: create feed
  ingestMicrosoftTeamsMessages: create feed
  ingestSlackMessages: create feed
  ingestDiscordMessages: create feed
  ingestTwitterPosts: create feed
  ingestTwitterSearch: create feed
  ingestRedditPosts: create feed
  ingestGoogleEmail: create feed
  ingestMicrosoftEmail: create feed
  ingestLinearIssues: create feed
  ingestGitHubIssues: create feed
  ingestJiraIssues: create feed
  webCrawl: create feed
  webMap: lookup
  webSearch: lookup
  ingestRSS: create feed
  ingestUrl: create content
  ingestText: create content
  ingestFile: create content
  screenshotPage: none
  describeImageUrl: none
  describeImageContent: none
  publishAudio: none
  sendWebHookNotification: none
  sendSlackNotification: none
  sendTwitterNotification: none
  sendEmailNotification: none
