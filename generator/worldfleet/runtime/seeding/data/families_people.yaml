# Families of entities. A table is of the family that has the longest ending of its noun.
#
# nouns      In the singular.
# marks      Column names that point to this family: between the senses of one noun, or where the noun is unknown.
# senses     Nouns that mean this family only if its marks outnumber those of the noun's usual family.
# role       Decides how many rows there are and how old: single, top, party, category, container, record or leaf.
# topics     A line each: "title | description | kind=value; kind=value". The first row has the first.
# text       Phrases for kinds of column, in place of those in columns.yaml.
# cast       The rows are the cast's colleagues, or its outsiders and their companies.
# about      Whose name, email and address a row's plain columns hold.
# owns       False if rows that refer to one do not belong to it.
# prose      A row's content is its description, never its title.
# repeats    Every parent has the same titles, even in a `lookup` column.
# timing     period (days or weeks), scheduled (around now), logged (just past) or cycles (back to back).
# price      The least and greatest; `priced_by` names families whose rows hand theirs down.

thing:
  nouns: [address book, order book, phone book, price book, grade book]
  topics: |
    {team:cap} {noun} | The {noun} that the {team} team uses day to day.
    {initiative:cap} {noun} | Set up for the {initiative}.
    {quality} {noun} | Maintained by the {team} team and reviewed every quarter.
    {territory} {noun} | Covers customers in {territory}.
    {customer} {noun} | Added at the request of {customer}.

user:
  nouns: [user, member, person, people, employee, teammate, agent, admin, staff, author, assignee, owner, profile,
    collaborator, participant, worker, teacher, instructor, delegate, identity, sender, seat, me, operator, reviewer]
  senses: [account]
  marks: [firstname, lastname, username, email, avatar, password, displayname]
  role: party
  cast: colleagues
  owns: false
  topics: |
    {person} | {job} at {company}, based in {city}.
  text:
    state: [active, active, invited, deactivated]
    type: [member]
    slug: ["{username}"]
    fields_entries: [first_name, last_name, email, job_title]

contact:
  nouns: [contact, customer, lead, subscriber, recipient, prospect, candidate, applicant, guest, patient, student,
    attendee, invitee, buyer, visitor, follower, donor, traveler, passenger, learner, suppression]
  marks: [firstname, lastname, phone, email, company, jobtitle]
  role: party
  cast: outsiders
  topics: |
    {person} | {job} at {company}.
  text:
    state: [active, new, inactive]
    type: [customer, customer, prospect, partner]
    slug: ["{username}"]
    notes: [Prefers email to calls., "Met at the {season} conference.", Referred by an existing customer.]
    fields_entries: [first_name, last_name, email, phone, company, job_title]

company:
  nouns: [company, client, vendor, supplier, partner, merchant, manufacturer, brand, employer, carrier]
  senses: [account, organization, organisation, business]
  marks: [industry, annualrevenue, numberofemployees, sector, billingcity]
  role: party
  cast: outsiders
  price: [5000, 120000]
  topics: |
    {company} | {industry} company based in {city}.
  text:
    email: ["hello@{domain}"]
    url: ["https://{domain}"]
    type: [customer, customer, prospect, partner]
    fields_entries: [name, domain, industry, city, phone]

organization:
  nouns: [organization, organisation, org, workspace, account, tenant, business, enterprise, portal, store, shop,
    guild, subaccount]
  role: top
  topics: |
    {us} | The main {noun} for everyone at {us}.
    {us} Sandbox | For trying things out before they go live.
    {us} Partners | Shared with agencies and resellers.
  text: {state: [active], email: ["hello@{domain}"]}

settings:
  nouns: [setting, settings, preference, config, configuration, balance, quota, usage, vacation]
  role: single
  price: [2000, 60000]
  topics: |
    Default | Applies unless something more specific is set.
    Regional | For offices outside the home country.
    Trial | For accounts that are still on trial.

