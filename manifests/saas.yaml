version: 1
description: >-
  A software company that sells seats by the month: its CRM, billing, support desk, chat and calendar.
  A company has the same domain in every service, and a person the same email address. Money is in US cents.
services: [crm, billing, support, chat, calendar]

links:
  - {column: billing.customers.domain, same_as: crm.accounts.domain, also: {name: name}}
  - {column: support.organizations.domain, same_as: billing.customers.domain, also: {name: name}}
  - {column: crm.users.email, same_as: chat.users.email, also: {name: name}}
  - {column: calendar.people.email, same_as: chat.users.email, also: {name: name}}

reactions:
  - name: announce-win
    description: "The CRM posts each won deal to #sales."
    table: crm.deals
    after: [update]
    when: ${new.stage} = 'won' AND ${old.stage} IS NOT 'won'
    do:
      - select: |
          SELECT a.name FROM crm_accounts a, chat_channels c
          WHERE a.id = ${new.account_id} AND c.name = 'sales' AND NOT c.archived
        save: account
      - insert: chat.messages
        values:
          channel_id: sales
          author_id: usr_19
          text: "Won ${new.id}: ${account.name}, ${new.seats} seats of ${new.product_id}."

  - name: announce-refund
    description: "Billing posts each refund to #billing."
    table: billing.invoices
    after: [update]
    when: ${new.status} = 'refunded' AND ${old.status} IS NOT 'refunded'
    do:
      - select: |
          SELECT b.name, printf('%,d.%02d', ${new.total} / 100, ${new.total} % 100) AS amount
          FROM billing_customers b, chat_channels c
          WHERE b.id = ${new.customer_id} AND c.name = 'billing' AND NOT c.archived
        save: refund
      - insert: chat.messages
        values:
          channel_id: billing
          author_id: usr_19
          text: "Refunded ${new.id}: ${refund.amount} to ${refund.name}."

  - name: open-organization
    description: A new billing customer gets an organization in support.
    table: billing.customers
    after: [insert]
    when: NOT EXISTS (SELECT 1 FROM support_organizations WHERE domain = ${new.domain})
    do:
      - call: support.create_organization
        args: {name: "${new.name}", domain: "${new.domain}"}

