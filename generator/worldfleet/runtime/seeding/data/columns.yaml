# Kinds of column. A column is of the kind that has the longest ending of its name, and that suits its type.
#
# names    Endings, in the singular. Spaces, case and punctuation do not count.
# text     Phrases for a text column: see slots.yaml. A family's `text` overrides them.
# range    The least and greatest number; or `numbers`, those to choose from.
# entries  The properties of a JSON column that has no shape.
# make     The code that makes the values, where phrases cannot.
# format   The JSON Schema format that the values have.
# filled   The share of rows that have a value, in an optional column.
# shared   A row takes its parent's value, if the parent has the same column.

unknown: {text: [standard, standard, general, custom], range: [1, 10], entries: [name], filled: 0.4}
flag: {make: flag}
time: {make: time}
own_id: {make: own_id, format: uuid, names: [uuid, guid]}
other_id: {make: other_id, shared: true}
other: {make: other, shared: true}

# What a row is about
title:
  names: [name, title, subject, summary, display name, full name, real name, headline, heading, caption,
    short description, question, label text]
  text: ["{title}"]
  entries: [name]
description:
  names: [description, desc, body, content, text, message, detail, comment, snippet, excerpt, abstract, purpose,
    topic, goal, about, bio, instruction, prompt, answer, observation, information, html, markdown, definition, preview]
  text: ["{description}"]
  entries: [text]
notes:
  names: [note, memo, remark]
  filled: 0.5
  text: ["Check with {colleague} before changing this.", "Reviewed at the last {team} meeting.",
    "Follow up next {weekday}.", Details confirmed by email.]
reason:
  names: [reason, explanation, justification, resolution]
  filled: 0.3
  text: [Requested by the customer, Agreed at the weekly review, Plans changed, Raised by the account team]
slug: {names: [slug, handle, alias, short name, api name, permalink], text: ["{title:slug}"]}
code: {names: [key, code, identifier, prefix, abbreviation, symbol, ticker], text: ["{title:initials}"]}
sku: {names: [sku, part number, item code], text: ["{title:initials}-{int:1000-9999}"]}
standard_number:
  names: [isbn, isbn 10, isbn 13, isbn number, ean, ean 13, ean code, gtin, upc, upc code, iban, iban number]
  make: standard
serial:
  names: [number, "no", num, reference, ref number]
  make: count
  text: ["{noun:initials}-{int:10000-99999}"]
state: {names: [state, status, stage], text: [active, pending, inactive]}
type: {names: [type, kind], text: [standard, standard, custom]}
category: {names: [category, subcategory, classification], text: [General, Billing, Technical, Operations]}
priority: {names: [priority, urgency, severity, impact, importance, risk], text: [medium, medium, low, high], range: [1, 4]}
tag: {names: [tag, keyword], text: [important, follow-up, internal, customer, review, planning]}
visibility: {names: [visibility, privacy], text: [public, public, private]}
role: {names: [role, access level, permission level], text: [member, member, member, admin, viewer]}
permission: {names: [permission, scope, access], text: [read, read, write, admin]}
source: {names: [source, lead source, origin, medium], text: [web, email, referral, import]}
value: {names: [value], text: ["{int:1-500}"], make: money}
version: {names: [version, revision], text: ["{version}"], range: [1, 6]}
color:
  names: [color, colour]
  text: ["#d73a4a", "#0075ca", "#2da44e", "#f2c94c", "#8250df", "#f2994a", "#26b5ce", "#6b7280", "#e879a6"]
emoji: {names: [emoji, icon, reaction], filled: 0.6, text: [rocket, star, bulb, books, tada, eyes, wrench]}
position: {names: [position, order, index, rank, sequence, sort key], make: count}

# People and places
person:
  names: [author, customer, manager, contact, contact person, recipient name, sender name]
  text: ["{person}"]
  entries: [name, email]
handle:
  names: [username, user name, login, screen name, twitter handle, user, assignee, assigned to, creator, reporter,
    reviewer, approver, member, watcher, follower, collaborator, requester]
  text: ["{username}"]
  entries: [name, email]
owner: {names: [owner], text: ["{username}"], entries: [name, email], shared: true}
first_name: {names: [first name, given name, nickname, preferred name], text: ["{first}"]}
last_name: {names: [last name, family name, surname], text: ["{last}"]}
email:
  names: [email, email address, mail, from, to, sender, recipient, reply to, organizer, attendee, participant,
    invitee, from address, to address]
  format: email
  text: ["{email}"]
  entries: [email, name]
copied: {names: [cc], format: email, filled: 0.3, text: ["{email}"], entries: [email, name]}
blind_copied: {names: [bcc], format: email, filled: 0.05, text: ["{email}"], entries: [email, name]}
phone: {names: [phone, phone number, mobile, mobile phone, telephone, tel], filled: 0.85, text: ["{phone}"]}
job: {names: [job title, job, occupation, designation], text: ["{job}"]}
department: {names: [department, division], text: ["{department}"]}
company: {names: [company, company name, employer, business name, legal name], text: ["{company}"]}
industry: {names: [industry, sector], text: ["{industry}"]}
signature: {names: [signature], text: ["{person}, {job}, {company}"]}
address:
  names: [address]
  text: ["{street}, {city}"]
  entries: [street, city, state, postal_code, country]
