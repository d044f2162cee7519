# What tables and columns are, for composing. No server or product is named here.

# What a table's rows can be. A table is one only if its whole noun is listed, bar the product's own word.
#   known_by  The facets by which people refer to a row, best first.
#   example   What a demonstration gives a new row, by facet.
entities:
  employee:
    nouns: [employee, staff member, staff, worker]
    known_by: [name, email]
    example: &newcomer {name: Noor Halvorsen, first: Noor, last: Halvorsen, email: noor.halvorsen@example.com}
  user:
    nouns: [user, user account, teammate, agent, workspace member, workspace user]
    known_by: [name, email]
    example: *newcomer
  customer:
    nouns: [customer, contact, subscriber]
    known_by: [name, email]
    example: &buyer {name: Imara Castellan, first: Imara, last: Castellan, email: imara@quillon.example.com}
  candidate: {nouns: [candidate, applicant], known_by: [name, email], example: *buyer}
  company:
    nouns: [company, client]
    known_by: [name]
    example: {name: Quillon Freight, domain: quillon.example.com}
  product: {nouns: [product], known_by: [name], example: {name: Audit Log Add-on, sku: ALA-4100}}
  project: {nouns: [project], known_by: [name], example: {name: partner-portal}}
  application: {nouns: [application, app, site], known_by: [name], example: {name: partner-portal}}
  repository: {nouns: [repository, repo], known_by: [name], example: {name: partner-portal}}
  channel: {nouns: [channel, conversation]}
  folder: {nouns: [folder]}
  issue: {nouns: [issue, work item, story, user story, bug], example: {title: Export drops the last row}}
  ticket: {nouns: [ticket, support ticket, case], example: {title: Cannot download last month's invoice}}
  incident: {nouns: [incident], example: {title: Checkout is down in Europe}}
  error: {nouns: [error, error group, issue]}
  change: {nouns: [change request], example: {title: Upgrade the billing database}}
  task: {nouns: [task, todo, card]}
  sprint: {nouns: [sprint, cycle, iteration], known_by: [name], example: {name: Spring hardening sprint}}
  pull_request:
    nouns: [pull request, merge request]
    known_by: [title]
    example: {title: Retry failed webhook deliveries}
  release: {nouns: [release], known_by: [name, tag], example: {name: v7.14.0, tag: v7.14.0}}
  deployment: {nouns: [deployment, deploy]}
  deal: {nouns: [deal, opportunity], known_by: [name, id], example: {name: Quillon Freight annual plan}}
  quote: {nouns: [quote, estimate], example: {title: Annual plan for forty seats}}
  invoice: {nouns: [invoice]}
  credit: {nouns: [refund, credit note]}
  subscription: {nouns: [subscription]}
  order: {nouns: [order]}
  stock: {nouns: [stock item, inventory item]}
  supplier: {nouns: [supplier]}
  purchase: {nouns: [purchase order]}
  booking: {nouns: [booking, reservation, appointment]}
  leave: {nouns: [leave, leave request, time off, time off request, absence]}
  message: {nouns: [message, chat message, channel message]}
  email: {nouns: [email, message, mail, email message], example: {sender: team@example.com}}
  event: {nouns: [event, calendar event]}
  comment: {nouns: [comment, issue comment]}
  note: {nouns: [note]}
  page: {nouns: [page, document, doc]}
  article: {nouns: [entry, article, post]}

# Kinds of system. A service is one if it has a table for some noun of each list in `has`, and none in `lacks`.
# With `only`, it has no table for any other noun.
systems:
  crm: {has: [[contact, lead], [company, deal, opportunity, engagement]], lacks: [invoice, agent]}
  billing: {has: [[customer, contact, client, company], [invoice, payment intent, charge]]}
  store: {has: [[order], [product], [customer, cart, shipment, fulfillment]]}
  marketing:
    has: [[contact, subscriber], [list, mailing list, campaign, audience, segment]]
    lacks: [deal, opportunity, invoice, message, ticket]
  support:
    has: [[ticket, case, incident], [customer, contact, agent, requester, knowledge base, article, change request]]
    lacks: [deal, opportunity]
  it: {has: [[incident], [change request, catalog item, on call, escalation policy]]}
  tracker:
    has: [[issue, work item, story, user story, task, card], [sprint, cycle, epic, board, issue type, comment, issue comment],
      [project, board, sprint, cycle]]
    lacks: [repository, pull request, merge request, error group, dsn, trace]
  todo:
    has: [[task, todo]]
    only: [task, todo, subtask, list, task list, todo list, project, section, label, tag, comment, note, reminder,
      folder, space, workspace, team, user, member, goal]
  time: {has: [[time entry, timesheet], [project]], lacks: [issue, sprint, board]}
  code: {has: [[repository, project], [pull request, merge request]]}
  hosting:
    has: [[application, app, project, site], [deployment, deploy, addon, dyno]]
    lacks: [pull request, merge request, error, error group, dsn, trace, pod]
  monitoring: {has: [[application, app, project], [error group, dsn, monitor, alert]]}
  chat: {has: [[channel, conversation], [message, chat message], [user, member, reaction]], lacks: [ticket, contact]}
  email: {has: [[email, message, mail], [draft, mailbox, inbox]], lacks: [deal]}
  calendar: {has: [[calendar, calendar event, room], [event, calendar event]]}
  scheduling: {has: [[booking, reservation, appointment]]}
  hr: {has: [[employee, staff member]], lacks: [customer, pay run]}
  recruiting: {has: [[candidate, applicant]]}
  identity:
    has: [[user, user account], [group], [policy, role, setup key, factor, catalog item, access request]]
    lacks: [course, exam, dashboard, database, repository]
  docs: {has: [[page, document, doc], [comment], [space, database, workspace]], lacks: [issue]}
  files: {has: [[folder], [file, drive item]], lacks: [task, email, message]}
  learning: {has: [[course, class], [exam, quiz, lesson, enrollment]]}
  payments: {has: [[payment, charge], [dispute, chargeback]], lacks: [invoice]}
  inventory: {has: [[stock item, inventory item, stock, medication], [supplier, purchase order, stock movement, warehouse]]}
  shipping: {has: [[shipment, parcel, consignment], [carrier, carrier service, tracking event, rate]]}
  lodging: {has: [[booking, reservation], [rate plan, room type, folio]]}
  payroll: {has: [[pay run, payslip, payroll]]}
  assets: {has: [[device, asset], [device assignment, asset assignment, repair]]}
  claims: {has: [[claim, insurance claim], [policy, insurance policy, insurer]]}
  patients: {has: [[patient, pet, medical record], [visit, encounter, prescription, treatment, vaccination, appointment]]}
  donations: {has: [[donation, pledge]]}
  listings: {has: [[listing, property], [viewing, tenancy, lease]]}
  messaging: {has: [[message, text message, sms], [contact, phone number]], lacks: [email, ticket, deal, calendar]}
  meetings: {has: [[conference record, meeting], [participant], [recording]]}
  records: {has: [[base, spreadsheet], [record, sheet]]}
  forms: {has: [[form, survey], [form entry, submission, response]]}
  content: {has: [[entry, article, post], [content type, author]]}
  dashboards: {has: [[dashboard], [chart]]}
  certificates: {has: [[credential, certificate, badge], [group, recipient, design]], lacks: [route, secret, policy]}
  database: {has: [[project], [migration, database migration, edge function]]}
  ci: {has: [[build], [job, pipeline]], lacks: [repository]}

# What a column holds, by its name without the table's noun, best first.
facets:
  email: [email, email address, work email, primary email, default email address, mail]
  name: [full name, name, display name]
  first: [first name, given name]
  last: [last name, family name, surname]
  domain: [domain]
  sku: [sku]
  tag: [tag name, tag]
  slug: [slug]
  title: [title, subject, summary, short description, name]
  body: [body, text, description, content, message, comment, markdown text, body html, description html, html, comment html, notes]
  sender: [from, sender, from email]
  recipient: [to, recipient, recipients, to email, to recipients]
# What a policy calls a facet, where that is not its column's name.
labels: {email: email address, name: name, sku: SKU}
# What a demonstration gives a required argument that matters to no rule, by the last words of its path.
fillers: {start date time: "2026-02-02T15:00:00Z", end date time: "2026-02-02T15:30:00Z", time zone: UTC,
  arrival: "2026-02-02", departure: "2026-02-05", content type: application/json, first name: Imara,
  last name: Castellan, email: imara@quillon.example.com, description: Consulting, adults: 2, quantity: 2}

# The last word of a column that holds a row's state.
state_columns: [state, status, stage, lifecyclestage, dealstage]
# A row is in a state if such a column has one of `values`, a flag in `set` is true, or one in `unset` is false.
states:
  cancelled: {values: [canceled, cancelled]}
  resolved: {values: [resolved, solved]}
  approved: {values: [approved]}
  issued: {values: [finalized, issued, authorised]}
  published: {values: [published]}
  refunded: {values: [refunded]}
  shipped: {values: [shipped, fulfilled]}
  won: {values: [won, closed won]}
  hired: {values: [hired]}
  rejected: {values: [rejected, disqualified]}
  ignored: {values: [ignored, muted]}
  escalated: {values: [escalated], set: [escalated, is escalated]}
  paying: {values: [customer]}
  archived: {values: [archived, discontinued], set: [archived, is archived], unset: [active, is active]}
  deactivated:
    values: [terminated, inactive, deactivated, suspended, disabled, blocked, offboarded]
    set: [terminated, deactivated, suspended, disabled, blocked, is blocked, is disabled]
    unset: [active, is active, enabled, account enabled]

# Rows that are the same things in several services. Each of `among` is `SYSTEM ENTITY`; the first that a world has
# leads, and the others take its values. A table that an earlier group has joined follows in no later one.
groups:
  colleagues:
    among: [hr employee, identity user, any employee, any user]
    never: [learning]
    by: [email, name]
    also: [name, first, last]
  customers:
    among: [crm customer, billing customer, any customer, learning user]
    by: [email, name]
    also: [name, first, last]
  companies: {among: [crm company, any company], by: [name, domain], also: [domain]}
  clients: {among: [time company, billing customer], by: [name], also: []}
  products: {among: [store product, billing product, crm product], by: [sku, name], also: [name]}
  projects: {among: [tracker project, time project], by: [name], also: [body]}
  software:
    among: [code repository, code project, hosting application, hosting project, monitoring application, monitoring project]
    by: [name]
    also: [body, slug]
