version: 1
entities: {}
tools:
  ask_question: none
  read_wiki_contents: lookup
  read_wiki_structure: lookup
