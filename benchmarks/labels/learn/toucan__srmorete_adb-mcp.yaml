version: 1
entities: {}
tools:
  adb_devices: none
  inspect_ui: none
  adb_shell: none
  adb_install: none
  adb_logcat: none
  adb_pull: none
  adb_push: none
  dump_image: none
