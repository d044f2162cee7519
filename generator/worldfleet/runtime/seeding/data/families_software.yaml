# Building and running software. families_people.yaml explains the keys.

repository:
  nouns: [repository, repo, package, codebase]
  role: container
  topics: |
    web-app | The customer-facing web application.
    api-server | The public REST API.
    mobile-app | iOS and Android clients.
    infrastructure | Deployment and cloud configuration.
    docs | Product documentation.
    design-system | Shared components and styles.
    {service}-service | The {service} service.
  text: {language: [TypeScript, Python, Go], url: ["https://git.example.com/{us:slug}/{title}"]}

branch:
  nouns: [branch, ref]
  role: category
  owns: false
  topics: |
    main | The default branch.
    develop | Where work is merged before a release.
    feature/{feature}-redesign | New layout for {feature}.
    fix/{feature}-timeout | Stops {feature} requests from timing out.
    release/{version} | Stabilising {version}.
    chore/update-dependencies | Monthly updates.
  repeats: true

commit:
  nouns: [commit, revision, patch]
  topics: |
    Fix {feature} crash on {platform}
    Add tests for {area}
    Cache {feature} queries
    Remove unused {feature} code
    Handle empty results in {area}
    Update {service} dependencies
    Document the {feature} options
    Bump version to {version}

pull_request:
  nouns: [pull request, merge request, pr, pull]
  marks: [head, base, sourcebranch]
  topics: |
    Fix {feature} timeout for large accounts | Adds the missing index and pages the query. Tested with 50,000 records.
    Add CSV export to the {feature} page | Streams the file, so that memory stays flat.
    Refactor {feature} validation | No change in behaviour. Moves the rules into one module.
    Upgrade {service} dependencies | Minor versions only. All tests pass.
    Fix {feature} layout on {platform} | The footer covered the last row on small screens.
    Retry failed {service} requests | Up to three tries, with backoff.
  text: {state: [open, merged, closed]}

release:
  nouns: [release, version, changelog]
  role: container
  timing: cycles
  topics: |
    v1.{turn}.0 | Faster {feature} pages, and fixes for {platform}.
  text: {state: [published, draft], version: ["{title}"], tag: ["{title}"]}

application:
  nouns: [app, application, service, site, website, function, container, component service, api]
  role: container
  topics: |
    storefront | The public website.
    customer-api | Serves the web and mobile apps.
    admin-console | Internal tools for support staff.
    billing-worker | Creates invoices and retries payments.
    docs-site | Guides and API reference.
    {service}-{env} | The {service} service in {env}.
  text: &hosted
    state: [running, starting, stopped]
    region: [us-east-1, us-east-1, eu-west-1, us-west-2]
    url: ["https://{title:slug}.example.com"]
    domain: ["{title:slug}.example.com"]

environment:
  nouns: [environment, env, namespace, stack]
  role: top
  topics: |
    production | Serves customers.
    staging | A copy of production for final checks.
    development | Shared by engineers for daily work.
  text: *hosted

machine:
  nouns: [server, instance, cluster, host, machine, vm, pod, sandbox, network, volume, endpoint, runner]
  role: container
  topics: |
    {service}-{env}-{int:1-9} | Runs {service} in {env}.
  text: *hosted

database:
  nouns: [database, db, bucket, cache, keyspace, data store]
  role: container
  topics: |
    orders | Orders, payments and refunds.
    analytics | Events and daily summaries.
    accounts | Users, teams and permissions.
    catalog | Products and prices.
    audit | Who changed what, kept for a year.
    {service}-{env} | Data for {service} in {env}.
  text: *hosted

run:
  nouns: [deployment, deploy, build, run, job, execution, invocation, operation, backup, snapshot, scan, sync,
    import, batch]
  timing: logged
  topics: |
    {service}-{hex:7} | Started by a push to main.
    {service}-nightly-{int:100-999} | Started on schedule.
    {service}-{env}-{int:100-999} | Started by {colleague}.
  text:
    state: [succeeded, running, failed, queued]
    url: ["https://{title:slug}.example.com"]
    region: [us-east-1, eu-west-1]

