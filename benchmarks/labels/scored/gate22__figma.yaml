version: 1
entities: {project: null, file: project, node: file, version: file, comment: file, component_set: file, style: file, component: file}
tools:
  FIGMA__GET_FILE: get file
  FIGMA__GET_FILE_NODES: get node
  FIGMA__GET_IMAGE: none
  FIGMA__GET_FILE_VERSIONS: list version
  FIGMA__GET_TEAM_PROJECTS: list project
  FIGMA__GET_PROJECT_FILES: list file
  FIGMA__GET_COMMENTS: list comment
  FIGMA__GET_IMAGE_FILLS: none
  FIGMA__GET_FILE_COMPONENT_SETS: list component_set
  FIGMA__GET_STYLE: get style
  FIGMA__GET_COMPONENT: get component