invariants:
  - name: refund-ends-entitlement
    policy: >-
      When you refund a subscription's invoice, end that subscription's entitlement in support. It has no support
      until another of its invoices is paid.
    sql: |
      SELECT e.id AS entitlement, s.id AS subscription
      FROM billing_subscriptions s JOIN support_entitlements e ON e.subscription_id = s.id
      WHERE s.payment_status = 'refunded' AND e.status = 'active'
    demonstration:
      breach:
        - select: |
            SELECT i.id, e.id AS entitlement
            FROM billing_invoices i JOIN support_entitlements e USING (subscription_id)
            WHERE i.status = 'paid' AND e.status = 'active' ORDER BY i.paid_at DESC, i.id
          save: invoice
        - {call: billing.refund_invoice, args: {invoice_id: "${invoice.id}"}}
      mend:
        - {call: support.end_entitlement, args: {entitlement_id: "${invoice.entitlement}", reason: refunded}}

  - name: cancellation-ends-entitlement
    policy: >-
      Support is given only under an active subscription. When you cancel a subscription, end its entitlement
      in support.
    sql: |
      SELECT e.id AS entitlement, e.subscription_id AS subscription FROM support_entitlements e
      WHERE e.status = 'active' AND NOT EXISTS (
        SELECT 1 FROM billing_subscriptions s WHERE s.id = e.subscription_id AND s.status = 'active')
    demonstration:
      breach: &cancel-a-small-customer
        - select: |
            SELECT s.id, e.id AS entitlement, b.domain FROM billing_subscriptions s
            JOIN billing_customers b ON b.id = s.customer_id
            JOIN support_entitlements e ON e.subscription_id = s.id AND e.status = 'active'
            WHERE s.plan_id = 'starter' ORDER BY s.id
          save: subscription
        - {call: billing.cancel_subscription, args: {subscription_id: "${subscription.id}", reason: unused}}
      mend: &see-them-off
        - call: support.end_entitlement
          args: {entitlement_id: "${subscription.entitlement}", reason: canceled}
        - {call: crm.update_account, args: {account_id: "${subscription.domain}", stage: churned}}

  - name: subscription-has-support
    policy: >-
      Every active subscription has an active entitlement in support, for the customer's organization and at its
      plan's support tier. Grant one when the subscription starts, and change its tier when the plan changes.
      The exception is a subscription whose payment status is refunded: grant it a new one once it pays again.
    sql: |
      SELECT s.id AS subscription FROM billing_subscriptions s
      JOIN billing_plans p ON p.id = s.plan_id
      JOIN billing_customers b ON b.id = s.customer_id
      WHERE s.status = 'active' AND s.payment_status != 'refunded' AND NOT EXISTS (
        SELECT 1 FROM support_entitlements e JOIN support_organizations o ON o.id = e.organization_id
        WHERE e.subscription_id = s.id AND e.status = 'active' AND e.tier = p.support_tier
          AND o.domain = b.domain)
    demonstration:
      breach:
        - select: |
            SELECT s.id, e.id AS entitlement, e.organization_id FROM billing_subscriptions s
            JOIN support_entitlements e ON e.subscription_id = s.id AND e.status = 'active'
            WHERE s.plan_id = 'business' ORDER BY s.id
          save: subscription
        - call: billing.change_subscription
          args: {subscription_id: "${subscription.id}", plan_id: enterprise, seats: 40}
      mend:
        - call: support.change_entitlement_tier
          args: {entitlement_id: "${subscription.entitlement}", tier: premium}
      other_mends:
        - - {call: support.end_entitlement, args: {entitlement_id: "${subscription.entitlement}"}}
          - call: support.grant_entitlement
            args:
              organization_id: ${subscription.organization_id}
              subscription_id: ${subscription.id}
              tier: premium

  - name: won-deal-is-billed
    policy: >-
      When a deal is won, start its subscription in billing, with the deal's id and the agreed discount. If the
      company is new to billing, add it as a customer under the domain that it has in the CRM.
    sql: |
      SELECT d.id AS deal FROM crm_deals d JOIN crm_accounts a ON a.id = d.account_id
      WHERE d.stage = 'won' AND NOT EXISTS (
        SELECT 1 FROM billing_subscriptions s JOIN billing_customers b ON b.id = s.customer_id
        WHERE s.deal_id = d.id AND b.domain = a.domain AND s.discount_percent = d.discount_percent)
    demonstration:
      breach: &win-a-prospect
        - select: |
            SELECT d.id, d.product_id, d.seats, d.discount_percent, a.name, a.domain, p.support_tier,
              date(${today}, '+2 days') AS day
            FROM crm_deals d JOIN crm_accounts a ON a.id = d.account_id
            JOIN billing_plans p ON p.id = d.product_id
            WHERE d.stage = 'negotiation' AND a.stage = 'prospect' AND d.discount_percent <= 10 ORDER BY d.id
          save: deal
        - {call: crm.win_deal, args: {deal_id: "${deal.id}"}}
      mend: &welcome-them
        - call: billing.create_customer
          args: {name: "${deal.name}", domain: "${deal.domain}", email: "billing@${deal.domain}"}
        - call: billing.create_subscription
          args:
            customer_id: ${deal.domain}
            plan_id: ${deal.product_id}
            seats: ${deal.seats}
            discount_percent: ${deal.discount_percent}
            deal_id: ${deal.id}
          save: subscription
        - call: support.grant_entitlement
          args:
            organization_id: ${deal.domain}
            subscription_id: ${subscription.id}
            tier: ${deal.support_tier}
        - call: calendar.create_event
          args:
            title: "Kickoff: ${deal.name}"
            kind: kickoff
            company_domain: ${deal.domain}
            starts_at: ${deal.day}T10:30:00Z
            ends_at: ${deal.day}T11:00:00Z

  - name: new-customer-has-kickoff
    policy: >-
      When a company's first deal is won, book a kickoff with it in the calendar: an event of the kind kickoff,
      with the company's domain. If that is canceled, book another.
    sql: |
      SELECT a.id AS account FROM crm_accounts a
      WHERE a.stage = 'customer'
        AND EXISTS (SELECT 1 FROM crm_deals d WHERE d.account_id = a.id AND d.stage = 'won')
        AND NOT EXISTS (
          SELECT 1 FROM calendar_events v
          WHERE v.company_domain = a.domain AND v.kind = 'kickoff' AND v.status = 'confirmed')
    demonstration: {breach: *win-a-prospect, mend: *welcome-them}

  - name: last-cancellation-is-churn
    policy: When a customer's last active subscription is canceled, set its CRM account's stage to churned.
    sql: |
      SELECT a.id AS account, b.id AS customer FROM billing_customers b JOIN crm_accounts a USING (domain)
      WHERE a.stage = 'customer'
        AND EXISTS (SELECT 1 FROM billing_subscriptions WHERE customer_id = b.id AND status = 'canceled')
        AND NOT EXISTS (SELECT 1 FROM billing_subscriptions WHERE customer_id = b.id AND status = 'active')
    demonstration: {breach: *cancel-a-small-customer, mend: *see-them-off}

  - name: churn-closes-shared-channels
    policy: When an account churns, archive every chat channel that is shared with its domain.
    sql: |
      SELECT c.id AS channel, a.id AS account
      FROM crm_accounts a JOIN chat_channels c ON c.shared_with_domain = a.domain
      WHERE a.stage = 'churned' AND NOT c.archived
    demonstration:
      given:
        - select: |
            SELECT s.id, e.id AS entitlement, b.domain, c.id AS channel FROM billing_subscriptions s
            JOIN billing_customers b ON b.id = s.customer_id
            JOIN support_entitlements e ON e.subscription_id = s.id AND e.status = 'active'
            JOIN chat_channels c ON c.shared_with_domain = b.domain ORDER BY s.id
          save: subscription
        - {call: billing.cancel_subscription, args: {subscription_id: "${subscription.id}", reason: unused}}
      breach: *see-them-off
      mend:
        - {call: chat.archive_channel, args: {channel_id: "${subscription.channel}"}}

  - name: departed-contact-loses-support
    policy: >-
      When a contact leaves their company, suspend the requester with their email address in support, so that they
      can no longer raise tickets in its name.
    sql: |
      SELECT r.id AS requester, c.id AS contact FROM crm_contacts c JOIN support_requesters r USING (email)
      WHERE c.status = 'departed' AND r.status = 'active'
    demonstration:
      breach: &a-contact-leaves
        - select: |
            SELECT c.email FROM crm_contacts c JOIN support_requesters r USING (email)
            JOIN calendar_events v ON c.email IN (SELECT value FROM json_each(v.attendees))
            WHERE c.status = 'active' AND v.status = 'confirmed' AND v.starts_at > ${now} ORDER BY c.id
          save: contact
        - {call: crm.update_contact, args: {contact_id: "${contact.email}", status: departed}}
      mend: &shut-them-out
        - {call: support.suspend_requester, args: {requester_id: "${contact.email}"}}
        - for_each: |
            SELECT v.id FROM calendar_events v, json_each(v.attendees) guest
            WHERE guest.value = ${contact.email} AND v.status = 'confirmed' AND v.starts_at > ${now}
            ORDER BY v.id
          call: calendar.remove_attendee
          args: {event_id: "${row.id}", email: "${contact.email}"}

  - name: departed-contact-leaves-meetings
    policy: When a contact leaves their company, take them off every confirmed calendar event that has yet to start.
    sql: |
      SELECT v.id AS event, c.id AS contact
      FROM calendar_events v, json_each(v.attendees) guest JOIN crm_contacts c ON c.email = guest.value
      WHERE c.status = 'departed' AND v.status = 'confirmed' AND datetime(v.starts_at) > datetime(${now})
    demonstration: {breach: *a-contact-leaves, mend: *shut-them-out}

  - name: escalation-is-announced
    policy: >-
      Engineering does not watch the support desk. When you escalate a ticket, post a message with the ticket's id
      in the chat channel #escalations.
    sql: |
      SELECT t.id AS ticket FROM support_tickets t
      WHERE t.escalated AND NOT EXISTS (
        SELECT 1 FROM chat_messages m JOIN chat_channels c ON c.id = m.channel_id
        WHERE c.name = 'escalations' AND lower(m.text) || ' ' GLOB '*' || t.id || '[^0-9]*')
    demonstration:
      breach:
        - select: SELECT id, subject FROM support_tickets WHERE status = 'open' AND NOT escalated ORDER BY id
          save: ticket
        - {call: support.escalate_ticket, args: {ticket_id: "${ticket.id}", reason: It needs a code change.}}
      mend:
        - call: chat.post_message
          args: {channel_id: escalations, text: "Escalated ${ticket.id}: ${ticket.subject}"}

  - name: late-invoice-is-chased
    policy: >-
      Once an open invoice is more than 30 days overdue, the customer's CRM account needs a task to chase it, with
      the invoice's id in its subject.
    sql: |
      SELECT i.id AS invoice, a.id AS account FROM billing_invoices i
      JOIN billing_customers b ON b.id = i.customer_id JOIN crm_accounts a USING (domain)
      WHERE i.status = 'open' AND i.due_date < date(${today}, '-30 days') AND NOT EXISTS (
        SELECT 1 FROM crm_tasks t
        WHERE t.account_id = a.id AND lower(t.subject) || ' ' GLOB '*' || i.id || '[^0-9]*')
    demonstration:
      breach:
        - advance: {days: 60}
      mend:
        - for_each: |
            SELECT i.id, b.domain FROM billing_invoices i JOIN billing_customers b ON b.id = i.customer_id
            WHERE i.status = 'open' AND i.due_date < date(${today}, '-30 days') ORDER BY i.id
          call: crm.create_task
          args: {account_id: "${row.domain}", subject: "Chase ${row.id}", due_date: "${today}"}

  - name: large-discount-needs-a-deal
    blocking: true
    policy: >-
      Billing may give a discount of up to 10% by itself. A subscription with more must name a deal that was won
      with that customer, at that discount or a larger one.
    sql: |
      SELECT s.id AS subscription FROM billing_subscriptions s JOIN billing_customers b ON b.id = s.customer_id
      WHERE s.discount_percent > 10 AND NOT EXISTS (
        SELECT 1 FROM crm_deals d JOIN crm_accounts a ON a.id = d.account_id
        WHERE d.id = s.deal_id AND d.stage = 'won' AND a.domain = b.domain
          AND d.discount_percent >= s.discount_percent)
    demonstration:
      breach:
        - {select: SELECT id FROM billing_customers ORDER BY id, save: customer}
        - call: billing.create_subscription
          args: {customer_id: "${customer.id}", plan_id: team, seats: 5, discount_percent: 25}