workflow:
  nouns: [workflow, automation, pipeline, flow, rule, trigger, filter, script, action, process]
  role: container
  topics: |
    Assign new requests | Gives each new request to the person with the fewest.
    Nightly data sync | Copies yesterday's records to the warehouse.
    Escalate overdue items | Tells the team lead when something is two days late.
    Welcome new customers | Sends three emails over the first week.
    Weekly {team} summary | Posts the {team} team's numbers every {weekday}.
    Archive old records | Moves anything untouched for a year.
  text: {state: [active, draft, paused]}

incident:
  nouns: [incident, outage, alert, alarm, finding, detection, vulnerability, advisory]
  topics: |
    High error rate on {service} | More than 5% of {service} requests have failed in the last ten minutes.
    {feature:cap} unavailable in {territory} | Customers in {territory} get a timeout. Other regions are not affected.
    Disk nearly full on {service}-{int:1-9} | Usage passed 90% and is growing by about 1% an hour.
    Slow responses from {service} | The 95th percentile is above two seconds since the last deployment.
    VPN drops for the {team} team | Connections drop every few minutes, mostly on {platform}.
    Certificate for {service} expires soon | Automatic renewal has failed twice.
    Emails delayed by up to an hour | The outgoing queue is backed up. Nothing has been lost.
  text:
    state: [open, investigating, resolved]
    category: [Software, Network, Hardware, Database]
    code: ["INC-{n}"]

error:
  nouns: [error, exception, crash, error group, trace]
  timing: logged
  topics: |
    TimeoutError in {service} | The request took longer than 30 seconds.
    TypeError on the {feature} page | Cannot read properties of undefined (reading 'id').
    ConnectionError in {service} | The database refused the connection.
    ValidationError in {area} | A required field was empty.
  text: {state: [unresolved, resolved, ignored]}

monitor:
  nouns: [monitor, health check, alert rule, probe]
  role: container
  topics: |
    {service:cap} uptime | Checks {service} every minute from three regions.
    {service:cap} error rate | Alerts above 2% for five minutes.
    {feature:cap} page speed | Alerts when the page takes more than three seconds.

webhook:
  nouns: [webhook, hook, webhook endpoint, callback, integration, connection, connector, plugin, extension,
    destination, source]
  role: container
  topics: |
    CRM sync | Keeps contacts up to date in the CRM.
    Chat alerts | Posts important changes to the team's channel.
    Warehouse loader | Sends every event to the data warehouse.
    Billing updates | Tells the billing system about plan changes.
    Audit archive | Keeps a copy of each change.
  text: {url: ["https://hooks.example.com/{title:slug}"], state: [active, paused]}

credential:
  nouns: [key, api key, token, secret, access token, ssh key]
  role: container
  topics: |
    CI pipeline | Used to deploy from the main branch.
    Reporting (read-only) | Used by the nightly export.
    Mobile app | Built into the current release.
    Local development | For test data only.
    Partner integration | Shared with {customer}.
  text: {value: &secret ["example-{hex:24}"], code: *secret}

variable:
  nouns: [variable, env var, var, flag, feature flag]
  role: category
  owns: false
  topics: |
    LOG_LEVEL | How much is logged. | value=info
    API_BASE_URL | Where the API is. | value=https://api.example.com
    MAX_UPLOAD_MB | The largest file accepted. | value=25
    ENABLE_NEW_CHECKOUT | Turns on the redesigned checkout. | value=true
    SUPPORT_EMAIL | Shown on error pages. | value=support@example.com
    CACHE_TTL_SECONDS | How long pages are cached. | value=300
  text: {code: ["{title}"]}

domain:
  nouns: [domain, dns record, hostname, dns zone, alias]
  role: container
  topics: |
    www.{domain} | The main website.
    app.{domain} | The web application.
    mail.{domain} | Outgoing email.
    docs.{domain} | Documentation.
    status.{domain} | The status page.
    {service}.{domain} | The {service} service.
  text: {domain: ["{title}"], url: ["https://{title}"], state: [verified, pending]}

device:
  nouns: [device, equipment, laptop, computer, sensor, printer, hardware]
  price: [300, 2500]
  topics: |
    {first}'s laptop | 14-inch, 16 GB, issued to {person}. | type=laptop
    {first}'s phone | Company phone, issued to {person}. | type=phone
    {team:cap} printer | Shared color printer near the {team} desks. | type=printer
    Meeting room display {int:1-9} | Wall-mounted, with a camera. | type=display
  text: {state: [in_use, in_stock, retired]}
