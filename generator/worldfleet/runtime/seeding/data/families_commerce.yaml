# Selling, billing and marketing. families_people.yaml explains the keys.

product:
  nouns: [product, sku, variant, listing, catalog item, inventory item, stock item, good, merchandise, offering]
  senses: [item, article]
  marks: [sku, price, unitprice, stock, barcode]
  topics: |
    Wireless Keyboard | Compact keyboard with quiet keys and a six-month battery. | price=79; category=Electronics
    Standing Desk | Electric desk with a bamboo top and four height presets. | price=549; category=Furniture
    Noise-Cancelling Headphones | Over-ear, with 30 hours of playback. | price=229; category=Electronics
    Desk Lamp | Dimmable LED lamp with adjustable warmth. | price=45; category=Furniture
    Ergonomic Chair | Mesh back, with adjustable arms and lumbar support. | price=389; category=Furniture
    USB-C Dock | Two displays, Ethernet and charging over one cable. | price=139; category=Electronics
    Dotted Notebook | A5, 192 pages, lies flat. | price=14.5; category=Stationery
    Monitor Arm | Holds one screen of up to 32 inches. | price=95; category=Accessories
    Insulated Bottle | Keeps drinks cold for 24 hours. | price=28; category=Accessories
    Laptop Backpack | Water-resistant, with a padded 16-inch sleeve. | price=89; category=Accessories
    HD Webcam | 1080p, with a privacy shutter. | price=69; category=Electronics
    Whiteboard | Magnetic, 90 by 120 cm. | price=119; category=Stationery
    27-inch Monitor | 4K panel with a height-adjustable stand. | price=379; category=Electronics
    Wireless Mouse | Rechargeable, and pairs with three devices. | price=49; category=Electronics
    Laptop Stand | Folding aluminum stand. | price=39; category=Accessories
    Filing Cabinet | Three lockable drawers, on casters. | price=169; category=Furniture
    Gel Pen Set | Twelve colors, 0.5 mm. | price=12; category=Stationery
    Conference Speaker | Picks up voices across a ten-person room. | price=159; category=Electronics
    Desk Mat | Felt and cork, 80 by 30 cm. | price=32; category=Accessories
    Bookshelf | Five oak shelves on a steel frame. | price=199; category=Furniture
    Weekly Planner | Undated, 52 weeks. | price=18; category=Stationery
    Portable SSD | 1 TB, USB-C. | price=109; category=Electronics
  text:
    state: [active, draft, archived]
    type: [good]
    code: ["{title:initials}-{int:100-999}"]
    fields_entries: [name, description, price, sku]

plan:
  nouns: [pricing plan, tier, price, rate plan, subscription plan]
  senses: [plan]
  marks: [interval, amount, currency]
  role: container
  priced_by: [product]
  topics: |
    Starter | For individuals and small teams. | price=19
    Team | Shared workspaces and integrations. | price=49
    Business | Single sign-on and priority support. | price=149
    Enterprise | Custom terms and a dedicated manager. | price=499
  text: {type: [recurring, one_time]}

subscription:
  nouns: [subscription, license, entitlement, contract, agreement]
  about: outsiders
  price: [19, 900]
  priced_by: [plan]
  topics: |
    {plan} plan for {customer} | Renews automatically unless cancelled 30 days ahead.
  text: {state: [active, trialing, past_due, canceled]}

invoice:
  nouns: [invoice, bill, quote, estimate, credit note, receipt, statement]
  marks: [invoicenumber, amountdue, lineitem, currency, total]
  about: outsiders
  price: [150, 9000]
  priced_by: [order, subscription]
  topics: |
    {plan} plan, yearly | Twelve months of the {plan} plan for {customer}.
    Onboarding and training | Two remote sessions for the team at {customer}.
    Consulting for the {initiative} | Work on the {initiative}, as agreed.
    Additional seats | Extra seats on the {plan} plan, prorated.
    Priority support, {quarter} | Support with a four-hour response time.
  text: {state: [open, paid, draft, void], serial: ["{noun:initials}-{int:10000-99999}"]}

order:
  nouns: [order, purchase, sale, cart, checkout, purchase order, checkout session, payment link]
  about: outsiders
  price: [30, 1500]
  priced_by: [product]
  topics: |
    {goods:cap} for {customer} | Deliver to reception on a weekday.
    Restock of {goods} | Repeat of the last order. Partial delivery is fine.
    {goods:cap} for new hires | Needed before {weekday}.
  text: {state: [pending, paid, shipped, delivered, cancelled]}

line:
  nouns: [line item, line, order item, invoice item, cart item, order detail]
  role: leaf
  priced_by: [product, plan]
  topics: |
    Onboarding session | One remote session of two hours. | price=300
    Additional seat | One more user, for a month. | price=15
    Consulting hour | Advice on setup and integrations. | price=150
    Priority support | One month of four-hour response. | price=200
    Data import | One-time migration of existing records. | price=450

