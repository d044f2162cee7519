version: 1
entities: {}
tools:
  bazel_build_target: none
  bazel_query_target: none
  bazel_test_target: none
  bazel_list_targets: none
  bazel_fetch_dependencies: none
  bazel_set_workspace_path: none
