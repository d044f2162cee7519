version: 1
entities: {sandbox: null}
tools:
  downloadSandboxFiles: none
  listSandboxes: list sandbox
  createSandbox: create sandbox
  killSandbox: delete sandbox
  directRunCode: none
  writeSandboxFiles: none
  runCommand: none
  runCode: none
  listSandboxFiles: none