street: {names: [street, street address, line 1, address 1], text: ["{street}"]}
suite: {names: [line 2, address 2, suite], filled: 0.3, text: ["Suite {int:100-900}"]}
city: {names: [city, town, locality], text: ["{city}"]}
region: {names: [region, province, state code, county], text: ["{region}"], shared: true}
postcode: {names: [zip, zip code, postal code, postcode], text: ["{postcode}"]}
country: {names: [country], text: ["{country}"]}
country_code: {names: [country code], text: ["{country_code}"]}
location: {names: [location, place, venue], filled: 0.8, text: ["{city}"], entries: [city, country]}
latitude: {names: [latitude, lat], range: [30.0, 48.0]}
longitude: {names: [longitude, lon, lng], range: [-122.0, -75.0]}
timezone: {names: [time zone, tz], text: ["{timezone}"], shared: true}
locale: {names: [locale], text: ["{locale}"], shared: true}
language: {names: [language, lang, language code], text: ["{language}"]}
moment: {names: [start, end, due], entries: [dateTime, timeZone]}

# Money and amounts
currency: {names: [currency, currency code], text: ["{currency}"], shared: true}
price: {names: [price, unit amount, cost, rate, fee], make: money}
subtotal: {names: [subtotal, net amount, line amount], make: money}
tax: {names: [tax, tax amount, tax total, total tax, vat], make: money}
total: {names: [amount, total, total price, total cost, budget, spend], make: money}
paid: {names: [amount paid, paid amount, amount received], make: money}
balance: {names: [balance, amount due, amount remaining, balance due], make: money}
quantity: {names: [quantity, qty], make: quantity}
revenue: {names: [revenue, annual revenue], numbers: [750000, 2400000, 5000000, 12000000, 48000000]}
salary: {names: [salary], numbers: [58000, 72000, 85000, 98000, 120000, 145000]}
headcount: {names: [employee, number of employee, headcount, seat, capacity], numbers: [8, 25, 60, 120, 450]}
percent: {names: [percent, percentage, percent off, discount, tax rate], numbers: [5, 10, 15, 20, 25]}
progress: {names: [progress, probability, percent complete], numbers: [10, 25, 40, 50, 75, 90]}
rating: {names: [rating, star], numbers: [5, 5, 4, 4, 4, 3, 2]}
score: {names: [score, grade], range: [40, 100]}
estimate: {names: [estimate, point, effort, weight], numbers: [1, 2, 3, 3, 5, 8]}
duration: {names: [duration, minute, hour, second, time spent, elapsed], make: duration}
days: {names: [day, days until due], numbers: [7, 14, 30, 30, 60]}
count: {names: [count, stock, inventory, on hand, view, like, vote, download, click, open], range: [0, 120]}
size: {names: [size, byte, file size], range: [2048, 4800000]}
dimension: {names: [width, height], numbers: [480, 720, 1080, 1280, 1920]}
year: {names: [year], range: [2016, 2025]}
age: {names: [age], range: [23, 60]}
interval_count: {names: [interval count], numbers: [1]}
interval: {names: [interval, frequency, billing period], text: [month, month, year], numbers: [1]}
terms: {names: [term, payment term], text: [Net 30, Net 30, Net 14, Due on receipt]}
payment_method: {names: [payment method], text: [card, card, bank_transfer]}
line_item: {names: [line item, item, line], entries: [description, quantity, unit_price]}

# The web and machines
url: {names: [url, uri, link, href, endpoint], format: uri, text: ["https://example.com/{table:slug}/{title:slug}"]}
website: {names: [website, homepage, website url], format: uri, text: ["https://{domain}"]}
image:
  names: [avatar, image, photo, picture, thumbnail, logo, avatar url, image url, photo url, icon url, logo url]
  format: uri
  filled: 0.7
  text: ["https://cdn.example.com/images/{hex:12}.png"]
domain: {names: [domain, domain name, host, hostname], format: hostname, text: ["{domain}"]}
subdomain: {names: [subdomain], text: ["{title:slug}"]}
ip: {names: [ip, ip address], format: ipv4, text: ["192.0.2.{int:1-254}", "198.51.100.{int:1-254}"]}
port: {names: [port], numbers: [443, 8080, 5432, 3000]}
path: {names: [path, file path], text: ["/{table:slug}/{title:slug}"]}
filename: {names: [file name], text: ["{title:slug}.pdf"]}
mime: {names: [mime type, content type, media type], text: [text/plain]}
sha: {names: [sha, hash, checksum, digest, commit id, etag], text: ["{hex:40}"]}
secret: {names: [token, secret, password, passphrase, api key, secret key, access key], text: ["example-{hex:24}"]}
cursor: {names: [page token, sync token, next token, cursor], filled: 0, text: ["{hex:16}"]}
branch: {names: [branch, default branch, base, ref, target branch, base branch], text: [main]}
head: {names: [head, source branch, head branch], text: ["{title:slug}"]}
cron: {names: [cron, schedule, cron expression], text: ["0 6 * * *", "0 * * * *", "30 2 * * 1", "*/15 * * * *"]}
query: {names: [sql], text: ["SELECT {dimension}, count(*) FROM orders GROUP BY 1"]}
event: {names: [event, event type, trigger], text: [order.created, invoice.paid, user.updated, ticket.closed]}

# Free-form objects
metadata: {names: [metadata, meta, annotation, custom field], filled: 0.7, entries: [source, department]}
fields:
  names: [field, property, attribute, data, value, payload, document, record, cell]
  entries: [name, description, status, owner]
settings: {names: [setting, config, configuration, preference], filled: 0.7, entries: [timezone, language]}
