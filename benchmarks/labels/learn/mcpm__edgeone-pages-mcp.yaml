version: 1
entities: {}
tools:
  deploy-html: none
