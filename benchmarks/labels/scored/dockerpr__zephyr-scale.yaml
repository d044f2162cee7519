version: 1
entities: {project: null, folder: project, test_case: project, test_cycle: project}
tools:
  list_projects: list project
  get_folder_tree_with_counts: list folder
  search_test_cases: list test_case
  get_test_case: get test_case
  get_test_cases_in_folder: list test_case
  get_release_summary: lookup
  get_test_cycles: list test_cycle
  get_test_execution_stats: lookup
  find_tests_linked_to_jira: list test_case
  search_test_cycles: list test_cycle
  get_test_cycle_scenario_map: lookup
  get_cycles_covering_scenario: list test_cycle
