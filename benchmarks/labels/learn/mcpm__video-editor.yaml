version: 1
entities: {project: null, video: null, edit: project}
tools:
  add-video: create video
  search-remote-videos: list video
  search-local-videos: none
  generate-edit-from-videos: create edit
  generate-edit-from-single-video: create edit
  update-video-edit: update edit
  create-video-bar-chart-from-two-axis-data: none
  create-video-line-chart-from-two-axis-data: none
