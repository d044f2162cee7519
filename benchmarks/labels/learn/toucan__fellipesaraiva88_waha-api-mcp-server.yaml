version: 1
entities: {session: null, profile: session, chat: session, message: chat, channel: session, status: session, label: session, contact: session, group: session, participant: group, invite_code: group, presence: session}
tools:
  AuthController_getQR: none
  AuthController_requestCode: none
  SessionsController_list: list session
  SessionsController_create: create session
  SessionsController_get: get session
  SessionsController_update: update session
  SessionsController_delete: delete session
  SessionsController_getMe: get profile
  SessionsController_start: transition session
  SessionsController_stop: transition session
  SessionsController_logout: transition session
  SessionsController_restart: transition session
  SessionsController_DEPRACATED_start: transition session
  SessionsController_DEPRECATED_stop: transition session
  SessionsController_DEPRECATED_logout: delete session
  ProfileController_getMyProfile: get profile
  ProfileController_setProfileName: update profile
  ProfileController_setProfileStatus: update profile
  ProfileController_setProfilePicture: update profile
  ProfileController_deleteProfilePicture: update profile
  ChattingController_sendText: create message
  ChattingController_sendTextGet: create message
  ChattingController_sendImage: create message
  ChattingController_sendFile: create message
  ChattingController_sendVoice: create message
  ChattingController_sendVideo: create message
  ChattingController_sendButtons: create message
  ChattingController_forwardMessage: create message
  ChattingController_sendSeen: transition message
  ChattingController_startTyping: none
  ChattingController_stopTyping: none
  ChattingController_setReaction: link message
  ChattingController_setStar: update message
  ChattingController_sendPoll: create message
  ChattingController_sendLocation: create message
  ChattingController_sendLinkPreview: create message
  ChattingController_sendContactVcard: create message
  ChattingController_sendButtonsReply: create message
  ChattingController_getMessages: list message
  ChattingController_DEPRECATED_checkNumberStatus: lookup
  ChattingController_reply: create message
  ChatsController_getChats: list chat
  ChatsController_getChatsOverview: list chat
  ChatsController_deleteChat: delete chat
  ChatsController_getChatPicture: get chat
  ChatsController_getChatMessages: list message
  ChatsController_clearMessages: delete message
  ChatsController_getChatMessage: get message
  ChatsController_deleteMessage: delete message
  ChatsController_editMessage: update message
  ChatsController_pinMessage: transition message
  ChatsController_unpinMessage: transition message
  ChatsController_archiveChat: transition chat
  ChatsController_unarchiveChat: transition chat
  ChatsController_unreadChat: transition chat
  ChannelsController_list: list channel
  ChannelsController_create: create channel
  ChannelsController_delete: delete channel
  ChannelsController_get: get channel
  ChannelsController_previewChannelMessages: list message
  ChannelsController_follow: link channel
  ChannelsController_unfollow: unlink channel
  ChannelsController_mute: transition channel
  ChannelsController_unmute: transition channel
  ChannelsController_searchByView: lookup
  ChannelsController_searchByText: lookup
  ChannelsController_getSearchViews: lookup
  ChannelsController_getSearchCountries: lookup
  ChannelsController_getSearchCategories: lookup
  StatusController_sendTextStatus: create status
  StatusController_sendImageStatus: create status
  StatusController_sendVoiceStatus: create status
  StatusController_sendVideoStatus: create status
  StatusController_deleteStatus: delete status
  StatusController_getNewMessageId: none
  LabelsController_getAll: list label
  LabelsController_create: create label
  LabelsController_update: update label
  LabelsController_delete: delete label
  LabelsController_getChatLabels: list label
  LabelsController_putChatLabels: update chat
  LabelsController_getChatsByLabel: list chat
  ContactsController_getAll: list contact
  ContactsController_get: get contact
  ContactsController_checkExists: lookup
  ContactsController_getAbout: get contact
  ContactsController_getProfilePicture: get contact
  ContactsController_block: transition contact
  ContactsController_unblock: transition contact
  GroupsController_createGroup: create group
  GroupsController_getGroups: list group
  GroupsController_joinInfoGroup: lookup
  GroupsController_joinGroup: link group
  GroupsController_getGroupsCount: list group
  GroupsController_refreshGroups: none
  GroupsController_getGroup: get group
  GroupsController_deleteGroup: delete group
  GroupsController_leaveGroup: unlink group
  GroupsController_getChatPicture: get group
  GroupsController_setPicture: update group
  GroupsController_deletePicture: update group
  GroupsController_setDescription: update group
  GroupsController_setSubject: update group
  GroupsController_setInfoAdminOnly: update group
  GroupsController_getInfoAdminOnly: get group
  GroupsController_setMessagesAdminOnly: update group
  GroupsController_getMessagesAdminOnly: get group
  GroupsController_getInviteCode: get invite_code
  GroupsController_revokeInviteCode: transition invite_code
  GroupsController_getParticipants: list participant
  GroupsController_addParticipants: link group
  GroupsController_removeParticipants: unlink group
  GroupsController_promoteToAdmin: update participant
  GroupsController_demoteToAdmin: update participant
  PresenceController_setPresence: upsert presence
  PresenceController_getPresenceAll: list presence
  PresenceController_getPresence: get presence
  PresenceController_subscribe: none
  ScreenshotController_screenshot: none
  PingController_ping: none
  HealthController_check: none
  ServerController_get: none
  ServerController_environment: none
  ServerController_status: none
  ServerController_stop: none
  ServerDebugController_heapsnapshot: none
  VersionController_get: none
