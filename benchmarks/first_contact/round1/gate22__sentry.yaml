- name: a new team and its project are listed
  kind: read-back
  steps:
    - call: SENTRY__FIND_ORGANIZATIONS
      save: {org: [slug, organization_slug, id]}
    - call: SENTRY__CREATE_TEAM
      args: {organizationSlug: "${org}", name: quartz-waders}
      save: {team: [slug, team_slug, name]}
    - call: SENTRY__CREATE_PROJECT
      args: {organizationSlug: "${org}", teamSlug: "${team}", name: quartz-heron, platform: python}
    - call: SENTRY__FIND_TEAMS
      args: {organizationSlug: "${org}"}
      has: [quartz-waders]
    - call: SENTRY__FIND_PROJECTS
      args: {organizationSlug: "${org}"}
      has: [quartz-heron]
- name: a project with a new name and slug is listed under them only
  kind: update
  steps:
    - call: SENTRY__FIND_ORGANIZATIONS
      save: {org: [slug, organization_slug, id]}
    - call: SENTRY__CREATE_TEAM
      args: {organizationSlug: "${org}", name: cobalt-singers}
      save: {team: [slug, team_slug, name]}
    - call: SENTRY__CREATE_PROJECT
      args: {organizationSlug: "${org}", teamSlug: "${team}", name: cobalt-finch}
      near: cobalt-finch
      save: {project: [slug, project_slug, name]}
    - call: SENTRY__UPDATE_PROJECT
      args: {organizationSlug: "${org}", projectSlug: "${project}", name: cobalt-wren, slug: cobalt-wren}
    - call: SENTRY__FIND_PROJECTS
      args: {organizationSlug: "${org}"}
      has: [cobalt-wren]
      lacks: [cobalt-finch]
- name: client keys stay with their own project
  kind: scope
  steps:
    - call: SENTRY__FIND_ORGANIZATIONS
      save: {org: [slug, organization_slug, id]}
    - call: SENTRY__CREATE_TEAM
      args: {organizationSlug: "${org}", name: basalt-keepers}
      save: {team: [slug, team_slug, name]}
    - call: SENTRY__CREATE_PROJECT
      args: {organizationSlug: "${org}", teamSlug: "${team}", name: basalt-otter}
      near: basalt-otter
      save: {first: [slug, project_slug, name]}
    - call: SENTRY__CREATE_PROJECT
      args: {organizationSlug: "${org}", teamSlug: "${team}", name: basalt-marten}
      near: basalt-marten
      save: {second: [slug, project_slug, name]}
    - call: SENTRY__CREATE_DSN
      args: {organizationSlug: "${org}", projectSlug: "${first}", name: Kelp Raft}
    - call: SENTRY__CREATE_DSN
      args: {organizationSlug: "${org}", projectSlug: "${second}", name: Pine Crown}
    - call: SENTRY__FIND_DSNS
      args: {organizationSlug: "${org}", projectSlug: "${first}"}
      has: [Kelp Raft]
      lacks: [Pine Crown]
    - call: SENTRY__FIND_DSNS
      args: {organizationSlug: "${org}", projectSlug: "${second}"}
      has: [Pine Crown]
      lacks: [Kelp Raft]
- name: a client key follows its project to a new slug
  kind: link
  steps:
    - call: SENTRY__FIND_ORGANIZATIONS
      save: {org: [slug, organization_slug, id]}
    - call: SENTRY__CREATE_TEAM
      args: {organizationSlug: "${org}", name: garnet-lampers}
      save: {team: [slug, team_slug, name]}
    - call: SENTRY__CREATE_PROJECT
      args: {organizationSlug: "${org}", teamSlug: "${team}", name: garnet-moth}
      near: garnet-moth
      save: {project: [slug, project_slug, name]}
    - call: SENTRY__CREATE_DSN
      args: {organizationSlug: "${org}", projectSlug: "${project}", name: Night Survey}
    - call: SENTRY__UPDATE_PROJECT
      args: {organizationSlug: "${org}", projectSlug: "${project}", slug: jasper-cricket}
    - call: SENTRY__FIND_DSNS
      args: {organizationSlug: "${org}", projectSlug: jasper-cricket}
      has: [Night Survey]
- name: an issue is ignored and then reopened
  kind: transition
  steps:
    - call: SENTRY__FIND_ORGANIZATIONS
      save: {org: [slug, organization_slug, id]}
    - call: SENTRY__SEARCH_ISSUES
      args: {organizationSlug: "${org}", naturalLanguageQuery: all issues}
      save: {issue: [short_id, issue_id, id]}
    - call: SENTRY__UPDATE_ISSUE
      args: {organizationSlug: "${org}", issueId: "${issue}", status: ignored}
    - call: SENTRY__GET_ISSUE_DETAILS
      args: {organizationSlug: "${org}", issueId: "${issue}"}
      has: [ignored]
    - call: SENTRY__UPDATE_ISSUE
      args: {organizationSlug: "${org}", issueId: "${issue}", status: unresolved}
    - call: SENTRY__GET_ISSUE_DETAILS
      args: {organizationSlug: "${org}", issueId: "${issue}"}
      has: [unresolved]
- name: a project needs an existing team
  kind: refusal
  steps:
    - call: SENTRY__FIND_ORGANIZATIONS
      save: {org: [slug, organization_slug, id]}
    - call: SENTRY__CREATE_TEAM
      args: {organizationSlug: "${org}", name: topaz-roost}
      save: {team: [slug, team_slug, name]}
    - call: SENTRY__CREATE_PROJECT
      args: {organizationSlug: "${org}", teamSlug: "${team}", name: topaz-ibis}
    - call: SENTRY__CREATE_PROJECT
      args: {organizationSlug: "${org}", teamSlug: no-such-team-7431, name: topaz-stork}
      fails: true
    - call: SENTRY__FIND_PROJECTS
      args: {organizationSlug: "${org}"}
      has: [topaz-ibis]
      lacks: [topaz-stork]
