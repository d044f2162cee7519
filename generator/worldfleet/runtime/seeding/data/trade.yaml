# Words for a world whose company is in some other industry than software. They replace those of slots.yaml and
# the topics of families_*.yaml. {goods} is one of the company's own products, if it lists any.

slots:
  area: [bookings, invoicing, deliveries, scheduling, purchasing, customer records, the price list, the rota]
  feature: [booking, invoice, delivery, schedule, supplier, price list, rota, contract]
  initiative: [new branch, price review, supplier tender, annual audit, staff training, website refresh, office move,
    customer survey, safety review, spring campaign]
  team: [operations, sales, finance, customer service, purchasing, marketing]
  metric: [revenue, new customers, repeat business, margin, complaints, overdue invoices]
  dimension: [region, branch, month, product]
  service: [phone system, booking system, accounts server, office network, payment terminal, staff portal]

topics:
  message: |
    Morning! {customer} rang about {goods}. Can someone call them back today?
    Reminder: the {team} meeting has moved to {weekday}.
    {colleague}, could you check the quote for {customer} before it goes out?
    {customer} has paid their overdue invoice.
    I am out on {weekday} afternoon. {colleague} is covering.
    The {initiative} is on track for {quarter}.
    Has anyone seen the signed contract from {customer}?
    Good feedback from {customer} this morning. Well done, all.
    Next month's rota is up. Tell me by {weekday} if you need a swap.
    New prices for {goods} apply from next month.
  channel: |
    general | Company-wide announcements and questions.
    operations | The day's work, and who is doing it.
    sales | Enquiries, quotes and wins.
    finance | Invoices, payments and budgets.
    customer-service | What customers are asking for.
    purchasing | Suppliers and orders.
    social | Anything but work.
  email: |
    Question about our latest invoice | Hello, could you explain the charge for {goods} on our latest invoice?
    Meeting on {weekday}? | Hi, do you have half an hour on {weekday} to go over our requirements?
    Quote for {goods} | Please send us a price for {goods}, and say how soon you could manage it.
    Change of address | {customer} is moving next month. Please update your records.
    Contract renewal for {customer} | Our agreement ends in {quarter}. Could you send the new terms?
    Thank you | Everything went smoothly last week. Please pass our thanks to {colleague}.
    Payment sent | We have paid your invoice by bank transfer today.
  event: |
    Weekly {team} meeting | Progress and plans for the week.
    Appointment with {customer} | About {goods}.
    1:1 with {colleague} | Regular catch-up.
    Follow-up with {customer} | See how things went, and what they need next.
    Planning: {initiative} | Agree owners and dates.
    Supplier visit | Prices and lead times for {quarter}.
    Staff training | For everyone in {team}.
  ticket: |
    {customer} was charged twice | Two payments were taken for one invoice.
    Wrong details on an invoice | The address of {customer} is out of date.
    Complaint about {goods} | {customer} says that it was not as agreed.
    {customer} wants another date | They ask to move to {weekday}.
    The {service} is not responding | Staff in {team} cannot use it.
    No confirmation received | {customer} has had nothing in writing.
    Question about {goods} | {customer} asks what the price includes.
  story: |
    Agree the budget for the {initiative} | Get sign-off from finance.
    Brief {team} on the {initiative} | Half an hour at the weekly meeting.
    Review {area} | Find where time is lost, and propose changes.
  project: |
    Price Review | Next year's prices and discounts.
    New Branch | Find, fit out and staff another site.
    Key Accounts | Work for our largest customers.
    Annual Audit | Papers and answers for the auditors.
    Staff Training | This year's courses and refreshers.
    Supplier Tender | Compare offers for our main purchases.
    Customer Survey | Ask what we should do better.
  board: |
    Operations | What is under way now, next and later.
    Customer Requests | Everything that customers have asked for, in one place.
    Suppliers | Who we buy from, and on what terms.
    Staff Handbook | How we work.
    Marketing | Campaigns and their results.
  time_entry: |
    Call with {customer}
    {goods:cap} for {customer}
    Preparing a quote for {customer}
    Visit to {customer}
    Work on the {initiative}
  team: |
    Operations | Does the work that customers pay for.
    Sales | Wins and keeps customers.
    Finance | Invoices, payments and accounts.
    Customer Service | Answers questions and complaints.
    Purchasing | Deals with suppliers.
    Marketing | Makes us known.
    Management | Sets the direction.
  notification: |
    {colleague} changed the {feature} settings | The change took effect at once.
    Payment received from {customer} | It settles their latest invoice.
    New enquiry from {customer} | About {goods}.
  post: |
    Introducing: {goods} | What it is, and who it suits.
    Our {season} opening hours | When to find us this {season}.
    Why {customer} chose us | A customer tells their story.
    Meet {colleague} | Five questions for one of our {team} team.
  plan: |
    Standard | The usual price. | price=49
    Reduced | For concessions and quiet periods. | price=35
    Contract | For customers with a yearly agreement. | price=42
    Priority | At short notice. | price=79
  subscription: |
    Yearly agreement with {customer} | Renews automatically unless cancelled 30 days ahead.
  invoice: |
    {goods:cap} for {customer} | As agreed in our quote.
    {goods:cap}, {quarter} | Supplied to {customer} in {quarter}.
    Monthly account for {customer} | All that was supplied last month.
  line: |
    {goods:cap} | As quoted.
  payment: |
    Payment from {customer} | For {goods}, by card.
    Bank transfer from {customer} | Settles the latest invoice.
  refund: |
    Duplicate charge | {customer} was charged twice for the same order.
    Cancelled in time | {customer} cancelled before the deadline.
    Goodwill | {customer} was kept waiting.
  deal: |
    {customer}: {goods} | New business. They are comparing us with one other firm.
    {customer} renewal | Due next quarter.
    {customer}: yearly agreement | They want fixed prices for twelve months.
  call: |
    First call with {customer} | They asked about {goods}, and want a quote by {weekday}.
    Prices, with {customer} | They would agree to a year at a small discount.
    Check-in with {customer} | Content so far. Call again in {quarter}.
  campaign: |
    {season:cap} newsletter | News and offers for regular customers.
    Win back lapsed customers | A discount for those whom we have not seen for a year.
    Offer: {goods} | For two weeks in {season}.
  audience: |
    Newsletter subscribers | Everyone who opted in to monthly news.
    New customers | First came to us in the last 90 days.
    Regulars | With us for over a year.
    Lapsed customers | Not seen for a year.