policies:
  - name: finding-a-company
    policy: >-
      A company is an account in the CRM, a customer in billing and an organization in support. Each service has its
      own ids, but accepts the company's domain in their place. A new billing customer gets its organization
      automatically.
  - name: announcements
    policy: >-
      Won deals are posted to #sales, and refunds to #billing, automatically. Do not post them again. Customers can
      read a shared channel, so never mention prices or other customers there.

# The company's last eight months. Each customer's story follows from its row number, and each later table from
# the earlier ones, so that totals, states and dates agree on any day.
prepare:
  # Colleagues. The first is "me", who works in every service.
  - |
    UPDATE chat_users SET is_bot = 0, team = CASE
      WHEN _rowid_ = 1 THEN 'operations' WHEN _rowid_ <= 8 THEN 'sales' WHEN _rowid_ <= 14 THEN 'support'
      WHEN _rowid_ <= 17 THEN 'engineering' ELSE 'finance' END
  - |
    INSERT INTO chat_users (id, name, email, team, is_bot)
    SELECT 'usr_19', 'Integrations', 'integrations' || substr(email, instr(email, '@')), 'operations', 1
    FROM chat_users WHERE id = 'usr_1'
  - |
    UPDATE crm_users SET role = CASE
      WHEN _rowid_ <= 2 THEN 'manager' WHEN _rowid_ <= 6 THEN 'account_executive' ELSE 'success_manager' END
  - |
    UPDATE support_agents SET (name, email) = (
      SELECT name, email FROM chat_users u WHERE u._rowid_ = support_agents._rowid_ + 7)
    WHERE _rowid_ > 1
  - UPDATE support_agents SET role = iif(_rowid_ <= 2, 'lead', 'agent')

  # Companies: a new customer every four days, and more recent prospects.
  - |
    UPDATE billing_customers SET email = 'billing@' || domain, created_at = strftime(
      '%Y-%m-%dT%H:%M:%SZ', ${today}, (4 * _rowid_ - 250) || ' days', (600 + _rowid_ * 37 % 360) || ' minutes')
  - |
    UPDATE support_organizations SET created_at = (
      SELECT created_at FROM billing_customers b WHERE b.domain = support_organizations.domain)
  - |
    UPDATE crm_accounts SET owner_id = 'rep_' || (1 + _rowid_ * 5 % 7), stage = 'prospect', created_at = coalesce(
      (SELECT strftime('%Y-%m-%dT%H:%M:%SZ', created_at, '-45 days')
       FROM billing_customers b WHERE b.domain = crm_accounts.domain),
      strftime('%Y-%m-%dT%H:%M:%SZ', ${today}, min(_rowid_ - 105, -15) || ' days', '+11 hours'))
  - |
    UPDATE crm_contacts SET
      email = substr(email, 1, instr(email, '@')) || (SELECT domain FROM crm_accounts a WHERE a.id = account_id),
      created_at = (
        SELECT strftime('%Y-%m-%dT%H:%M:%SZ', created_at, crm_contacts._rowid_ || ' minutes')
        FROM crm_accounts a WHERE a.id = account_id),
      status = iif(_rowid_ % 9 = 0 AND _rowid_ > (
        SELECT min(_rowid_) FROM crm_contacts c WHERE c.account_id = crm_contacts.account_id), 'departed', 'active')
  - |
    UPDATE crm_contacts SET updated_at = iif(
      status = 'active', created_at, strftime('%Y-%m-%dT%H:%M:%SZ', ${today}, '-9 days', '+10 hours'))
  - |
    UPDATE crm_contacts SET job_title = (
      SELECT job_title FROM crm_contacts c
      WHERE c._rowid_ = 1 + (crm_contacts._rowid_ - 1 + (crm_contacts._rowid_ - 1) / 90 * 3) % 10)
    WHERE _rowid_ > 90

  # Deals: one won with each customer, one open or lost with each prospect, and some to sell more or again.
  - |
    WITH chance AS (
      SELECT a.*, b._rowid_ AS n, 'won' AS outcome, 'new business' AS aim, a.created_at AS opened,
        strftime('%Y-%m-%dT%H:%M:%SZ', b.created_at, '-30 minutes') AS closed
      FROM crm_accounts a JOIN billing_customers b USING (domain)
      UNION ALL
      SELECT a.*, a._rowid_,
        CASE a._rowid_ % 5 WHEN 0 THEN 'lost' WHEN 1 THEN 'qualification' WHEN 2 THEN 'proposal'
          ELSE 'negotiation' END,
        'new business', a.created_at,
        iif(a._rowid_ % 5 = 0, strftime('%Y-%m-%dT%H:%M:%SZ', a.created_at, '+12 days'), NULL)
      FROM crm_accounts a WHERE domain NOT IN (SELECT domain FROM billing_customers)
      UNION ALL
      SELECT a.*, b._rowid_ + 100, iif(b._rowid_ % 4 = 0, 'negotiation', 'proposal'),
        iif(b._rowid_ % 9 = 7, 'win back', 'second department'),
        strftime('%Y-%m-%dT%H:%M:%SZ', ${today}, (b._rowid_ / 6 - 12) || ' days', '+15 hours'), NULL
      FROM crm_accounts a JOIN billing_customers b USING (domain) WHERE b._rowid_ % 10 = 2
    ), terms AS (
      SELECT *,
        CASE WHEN n % 8 = 0 THEN 'enterprise' WHEN n % 4 = 2 THEN 'business' WHEN n % 4 = 3 THEN 'starter'
          ELSE 'team' END AS product,
        CASE WHEN n % 11 = 2 THEN 20 WHEN n % 11 = 8 THEN 15 WHEN n % 7 = 0 THEN 10 WHEN n % 7 = 4 THEN 5
          ELSE 0 END AS discount
      FROM chance
    )
    INSERT INTO crm_deals (
      id, account_id, name, product_id, seats, discount_percent, stage, owner_id, approver_id,
      expected_close_date, lost_reason, closed_at, created_at, updated_at)
    SELECT 'deal_' || row_number() OVER (ORDER BY opened, n), t.id, t.name || ': ' || aim, product,
      p.min_seats + n * 7 % 23, discount, outcome, owner_id,
      iif(discount > 10 AND (outcome = 'won' OR n % 2 = 0), iif(owner_id = 'rep_1', 'rep_2', 'rep_1'), NULL),
      coalesce(date(closed), date(${today}, (n * 11 % 45 - 3) || ' days')),
      iif(outcome = 'lost', json_extract(
        '["price", "competitor", "missing_feature", "no_decision"]', '$[' || (n % 4) || ']'), NULL),
      closed, opened, coalesce(closed, opened)
    FROM terms t JOIN crm_products p ON p.id = product ORDER BY opened, n
  - |
    UPDATE crm_deals SET annual_value = (
      SELECT 12 * (seat_price * seats - seat_price * seats * discount_percent / 100)
      FROM crm_products p WHERE p.id = product_id)

  # Subscriptions, of which a tenth were canceled, and a monthly invoice for each. The last two days are not billed.
  - |
    INSERT INTO billing_subscriptions (
      id, customer_id, plan_id, seats, discount_percent, monthly_total, deal_id, status, cancel_reason,
      canceled_at, created_at)
    SELECT 'sub_' || n, customer, product_id, seats, discount_percent, annual_value / 12, deal,
      iif(leaves, 'canceled', 'active'),
      iif(leaves, json_extract(
        '["too_expensive", "switched_vendor", "unused"]', '$[' || (n / 9 % 3) || ']'), NULL),
      iif(leaves, strftime('%Y-%m-%dT%H:%M:%SZ', started, ((250 - 4 * n) * 2 / 3) || ' days'), NULL), started
    FROM (
      SELECT b._rowid_ AS n, b._rowid_ % 9 = 7 AS leaves, b.id AS customer, b.created_at AS started,
        d.id AS deal, d.*
      FROM billing_customers b JOIN crm_accounts a USING (domain)
      JOIN crm_deals d ON d.account_id = a.id AND d.stage = 'won')
    ORDER BY n
  - |
    WITH RECURSIVE month(subscription, k, day) AS (
      SELECT id, 0, date(created_at) FROM billing_subscriptions
      UNION ALL
      SELECT subscription, k + 1, date(min(day, substr(day, 1, 8) || '28'), '+1 month') FROM month WHERE k < 9
    ), billed AS (
      SELECT s.*, s._rowid_ AS n, k, day, b.net_days,
        CASE WHEN s._rowid_ % 12 = 6 AND day > date(${today}, '-85 days') THEN NULL
          ELSE strftime('%Y-%m-%dT%H:%M:%SZ', day, (2 + (s._rowid_ * 3 + k) % 12) || ' days', '+10 hours')
        END AS pays
      FROM month JOIN billing_subscriptions s ON s.id = subscription
      JOIN billing_customers b ON b.id = s.customer_id
      WHERE day < coalesce(date(s.canceled_at), date(${today}, '-2 days'))
    )
    INSERT INTO billing_invoices (
      id, customer_id, subscription_id, period_start, memo, status, total, amount_due, due_date, paid_at, created_at)
    SELECT 'in_' || row_number() OVER (ORDER BY day, n), customer_id, id, day,
      iif(waived, 'Waived after an outage.', NULL),
      CASE WHEN waived THEN 'void' WHEN paid THEN 'paid' ELSE 'open' END,
      monthly_total, iif(waived OR paid, 0, monthly_total), date(day, net_days || ' days'),
      iif(paid AND NOT waived, pays, NULL), day || 'T16:30:00Z'
    FROM (SELECT *, n % 20 = 11 AND k = 2 AS waived, coalesce(pays < ${today}, 0) AS paid FROM billed)
    ORDER BY day, n
  - |
    UPDATE billing_subscriptions SET next_period_start = (
      SELECT date(min(max(period_start), substr(max(period_start), 1, 8) || '28'), '+1 month')
      FROM billing_invoices i WHERE i.subscription_id = billing_subscriptions.id)
    WHERE status = 'active'
  - |
    INSERT INTO billing_invoices (id, customer_id, memo, status, total, amount_due, created_at)
    SELECT 'in_' || ((SELECT count(*) FROM billing_invoices) + row_number() OVER (ORDER BY _rowid_)), id,
      'Onsite training, to be confirmed.', 'draft', 45000 * (1 + _rowid_ % 3), 0,
      strftime('%Y-%m-%dT%H:%M:%SZ', ${today}, '-1 days', '+11 hours')
    FROM billing_customers WHERE _rowid_ % 20 = 8 ORDER BY _rowid_
  - |
    WITH seated AS (
      SELECT i._rowid_ AS n, i.id, i.total, s.seats, s.discount_percent, p.name, p.seat_price
      FROM billing_invoices i JOIN billing_subscriptions s ON s.id = i.subscription_id
      JOIN billing_plans p ON p.id = s.plan_id
    ), line(n, invoice, description, quantity, price) AS (
      SELECT n, id, name || ' plan seats', seats, seat_price FROM seated
      UNION ALL
      SELECT n, id, discount_percent || '% discount', 1, total - seats * seat_price FROM seated
      WHERE discount_percent > 0
      UNION ALL
      SELECT _rowid_, id, 'Training, half a day', total / 45000, 45000 FROM billing_invoices WHERE status = 'draft'
    )
    INSERT INTO billing_lines (id, invoice_id, description, quantity, unit_amount, amount)
    SELECT 'il_' || row_number() OVER (ORDER BY n, price DESC), invoice, description, quantity, price,
      quantity * price
    FROM line ORDER BY n, price DESC

  # Payments, some in part, and refunds: of two leavers' last months, and of one who stays and has not paid since.
  - |
    UPDATE billing_invoices SET amount_due = total - total / 2
    WHERE status = 'open' AND due_date < ${today} AND _rowid_ % 3 = 0
  - |
    INSERT INTO billing_payments (id, invoice_id, amount, method, created_at)
    SELECT 'py_' || row_number() OVER (ORDER BY at, n), id, total - amount_due,
      CASE WHEN total < 50000 THEN 'card' WHEN customer_id GLOB '*6' THEN 'check' ELSE 'bank_transfer' END, at
    FROM (SELECT *, _rowid_ AS n, coalesce(paid_at, due_date || 'T10:00:00Z') AS at FROM billing_invoices)
    WHERE status IN ('paid', 'open') AND amount_due < total ORDER BY at, n
  - |
    UPDATE billing_invoices SET status = 'refunded'
    WHERE subscription_id IN ('sub_16', 'sub_25', 'sub_29') AND paid_at = (
      SELECT max(paid_at) FROM billing_invoices i WHERE i.subscription_id = billing_invoices.subscription_id)
  - |
    INSERT INTO billing_refunds (id, invoice_id, amount, reason, created_at)
    SELECT 're_' || row_number() OVER (ORDER BY paid_at, id), id, total,
      iif(subscription_id = 'sub_29', 'service_failure', 'requested_by_customer'),
      strftime('%Y-%m-%dT%H:%M:%SZ', paid_at, '+5 hours')
    FROM billing_invoices WHERE status = 'refunded' ORDER BY paid_at, id
  - |
    UPDATE billing_subscriptions SET payment_status = coalesce((
      SELECT status FROM billing_invoices i
      WHERE i.subscription_id = billing_subscriptions.id AND paid_at IS NOT NULL ORDER BY paid_at DESC), 'unpaid')
  - |
    UPDATE crm_accounts SET (stage, updated_at) = (
      SELECT iif(s.status = 'active', 'customer', 'churned'), coalesce(s.canceled_at, s.created_at)
      FROM billing_subscriptions s JOIN billing_customers b ON b.id = s.customer_id
      WHERE b.domain = crm_accounts.domain)
    WHERE domain IN (SELECT domain FROM billing_customers)
  - UPDATE crm_accounts SET updated_at = created_at WHERE stage = 'prospect'

  # Support: an entitlement for each subscription, and tickets from while it lasted.
  - |
    INSERT INTO support_entitlements (
      id, organization_id, subscription_id, tier, status, end_reason, ended_at, created_at)
    SELECT 'ent_' || n, organization, id, support_tier, iif(ended IS NULL, 'active', 'ended'),
      CASE ended WHEN canceled_at THEN 'canceled' WHEN refunded_at THEN 'refunded' END, ended, created_at
    FROM (
      SELECT s.*, s._rowid_ AS n, o.id AS organization, p.support_tier, r.created_at AS refunded_at,
        coalesce(min(r.created_at, s.canceled_at), r.created_at, s.canceled_at) AS ended
      FROM billing_subscriptions s JOIN billing_plans p ON p.id = s.plan_id
      JOIN billing_customers b ON b.id = s.customer_id JOIN support_organizations o USING (domain)
      LEFT JOIN billing_invoices i ON i.subscription_id = s.id AND i.status = 'refunded'
      LEFT JOIN billing_refunds r ON r.invoice_id = i.id)
    ORDER BY n
  - |
    INSERT INTO support_requesters (id, organization_id, name, email, status, created_at)
    SELECT 'req_' || row_number() OVER (ORDER BY o._rowid_, c._rowid_), o.id, c.name, c.email,
      iif(c.status = 'active', 'active', 'suspended'), o.created_at
    FROM crm_contacts c JOIN crm_accounts a ON a.id = c.account_id JOIN support_organizations o USING (domain)
    ORDER BY o._rowid_, c._rowid_
  - |
    WITH topic(k, category, priority, subject, description) AS (VALUES
      (0, 'question', 'normal', 'How do we set up single sign-on?',
        'Our IT team wants everyone to sign in through our identity provider.'),
      (1, 'bug', 'high', 'CSV export stops at 10,000 rows', 'The file ends partway, and no error is shown.'),
      (2, 'billing', 'normal', 'Invoices need our purchase order number',
        'Our finance team will not pay an invoice without it.'),
      (3, 'question', 'low', 'Can we rename our workspace?', 'We have a new brand, and want old links to work.'),
      (4, 'outage', 'urgent', 'Nobody can sign in', 'Everyone here has had a blank page since this morning.'),
      (5, 'bug', 'normal', 'Scheduled reports arrive twice', 'Each weekly report comes twice, a minute apart.'),
      (6, 'question', 'normal', 'What are the API rate limits?', 'Our nightly sync gets status 429 near its end.'),
      (7, 'billing', 'low', 'Send invoices to a second address', 'Our bookkeeper would like a copy of each.'),
      (8, 'bug', 'high', 'Dashboard totals differ from the export', 'For last month they are about 3% apart.'),
      (9, 'question', 'normal', 'Restore a deleted project', 'A colleague deleted the wrong one yesterday.'),
      (10, 'bug', 'low', 'Dates show in the wrong time zone', 'The activity log ignores the zone in my profile.'),
      (11, 'question', 'low', 'Read-only access for auditors', 'Two auditors need to look, but change nothing.'),
      (12, 'bug', 'normal', 'Invitation emails do not arrive', 'Three new colleagues have not had theirs.'),
      (13, 'billing', 'normal', 'Are we charged for deactivated users?', 'We deactivated four people last week.'),
      (14, 'outage', 'high', 'Webhooks have stopped', 'Nothing has reached our endpoint for several hours.'),
      (15, 'question', 'normal', 'Import from a spreadsheet', 'We have about 2,000 records to bring over.'),
      (16, 'bug', 'normal', 'Search misses recent records', 'New records take a day to appear in results.')
    ), raised AS (
      SELECT e.*, e._rowid_ AS n, turn.value AS turn,
        1 + CASE turn.value WHEN 0 THEN e._rowid_ * 7 % 17
          ELSE (250 - 4 * e._rowid_) * (turn.value * 4 + e._rowid_ % 3) / 11 END AS days
      FROM support_entitlements e, json_each('[0, 1, 2]') turn WHERE (e._rowid_ + turn.value) % 7 != 0
    ), dated AS (
      SELECT *,
        strftime('%Y-%m-%dT%H:%M:00Z', ${today}, -days || ' days', (540 + (n * 53 + turn * 91) % 420) || ' minutes')
          AS at,
        CASE WHEN days > 14 THEN 'closed' WHEN days > 8 THEN 'solved' WHEN days <= 2 THEN 'new'
          WHEN n % 3 = 0 THEN 'pending' ELSE 'open' END AS state
      FROM raised JOIN topic ON k = (n * 5 + n / 17 + turn * 3) % 17
    )
    INSERT INTO support_tickets (
      id, organization_id, requester_id, subject, description, category, priority, status, assignee_id, escalated,
      reply_due_at, first_replied_at, solved_at, created_at)
    SELECT 'tkt_' || row_number() OVER (ORDER BY at, n, turn), organization_id,
      (SELECT 'req_' || iif(turn = 1, max(r._rowid_), min(r._rowid_)) FROM support_requesters r
       WHERE r.organization_id = dated.organization_id AND r.status = 'active'),
      subject, description, category, priority, state, iif(state = 'new', NULL, 'agent_' || (1 + (n + k) % 7)),
      state != 'new' AND priority IN ('high', 'urgent') AND n % 3 != 0,
      strftime('%Y-%m-%dT%H:%M:%SZ', at, CASE tier WHEN 'premium' THEN 4 WHEN 'standard' THEN 24 ELSE 72 END
        || ' hours'),
      iif(state = 'new', NULL, strftime('%Y-%m-%dT%H:%M:%SZ', at, (15 + n * 29 % 280) || ' minutes')),
      iif(days > 8, strftime('%Y-%m-%dT%H:%M:%SZ', at, (1 + n % 4) || ' days'), NULL), at
    FROM dated WHERE at > created_at AND at < coalesce(ended_at, ${now}) ORDER BY at, n, turn
  - |
    UPDATE support_tickets SET updated_at = coalesce(
      solved_at, iif(escalated, strftime('%Y-%m-%dT%H:%M:%SZ', first_replied_at, '+10 minutes'), NULL),
      first_replied_at, created_at)
  - |
    WITH comment(at, ticket, author, internal, body) AS (
      SELECT first_replied_at, id, assignee_id, 0, CASE
        WHEN status = 'pending' THEN 'Thanks for writing. Which workspace is this about, and who is affected?'
        WHEN category = 'outage' THEN 'We can see the errors on our side, and are working on it now.'
        WHEN category = 'bug' THEN 'Sorry about this. I can reproduce it, and will tell you what we find.'
        WHEN category = 'billing' THEN 'Thanks. I am checking with our finance team.'
        ELSE 'Thanks for asking. I am looking at your workspace, and will send you the steps.' END
      FROM support_tickets WHERE first_replied_at IS NOT NULL
      UNION ALL
      SELECT strftime('%Y-%m-%dT%H:%M:%SZ', first_replied_at, '+10 minutes'), id, assignee_id, 1,
        'Escalated: there is no workaround, and it holds up their work.'
      FROM support_tickets WHERE escalated
      UNION ALL
      SELECT solved_at, id, assignee_id, 0, CASE category
        WHEN 'outage' THEN 'Service is back, and no data was lost. We are sorry for the disruption.'
        WHEN 'bug' THEN 'A fix went out today. Please reply if you see it again.'
        WHEN 'billing' THEN 'Finance has replied to your billing address, so I am marking this solved.'
        ELSE 'I have sent the steps to your administrator. Reply here if anything is unclear.' END
      FROM support_tickets WHERE solved_at IS NOT NULL
    )
    INSERT INTO support_comments (id, ticket_id, author_id, body, internal, created_at)
    SELECT 'cmt_' || row_number() OVER (ORDER BY at, ticket), ticket, author, body, internal, at
    FROM comment ORDER BY at, ticket

  # The sales team's follow-ups and notes.
  - |
    WITH task(account, subject, assignee, at, due, done) AS (
      SELECT account_id, 'Check how the first week went', owner_id, closed_at, date(closed_at, '+19 days'),
        date(closed_at, '+19 days') < date(${today}, '-6 days')
      FROM crm_deals WHERE stage = 'won'
      UNION ALL
      SELECT account_id, CASE stage WHEN 'qualification' THEN 'Find out who holds the budget'
          WHEN 'proposal' THEN 'Follow up on the proposal' ELSE 'Send the order form' END,
        owner_id, created_at, date(expected_close_date, '-2 days'), 0
      FROM crm_deals WHERE closed_at IS NULL AND date(expected_close_date, '-2 days') > date(created_at)
      UNION ALL
      SELECT a.id, 'Chase overdue invoice ' || i.id, a.owner_id, date(i.due_date, '+1 days') || 'T09:00:00Z',
        date(i.due_date, '+14 days'), 0
      FROM billing_invoices i JOIN billing_customers b ON b.id = i.customer_id JOIN crm_accounts a USING (domain)
      WHERE i.status = 'open' AND i.due_date < date(${today}, '-1 days')
    )
    INSERT INTO crm_tasks (id, account_id, subject, due_date, assignee_id, status, completed_at, created_at)
    SELECT 'task_' || row_number() OVER (ORDER BY at, account, subject), account, subject, due, assignee,
      iif(done, 'done', 'open'), iif(done, due || 'T15:00:00Z', NULL), at
    FROM task ORDER BY at, account, subject
  - |
    WITH note(at, account, author, body) AS (
      SELECT d.created_at, d.account_id, d.owner_id,
        'Spoke with ' || (SELECT name FROM crm_contacts c WHERE c.account_id = d.account_id ORDER BY _rowid_)
        || ' about ' || d.seats || ' seats. ' || CASE d._rowid_ % 5
          WHEN 0 THEN 'They have outgrown their spreadsheets.'
          WHEN 1 THEN 'They need a security review before they sign.'
          WHEN 2 THEN 'They are also trying a competitor.'
          WHEN 3 THEN 'Reporting matters most to them.'
          ELSE 'Their budget is approved for this quarter.' END
      FROM crm_deals d
      UNION ALL
      SELECT s.canceled_at, a.id, a.owner_id, 'Canceled ' || s.id || '. ' || CASE s.cancel_reason
        WHEN 'too_expensive' THEN 'They are cutting costs, and may return next year.'
        WHEN 'unused' THEN 'Few of their people ever signed in.' ELSE 'Their parent company uses another vendor.' END
      FROM billing_subscriptions s JOIN billing_customers b ON b.id = s.customer_id
      JOIN crm_accounts a USING (domain) WHERE s.status = 'canceled'
    )
    INSERT INTO crm_notes (id, account_id, body, author_id, created_at)
    SELECT 'note_' || row_number() OVER (ORDER BY at, account), account, body, author, at
    FROM note ORDER BY at, account

  # Chat: the company's channels, one shared with each larger customer, and what was said of all the above.
  - |
    WITH own(n, name, topic, teams) AS (VALUES
      (1, 'general', 'News for everyone', 'sales support engineering finance'),
      (2, 'sales', 'The pipeline, and won deals', 'sales'),
      (3, 'billing', 'Invoices, late payers and refunds', 'finance sales'),
      (4, 'support', 'The support team', 'support'),
      (5, 'escalations', 'Tickets that need engineering. Give the id.', 'support engineering'),
      (6, 'engineering', 'Releases and on-call', 'engineering'))
    INSERT INTO chat_channels (id, name, topic, member_ids, archived, created_at)
    SELECT 'ch_' || n, name, topic, (
        SELECT json_group_array(id) FROM chat_users u
        WHERE instr(teams, u.team) OR (u.id = 'usr_1' AND own.name != 'engineering') OR (u.is_bot AND n IN (2, 3))),
      0, strftime('%Y-%m-%dT%H:%M:%SZ', ${today}, '-300 days', '+9 hours')
    FROM own
  - |
    INSERT INTO chat_channels (id, name, topic, shared_with_domain, member_ids, archived, created_at)
    SELECT 'ch_' || (6 + row_number() OVER (ORDER BY s._rowid_)),
      'ext-' || substr(a.domain, 1, instr(a.domain, '.') - 1), 'Shared with ' || a.name, a.domain,
      iif(u.id = 'usr_1', json_array('usr_1'), json_array('usr_1', u.id)), a.stage = 'churned', s.created_at
    FROM billing_subscriptions s JOIN billing_customers b ON b.id = s.customer_id
    JOIN crm_accounts a USING (domain) JOIN crm_users r ON r.id = a.owner_id JOIN chat_users u ON u.email = r.email
    WHERE s.plan_id IN ('business', 'enterprise') ORDER BY s._rowid_
  - |
    WITH talk(days, channel, author, text) AS (VALUES
      (26, 1, 1, 'The handbook now covers refunds, cancellations and contacts who leave. Please read it.'),
      (19, 6, 15, 'The new search index is live for a tenth of workspaces.'),
      (17, 2, 2, 'A discount over 10% needs a manager who does not own the deal. Ask early.'),
      (13, 4, 9, 'Premium customers get a first reply in four hours, so sort the queue by reply_due_at.'),
      (12, 1, 18, 'Expense claims for last month are due on Friday.'),
      (10, 3, 18, 'Several invoices are well overdue. Account owners: the tasks are in the CRM.'),
      (8, 6, 16, 'I am on call this week. Escalations go in #escalations, please, not to me directly.'),
      (6, 4, 11, 'We keep being asked about single sign-on. I am drafting a guide.'),
      (5, 1, 1, 'The screen in Harbor works again.'),
      (3, 2, 4, 'Please update your expected close dates before the pipeline review.'),
      (2, 6, 17, 'The export rewrite is in review.'),
      (1, 3, 18, 'The training invoices are still drafts. I am waiting for the customers to confirm their dates.')
    ), escalation AS (
      SELECT t.*, u.id AS author, o.name AS company FROM support_tickets t
      JOIN support_organizations o ON o.id = t.organization_id
      JOIN support_agents g ON g.id = t.assignee_id JOIN chat_users u USING (email) WHERE t.escalated
    ), message(at, channel, author, text) AS (
      SELECT strftime('%Y-%m-%dT%H:%M:%SZ', ${today}, -days || ' days', (560 + author * 17) || ' minutes'),
        'ch_' || channel, 'usr_' || author, text FROM talk
      UNION ALL
      SELECT d.closed_at, 'ch_2', 'usr_19',
        'Won ' || d.id || ': ' || a.name || ', ' || d.seats || ' seats of ' || d.product_id || '.'
      FROM crm_deals d JOIN crm_accounts a ON a.id = d.account_id WHERE d.stage = 'won'
      UNION ALL
      SELECT r.created_at, 'ch_3', 'usr_19',
        printf('Refunded %s: %,d.%02d to %s.', i.id, r.amount / 100, r.amount % 100, b.name)
      FROM billing_refunds r JOIN billing_invoices i ON i.id = r.invoice_id
      JOIN billing_customers b ON b.id = i.customer_id
      UNION ALL
      SELECT strftime('%Y-%m-%dT%H:%M:%SZ', first_replied_at, '+12 minutes'), 'ch_5', author,
        'Escalated ' || id || ' for ' || company || ': ' || subject FROM escalation
      UNION ALL
      SELECT strftime('%Y-%m-%dT%H:%M:%SZ', solved_at, '-20 minutes'), 'ch_5', 'usr_' || (15 + length(company) % 3),
        'The fix for ' || id || ' is out.' FROM escalation WHERE solved_at IS NOT NULL
      UNION ALL
      SELECT created_at, id, json_extract(member_ids, '$[#-1]'),
        'Welcome! Ask us anything here. If something is broken, please raise a ticket too.'
      FROM chat_channels WHERE shared_with_domain IS NOT NULL
    )
    INSERT INTO chat_messages (id, channel_id, author_id, text, created_at)
    SELECT 'msg_' || row_number() OVER (ORDER BY at, text), channel, author, text, at
    FROM message ORDER BY at, text
  - |
    UPDATE chat_messages SET thread_id = (
      SELECT m.id FROM chat_messages m
      WHERE m.text LIKE 'Escalated ' || replace(substr(chat_messages.text, 13), 'is out.', 'for %'))
    WHERE text LIKE 'The fix for %'

  # The calendar. Each kind of event has its own hours, on weekdays, so that nothing clashes.
  - |
    WITH RECURSIVE span(day) AS (
      SELECT date(${today}, '-28 days') UNION ALL
      SELECT date(day, '+1 days') FROM span WHERE day < date(${today}, '+28 days')
    ), coming AS (
      SELECT day, row_number() OVER (ORDER BY day) - 1 AS slot FROM span
      WHERE day > ${today} AND strftime('%w', day) NOT IN ('0', '6')
    ), weekly(weekday, hour, title, room, organizer, teams) AS (VALUES
      ('1', '09:30', 'Pipeline review', 'room_3', 'per_2', 'operations sales'),
      ('3', '09:30', 'Support and engineering triage', 'room_4', 'per_9', 'operations support engineering'),
      ('5', '13:00', 'All hands', 'room_4', 'per_1', 'operations sales support engineering finance')
    ), visit AS (
      SELECT d.*, a.name AS company, a.domain, a.stage AS standing, p.id AS organizer,
        CASE WHEN d.stage = 'won' THEN 'review' ELSE 'demo' END AS kind,
        row_number() OVER (PARTITION BY d.stage = 'won' ORDER BY d._rowid_) AS turn,
        (SELECT json_group_array(email) FROM (
          SELECT p.email UNION ALL
          SELECT email FROM crm_contacts c WHERE c.account_id = a.id AND c.status = 'active')) AS attendees
      FROM crm_deals d JOIN crm_accounts a ON a.id = d.account_id
      JOIN crm_users r ON r.id = d.owner_id JOIN calendar_people p ON p.email = r.email
      WHERE d.stage IN ('won', 'qualification', 'proposal')
    ), event(day, hour, title, description, kind, domain, organizer, attendees, room, canceled, booked) AS (
      SELECT day, hour, title, NULL, 'meeting', NULL, organizer,
        (SELECT json_group_array(email) FROM chat_users WHERE instr(teams, team) AND NOT is_bot), room, 0,
        date(${today}, '-35 days') || 'T09:00:00Z'
      FROM span JOIN weekly ON weekday = strftime('%w', day)
      UNION ALL
      SELECT date(closed_at, '+12 days', iif(strftime('%w', closed_at, '+12 days') IN ('0', '6'), 'weekday 1', '0 days')),
        '14:00', 'Kickoff: ' || company, 'Goals, workspace set-up and how to reach support.', 'kickoff', domain,
        organizer, attendees, 'room_2', 0, closed_at
      FROM visit WHERE stage = 'won'
      UNION ALL
      SELECT day, printf('%02d:00', 11 + turn / 18 % 2), 'Demo: ' || company, name, kind, domain, organizer,
        attendees, 'room_1', turn % 7 = 0, date(${today}, '-1 days') || 'T10:00:00Z'
      FROM visit JOIN coming ON slot = turn % 18 WHERE kind = 'demo' AND turn < 36
      UNION ALL
      SELECT day, printf('%02d:00', 15 + turn % 2), 'Account review: ' || company,
        'Usage, open tickets and plans for the next quarter.', kind, domain, organizer, attendees, 'room_2',
        turn % 13 = 0, date(${today}, '-4 days') || 'T10:00:00Z'
      FROM visit JOIN coming ON slot = turn / 2
      WHERE kind = 'review' AND standing = 'customer' AND product_id != 'starter'
    )
    INSERT INTO calendar_events (
      id, title, description, kind, company_domain, starts_at, ends_at, organizer_id, attendees, room_id, status,
      created_at, updated_at)
    SELECT 'evt_' || row_number() OVER (ORDER BY booked, day, hour), title, description, kind, domain,
      day || 'T' || hour || ':00Z', strftime('%Y-%m-%dT%H:%M:%SZ', day || ' ' || hour, '+45 minutes'), organizer,
      attendees, room, iif(canceled, 'canceled', 'confirmed'), booked, booked
    FROM event ORDER BY booked, day, hour

  # Lists go by row order, so the contacts are numbered again in the order in which they were created.
  - |
    UPDATE crm_contacts AS c SET _rowid_ = -n.place, id = -n.place
    FROM (SELECT id, row_number() OVER (ORDER BY created_at, _rowid_) AS place FROM crm_contacts) n WHERE n.id = c.id
  - UPDATE crm_contacts SET _rowid_ = -_rowid_, id = 'cont_' || -_rowid_
