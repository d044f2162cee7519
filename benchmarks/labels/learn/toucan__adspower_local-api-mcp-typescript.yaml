version: 1
entities: {browser: null, group: null, application: null}
tools:
  open-browser: none
  close-browser: none
  create-browser: create browser
  update-browser: update browser
  delete-browser: delete browser
  get-browser-list: list browser
  get-opened-browser: list browser
  move-browser: update browser
  create-group: create group
  update-group: update group
  get-group-list: list group
  get-application-list: list application
  connect-browser-with-ws: none
  open-new-page: none
  navigate: none
  screenshot: none
  get-page-visible-text: none
  get-page-html: none
  click-element: none
  fill-input: none
  select-option: none
  hover-element: none
  scroll-element: none
  press-key: none
  evaluate-script: none
  drag-element: none
  iframe-click-element: none