team:
  nouns: [team, group, usergroup, department, squad, circle, division, unit, queue]
  role: category
  topics: |
    Engineering | Builds and runs the product.
    Product | Decides what to build next, and why.
    Design | Research, interaction design and the design system.
    Support | First line for customer questions and problems.
    Marketing | Campaigns, content and events.
    Sales | New business and renewals.
    Finance | Billing, payroll and planning.
    Operations | Offices, vendors and internal tools.
    Security | Access reviews, audits and incident response.
    Data | Pipelines, dashboards and experiments.
  text: {email: ["{title:slug}@{domain}"], state: [active]}

role:
  nouns: [role, permission, policy, scope, privilege, access level]
  role: category
  owns: false
  topics: |
    Admin | Full access, including billing and members.
    Member | Can create and edit their own team's work.
    Viewer | Can read everything, and change nothing.
    Editor | Can edit and publish content.
    Billing | Can see invoices and change the plan.
    Guest | Sees only what is shared with them.
    Auditor | Read access to logs and settings.

link:
  nouns: [membership, assignment, association, relation, relationship, dependency, link, share, enrollment,
    enrolment, follow, like, star, vote, watcher, favorite, pin, invitation, invite, mapping, grant]
  role: leaf
  topics: |
    {initiative:cap} | Added for the {initiative}.
    {team:cap} handbook | Shared by the {team} team.
  text: {type: [relates_to, relates_to, depends_on, part_of], state: [active, pending]}

job_opening:
  nouns: [position, opening, vacancy, job posting, requisition]
  senses: [job]
  marks: [salary, department, employmenttype]
  role: container
  topics: |
    Senior Backend Engineer | Design and run the services behind billing and search.
    Product Designer | Own research and design for onboarding.
    Account Executive, {territory} | Grow new business across {territory}.
    Support Specialist | Help customers by email and chat.
    Data Analyst | Turn product and sales data into decisions.
    Marketing Manager | Plan and run the {season} campaigns.
  text: {state: [open, draft, closed], type: [full_time, full_time, contract]}

leave:
  nouns: [leave, time off, absence, holiday, leave request, time off request]
  topics: |
    {season:cap} vacation | Away with no access to email. {colleague} is covering.
    Medical appointment | Back in the afternoon.
    Family event | Travelling to a wedding.
    Conference | Attending a {skill} conference.
    Moving house | Reachable by phone if urgent.
  text: {state: [pending, approved, rejected], type: [vacation, vacation, sick, personal]}

location:
  nouns: [location, office, address, place, venue, warehouse, room, facility, building, region, zone, station]
  role: container
  about: outsiders
  topics: |
    {city} {noun} | {street}, {city}.

course:
  nouns: [course, class, training, workshop, program, curriculum, deck, certification, certificate, credential]
  role: container
  topics: |
    Introduction to {skill} | The basics of {skill}, with short exercises. No experience needed.
    {skill:cap} in practice | Case studies and group work on {skill}.
    Advanced {skill} | For people who already use {skill} every week.
    {skill:cap} for managers | What team leads need to know about {skill}.
  text: {state: [published, draft, archived]}

lesson:
  nouns: [lesson, quiz, exam, exercise, lecture, chapter, homework]
  topics: |
    Getting started with {skill} | Key terms, and how the rest of the course is organised.
    Common mistakes in {skill} | Five things that go wrong, and how to spot them early.
    {skill:cap}: a worked example | One real case, from start to finish.
    {skill:cap}: check your understanding | Ten short questions on the material so far.
  text: {state: [published, draft]}

question:
  nouns: [question, faq, flashcard, poll]
  topics: |
    How do I reset my password? | Choose "Forgot password" on the sign-in page and follow the emailed link.
    Can I upgrade to the {plan} plan mid-month? | Yes. The difference is prorated on your next invoice.
    Does the app work on {platform}? | Yes, on the two most recent versions.
    Who can change {feature} options? | Admins, and members whom an admin has given access.
    How do I export my {feature} data? | Open the menu at the top right and choose Export.
    How long is deleted data kept? | For 30 days, after which it is removed for good.
