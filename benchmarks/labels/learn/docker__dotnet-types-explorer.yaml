version: 1
entities: {}
tools:
  ReferencedAssembliesExplorer: none
  NamespacesExplorer: none
  NamespaceTypes: none
  NuGetPackageSearch: lookup
  NuGetPackageVersions: lookup
