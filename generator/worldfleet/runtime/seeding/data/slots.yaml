# Words for the {slots} in phrases. Within one row's title and description, a slot keeps its word.
#
# A row supplies more: {title}, {description}, {noun}, {table}, {n}, {parent}, {customer}, {colleague}, {us},
# {currency}, {timezone}, {locale}, {language}, and its person's {person}, {first}, {email}, {company} and so on.
# {int:1-9} and {hex:8} are random. {slot:cap} is in a style: cap, lower, slug, snake, constant or initials.

area: [checkout, search, billing, onboarding, notifications, sign-in, reporting, CSV export, user settings,
  file upload, calendar sync, order history, permissions, invoicing, the dashboard, the admin console]
feature: [checkout, search, billing, onboarding, notifications, sign-in, reporting, export, settings, upload,
  calendar, orders, permissions, invoices, dashboard, profile]
platform: [iOS, Android, Safari, Firefox, Chrome, Windows, macOS, tablets]
service: [api, web, auth, billing, search, worker, gateway, notifications, scheduler, reporting]
env: [production, staging, preview]
initiative: [website redesign, mobile app launch, billing migration, customer portal, data warehouse,
  security audit, pricing update, partner program, onboarding revamp, help center, brand refresh, office move]
team: [engineering, product, design, marketing, sales, support, finance, operations]
quarter: [Q1, Q2, Q3, Q4]
season: [spring, summer, fall, winter]
weekday: [Monday, Tuesday, Wednesday, Thursday, Friday]
plan: [Starter, Team, Business, Enterprise]
metric: [revenue, active users, churn, conversion, sign-ups, response time, support volume, retention]
dimension: [region, plan, channel, week, device, product]
territory: [North America, Europe, Asia Pacific, Latin America]
skill: [project management, data analysis, public speaking, SQL, negotiation, accessibility, information security,
  technical writing]
goods: [wireless keyboards, standing desks, desk lamps, monitor arms, notebooks, headphones, water bottles]
quality: [Standard, Primary, Regional, Quarterly, Internal, Shared, Pilot, Priority, Annual, Legacy]
mood: [silent, last, hidden, distant, golden, broken, restless, forgotten, bright, northern]
scene: [harbor, orchard, lighthouse, river, garden, mountain, island, station, valley, bridge]
version: ["{int:1-4}.{int:0-12}.{int:0-5}"]
parent: ["{initiative:cap}"]