payment:
  nouns: [payment, charge, transaction, payment intent, payout, transfer, deposit, donation]
  marks: [amount, currency, paymentmethod]
  about: outsiders
  price: [20, 4000]
  priced_by: [invoice, order, subscription]
  topics: |
    Payment from {customer} | {plan} plan, paid by card.
    Bank transfer from {customer} | Settles the latest invoice.
    Renewal for {customer} | Automatic renewal of the {plan} plan.
  text: {state: [succeeded, pending, failed], type: [card, card, bank_transfer]}

refund:
  nouns: [refund, return, dispute, chargeback, claim, credit]
  role: container
  about: outsiders
  priced_by: [payment, invoice, order]
  topics: |
    Duplicate charge | {customer} was charged twice for the same order.
    Cancelled within the trial | {customer} cancelled before the trial ended.
    Damaged on arrival | {customer} sent photos of the damage.
    Wrong item sent | {customer} received the wrong model.
  text: {state: [pending, succeeded, failed], reason: ["{title}"]}

expense:
  nouns: [expense, reimbursement, budget, cost]
  price: [15, 900]
  topics: |
    Travel to visit {customer} | Return ticket, economy.
    {team:cap} team lunch | Quarterly lunch for the {team} team.
    Course on {skill} | Approved from the training budget.
    Office supplies | {goods:cap} for the {team} team.
  text: {state: [submitted, approved, rejected], category: [Travel, Meals, Training, Supplies]}

coupon:
  nouns: [coupon, discount, promotion, promo code, promotion code, voucher, gift card, offer]
  role: container
  price: [5, 50]
  topics: |
    Welcome offer | For a customer's first order. | code=WELCOME
    {season:cap} sale | Runs for two weeks in {season}.
    Loyalty reward | For customers of more than a year. | code=THANKYOU
    Referral bonus | For customers who bring a friend. | code=FRIEND
    Nonprofit discount | For registered charities. | code=NONPROFIT
  text: {code: ["{title:constant}"]}

ledger:
  nouns: [ledger, ledger account, bank account, wallet]
  senses: [account]
  marks: [code, accountnumber, taxtype, balance, iban]
  role: category
  owns: false
  price: [2000, 90000]
  topics: |
    Business Checking | Day-to-day payments and receipts. | code=090; type=bank
    Sales | Income from products and services. | code=200; type=revenue
    Office Expenses | Supplies and small equipment. | code=453; type=expense
    Accounts Receivable | Invoices not yet paid. | code=610; type=asset
    Accounts Payable | Bills not yet paid. | code=800; type=liability
    Payroll | Wages and salaries. | code=477; type=expense

tax:
  nouns: [tax, tax rate]
  role: category
  owns: false
  topics: |
    Standard rate | Most goods and services. | price=8
    Reduced rate | Food and books. | price=5
    Exempt | Exports and charities. | price=0

shipment:
  nouns: [shipment, delivery, fulfillment, parcel, shipping label]
  about: outsiders
  price: [6, 60]
  topics: |
    {goods:cap} to {city} | Leave with reception if nobody answers.
    Parcel for {customer} | Signature required.
  text: {state: [in_transit, pending, delivered], type: [standard, express]}

deal:
  nouns: [deal, opportunity, proposal]
  marks: [dealstage, closedate, probability, pipeline]
  about: outsiders
  price: [4000, 120000]
  topics: |
    {customer}: {plan} plan | New business. They are comparing us with one other vendor.
    {customer} renewal | Due next quarter. Usage is up on last year.
    {customer}: {int:10-80} more seats | Their {team} team wants to join.
    {customer} pilot | A paid three-month pilot of {area}.
    {customer} expansion to {territory} | Depends on their budget for {quarter}.
  text:
    state: [qualified, proposal, negotiation, won, lost]
    type: [new_business, renewal]
    fields_entries: [name, amount, stage, close_date]

campaign:
  nouns: [campaign, newsletter, broadcast, ad, sequence, single send, experiment]
  role: container
  price: [500, 20000]
  topics: |
    {season:cap} product update | Tells customers what is new in {area}.
    Win back lapsed customers | A discount for accounts that left in the last year.
    {plan} plan launch | Announces the {plan} plan to trial users.
    Webinar: {skill} | Invites prospects to a free session on {skill}.
    {territory} roadshow | Invitations to customer events in {territory}.
  text: {state: [draft, scheduled, sent], type: [email]}

audience:
  nouns: [audience, segment, cohort, mailing list, contact list, distribution list, suppression group]
  senses: [list]
  marks: [contactcount, recipientcount, subscribercount, contactids]
  role: container
  topics: |
    Newsletter subscribers | Everyone who opted in to monthly news.
    Trial users | Signed up in the last 30 days and not yet paying.
    {plan} customers | Active accounts on the {plan} plan.
    Customers in {territory} | By billing address.
    Webinar attendees | Came to at least one session this year.
