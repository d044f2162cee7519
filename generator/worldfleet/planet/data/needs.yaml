# What a scenario can ask for: each kind of system in vocabulary.yaml, in people's words.
#
# keeps    What a company keeps in it.
# words    What asks for it, in the singular.
# instead  Kinds that can stand in for it, best first.
# unless   A service that is also one of these is made for something else.
# office   It is of use by itself, so it is no loose end if nothing joins it to the rest.

kinds:
  crm: {keeps: customers and sales, words: [crm, sale, lead, deal, sales pipeline, contact, customer, client, customer record, client record, customer relationship, prospect]}
  billing: {keeps: invoices and payments, words: [billing, invoice, invoicing, subscription, accounting, bookkeeping, quote, fee, membership, accounts receivable]}
  payments: {keeps: card payments, words: [payment, card payment, refund, chargeback, checkout], instead: [billing]}
  store: {keeps: the catalog and orders, words: [order, online order, online shop, online store, webshop, web shop, storefront, catalog, catalogue, cart, return]}
  inventory: {keeps: stock and purchasing, words: [inventory, stock, stock level, stock control, warehouse, warehousing, pharmacy, dispensary, spare part, supply, supplier, purchasing, procurement, purchase order]}
  shipping: {keeps: shipments, words: [shipping, shipment, delivery, parcel, fulfilment, fulfillment]}
  marketing: {keeps: mailing lists, words: [marketing, newsletter, campaign, mailing list]}
  support: {keeps: support tickets, words: [support, customer support, customer service, helpdesk, help desk, ticket, complaint, enquiry, inquiry], unless: [it]}
  it: {keeps: IT incidents and changes, words: [incident, service desk, itsm, change request, outage], instead: [support]}
  tracker: {keeps: projects and issues, words: [issue, issue tracker, bug, bug tracker, sprint, backlog, project, roadmap], instead: [todo]}
  todo: {keeps: to-do lists, words: [task, todo, to do, checklist, housekeeping], instead: [tracker]}
  time: {keeps: hours worked, words: [timesheet, time tracking, time entry, billable hour, timekeeping]}
  code: {keeps: source code, words: [source code, code review, repository, pull request, git, version control]}
  ci: {keeps: builds, words: [ci, continuous integration, build pipeline]}
  hosting: {keeps: deployments, words: [hosting, deployment]}
  database: {keeps: hosted databases, words: [hosted database, postgres]}
  monitoring: {keeps: application errors, words: [error monitoring, error tracking, crash report, observability]}
  chat: {keeps: team chat, words: [chat, team chat, team messaging], office: true}
  messaging: {keeps: text messages to customers, words: [sms, text message, messaging, reminder, notification], instead: [email]}
  email: {keeps: email, words: [email, e mail, mail, inbox, correspondence], office: true}
  calendar: {keeps: the calendar, words: [calendar, meeting, meeting room, event, diary], office: true}
  meetings: {keeps: video calls, words: [video call, video meeting, webinar]}
  scheduling: {keeps: bookings, words: [booking, appointment, scheduling, schedule, reservation, viewing], instead: [calendar], unless: [lodging]}
  lodging: {keeps: rooms and stays, words: [room, room booking, room reservation, guest stay, front desk], instead: [scheduling, calendar]}
  hr: {keeps: personnel records, words: [hr, human resource, employee, employee record, staff, personnel, leave, leave request, time off, onboarding, offboarding]}
  payroll: {keeps: payroll and expenses, words: [payroll, salary, payslip, wage, expense, expense claim]}
  recruiting: {keeps: candidates, words: [recruiting, recruitment, hiring, candidate, applicant]}
  identity: {keeps: accounts and access, words: [identity, single sign on, sso, access control, access request, user account, vpn], unless: [it]}
  assets: {keeps: the staff's devices, words: [device, laptop, it asset, it equipment]}
  docs: {keeps: the wiki, words: [wiki, knowledge base, documentation], office: true}
  files: {keeps: shared files, words: [file, document, file storage, shared drive], instead: [docs], office: true}
  records: {keeps: shared tables, words: [spreadsheet], office: true}
  forms: {keeps: online forms, words: [form, survey, questionnaire], office: true}
  content: {keeps: published content, words: [cms, content, article, blog]}
  dashboards: {keeps: dashboards, words: [dashboard, analytic, business intelligence, reporting]}
  learning: {keeps: courses and exams, words: [course, exam, quiz, lms, enrolment, enrollment, lesson, student]}
  certificates: {keeps: certificates, words: [certificate, diploma, badge]}
  claims: {keeps: insurance claims, words: [claim, insurance claim, insurance policy]}
  patients: {keeps: patient records, words: [patient record, medical record, health record, clinical record, ehr, emr]}
  donations: {keeps: donations, words: [donation, donor, pledge, fundraising], instead: [billing]}
  listings: {keeps: property listings, words: [property listing, tenancy]}

# Words that end a phrase, and words that ask for nothing.
joints: [with, and, or, plus, including, includes, include, for, in, of, that, which, where, who, when, from, by, at,
  across, through, via, as, but, also, using, uses, use, has, have, having, runs, run, needs, need, handles, handle,
  manages, manage, offers, offering, keeps, keep, tracks, track, takes, sells, selling, is, are, based, called, named,
  located, operating, operates, to, on, into]
filler: [a, an, the, our, their, its, own, we, re, it, they, some, several, many, two, three, four, five, six, ten, small,
  large, big, mid, medium, sized, size, regional, national, local, independent, family, growing, new, online, internal,
  chain, group, network, company, firm, business, provider, agency, practice, operator, organisation, organization,
  system, management, platform, tool, app, application, service, team, tracking, processing, handling, portal, branch,
  location, site, office, people, department, both, all, each, well, etc, so]

# The built-in services from whose rows each one's history is made.
companions:
  crm: [billing]
  billing: [crm]
  support: [crm, billing, chat]
  calendar: [crm, billing, chat, support]
  storefront: [warehouse, shipping, payments]
  shipping: [storefront, warehouse, payments]
  payments: [storefront, warehouse, shipping]
  hr: [identity, devices, payroll]
  identity: [hr, devices, payroll]
  devices: [hr, identity, payroll]
  payroll: [hr, identity, devices]

# A company in a batch has one of these kinds at least.
talking: [email, chat]

# A service with one of these tables collects card payments itself, which needs a licence in its user's country. A batch
# puts it only where international processors commonly have one. The list is model-authored.
processing:
  nouns: [payment intent, charge]
  countries: [US, CA, MX, BR, GB, IE, DE, AT, CH, FR, BE, NL, ES, PT, IT, GR, FI, SE, "NO", DK, PL, CZ, SK, SI, HR, HU, RO,
    TH, JP, AU, NZ]

# How invented company names begin.
names: [Alder, Aurora, Bluefin, Brightwater, Cedar, Copperleaf, Eastgate, Fairwind, Halcyon, Harbor, Juniper, Kestrel,
  Larkspur, Lumen, Meridian, Northlight, Orchard, Pinecrest, Quarry, Redwing, Solstice, Tamarind, Verdant, Westbrook]
