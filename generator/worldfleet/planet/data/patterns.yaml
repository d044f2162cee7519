# Rules that companies have, best first. Each is proposed at most once in a world.
#
# shape    counterpart: a row of `when` has its like among `needs`, matched `by` a facet.
#          record:      a row of `when` is quoted in the text of a row of `needs`.
#          closure:     once a row of `when` is in `state`, its like among `needs` is `closed`, or deleted.
#          roster:      the same, and a row of `needs` with no like among `when` must be closed too.
# when     The trigger, and `needs` the target: each any of several `SYSTEM ENTITY`.
# state    The trigger's state. With none, it is the making of the row.
# why      The policy's first sentence.
# says     What a demonstration writes in a record: a title, and a text in which {} is the quotation.
# to_customer  The record is addressed to the row's customer.
# loosely  In a name, a hyphen may stand for a space.

# People who come and go
leaver-loses-access:
  shape: roster
  when: [hr employee]
  state: deactivated
  needs: [identity user, chat user, support user, tracker user, time user]
  closed: deactivated
  by: [email]
  why: People who leave lose their access.
new-hire-gets-account:
  shape: counterpart
  when: [hr employee]
  needs: [identity user, chat user, time user]
  by: [email]
  why: New colleagues need an account on their first day.
new-hire-gets-onboarding:
  shape: record
  when: [hr employee]
  needs: [calendar event, support ticket, todo task, docs page]
  why: Every new colleague's onboarding is planned.
  says: [Onboarding, "Onboarding for {}"]
hire-joins-payroll:
  shape: counterpart
  when: [recruiting candidate]
  state: hired
  needs: [hr employee]
  by: [name, email]
  why: Whoever we hire needs a personnel record.
rejected-candidate-is-told:
  shape: record
  when: [recruiting candidate]
  state: rejected
  needs: [email email]
  to_customer: true
  why: No applicant is left without an answer.
  says: [Your application, "Dear {}, we will not be taking your application further."]
approved-leave-is-in-calendar:
  shape: record
  when: [hr leave]
  state: approved
  needs: [calendar event]
  why: The team plans around the calendar.
  says: [Out of office, "Approved leave {}"]
new-account-has-ticket:
  shape: record
  when: [identity user]
  needs: [support ticket, tracker issue]
  why: Auditors ask for a ticket behind every grant of access.
  says: [Access granted, "Account created for {}"]
new-account-gets-induction:
  shape: record
  when: [identity user]
  needs: [calendar event]
  why: Whoever is given access to our systems attends a security induction.
  says: [Security induction, "Security induction for {}"]

# Customers and money
billed-customer-is-in-crm:
  shape: counterpart
  when: [billing customer, store customer]
  needs: [crm customer]
  by: [email, name]
  why: Sales must be able to see everyone whom we bill.
crm-customer-can-be-billed:
  shape: counterpart
  when: [crm customer]
  state: paying
  needs: [billing customer]
  by: [email]
  why: We must be able to invoice whoever has bought from us.
support-contact-is-in-crm:
  shape: counterpart
  when: [support customer]
  needs: [crm customer]
  by: [email]
  why: The CRM is our one list of the people whom we serve.
customer-is-known-to-support:
  shape: counterpart
  when: [billing customer]
  needs: [support customer]
  by: [email]
  why: Support must recognise a paying customer who writes in.
customer-gets-course-access:
  shape: counterpart
  when: [billing customer, store customer]
  needs: [learning user]
  by: [email]
  why: Our customers buy training, and need an account to take it.
customer-gets-onboarding-emails:
  shape: counterpart
  when: [billing customer, store customer]
  needs: [marketing customer]
  by: [email]
  why: Onboarding emails and service notices go out from the mailing system, so it must know every customer.
client-is-in-crm:
  shape: counterpart
  when: [time company]
  needs: [crm company]
  by: [name]
  why: We log time only for clients that the CRM knows.
client-can-be-invoiced:
  shape: counterpart
  when: [time company]
  needs: [billing company, billing customer]
  by: [name]
  why: Time that we log for a client has to be invoiced.
cancellation-is-confirmed:
  shape: record
  when: [billing subscription, store order, scheduling booking]
  state: cancelled
  needs: [email email]
  to_customer: true
  why: Customers get written confirmation of a cancellation.
  says: [Your cancellation, "This confirms that {} is cancelled."]
churn-is-reported:
  shape: record
  when: [billing subscription]
  state: cancelled
  needs: [crm note, chat message]
  why: The account team must hear of every lost subscription.
  says: [Subscription cancelled, "Subscription {} was cancelled."]
refund-is-confirmed:
  shape: record
  when: [billing credit, store credit]
  needs: [email email]
  to_customer: true
  why: Customers are told in writing when we give money back.
  says: [Money back, "We have issued {} in your favour."]
refund-is-reported:
  shape: record
  when: [billing credit, store credit]
  needs: [crm note, chat message]
  why: Whoever looks after a customer must know when we give money back.
  says: [Money returned, "Issued {} to the customer."]
invoice-is-sent:
  shape: record
  when: [billing invoice]
  state: issued
  needs: [email email]
  to_customer: true
  why: Customers cannot pay an invoice that they have not been told of.
  says: [Your invoice, "Invoice {} is ready for payment."]
shipped-order-is-confirmed:
  shape: record
  when: [store order]
  state: shipped
  needs: [email email]
  to_customer: true
  why: Customers are told when their order is on its way.
  says: [Your order has shipped, "Order {} is on its way."]
quote-is-followed-up:
  shape: record
  when: [billing quote]
  needs: [crm task, todo task, calendar event]
  why: No quote goes out without a planned follow-up.
  says: [Follow up on a quote, "Follow up on quote {}"]
won-deal-is-handed-over:
  shape: record
  when: [crm deal]
  state: won
  needs: [chat message, calendar event]
  why: The people who deliver must hear of each sale.
  says: [Kick-off, "Handover of the deal {}"]
product-can-be-billed:
  shape: counterpart
  when: [crm product, store product]
  needs: [billing product]
  by: [sku, name]
  why: Whatever we offer must be billable.
retired-product-is-not-sold:
  shape: closure
  when: [billing product, store product]
  state: archived
  needs: [crm product]
  closed: archived
  by: [sku, name]
  why: Sales must not offer what we no longer sell.
client-has-folder:
  shape: counterpart
  when: [crm company, time company, billing company]
  needs: [files folder]
  by: [name]
  why: Each client's papers are kept in one place.
booking-is-prepared-for:
  shape: record
  when: [scheduling booking]
  needs: [calendar event, todo task]
  why: Staff must know of each booking in time to prepare for it.
  says: [Prepare for a booking, "Prepare for booking {}"]

# Operations
purchase-is-announced:
  shape: record
  when: [inventory purchase]
  needs: [chat message, calendar event, email email]
  why: Whoever receives goods must know what has been ordered.
  says: [Goods on order, "We have placed purchase order {}."]
publication-is-announced:
  shape: record
  when: [content article]
  state: published
  needs: [chat message]
  why: Whoever promotes our content must know what has gone live.
  says: [Published, "{} is now live."]
incident-is-announced:
  shape: record
  when: [it incident, monitoring incident]
  needs: [chat message]
  why: Colleagues hear of an incident as soon as it is raised.
  says: [Incident, "We are looking into incident {}."]
resolved-incident-is-reviewed:
  shape: record
  when: [it incident, monitoring incident]
  state: resolved
  needs: [tracker issue, docs page, calendar event]
  why: Every incident gets a review of its cause.
  says: [Incident review, "Review the cause of incident {}"]
approved-change-is-announced:
  shape: record
  when: [it change]
  state: approved
  needs: [calendar event, chat message]
  why: Nobody should be surprised by planned work on our systems.
  says: [Planned change, "Change {} is approved and will go ahead."]
escalated-ticket-reaches-engineering:
  shape: record
  when: [support ticket]
  state: escalated
  needs: [tracker issue, code issue, chat message]
  why: Engineering must see what support escalates.
  says: [Escalation from support, "Escalated from ticket {}"]
service-is-monitored:
  shape: counterpart
  when: [hosting application, hosting project]
  needs: [monitoring project, monitoring application]
  by: [name]
  loosely: true
  why: Nothing is hosted without error monitoring.
service-has-repository:
  shape: counterpart
  when: [hosting application, hosting project]
  needs: [code repository, code project]
  by: [name]
  loosely: true
  why: Whatever we host has its source under version control, under the same name.
ignored-error-is-on-backlog:
  shape: record
  when: [monitoring error]
  state: ignored
  needs: [tracker issue, code issue]
  why: Silencing an error must not lose it.
  says: [Silenced error, "Error {} is ignored for now, and still needs a fix."]
release-is-announced:
  shape: record
  when: [code release]
  needs: [chat message]
  why: Support and sales must know what has shipped.
  says: [Release, "Released {}."]
deployment-is-announced:
  shape: record
  when: [hosting deployment]
  needs: [chat message]
  why: Whoever is on call must know what has just changed.
  says: [Deployment, "Deployment {} is going out."]

# Projects
pull-request-is-put-up-for-review:
  shape: record
  when: [code pull_request]
  needs: [chat message]
  why: Reviews are asked for in chat, so that no change waits unseen.
  says: [Review, "Please review: {}"]
pull-request-is-tracked:
  shape: record
  when: [code pull_request]
  needs: [tracker comment, tracker issue]
  why: Every code change can be traced from the issue tracker.
  says: [Code change, "Addressed by the pull request: {}"]
project-takes-time:
  shape: counterpart
  when: [tracker project]
  needs: [time project]
  by: [name]
  why: People must be able to log their hours against every project.
archived-project-takes-no-time:
  shape: closure
  when: [tracker project]
  state: archived
  needs: [time project]
  closed: archived
  by: [name]
  why: No hours may be logged against a project that is over.
story-takes-time:
  shape: record
  when: [tracker issue]
  needs: [time task]
  why: We log our hours by piece of work, so each needs a task to log them against.
  says: ["{}", "Work on {}"]
project-has-channel:
  shape: counterpart
  when: [tracker project, time project]
  needs: [chat channel]
  by: [name]
  loosely: true
  why: Each project is discussed in a channel of its own.
sprint-has-review:
  shape: record
  when: [tracker sprint]
  needs: [calendar event]
  why: A sprint's review is booked when the sprint is planned.
  says: [Sprint review, "Review of {}"]
sprint-is-announced:
  shape: record
  when: [tracker sprint]
  needs: [chat message]
  why: The team is told when a sprint has been planned.
  says: [Sprint, "{} is planned: please look over the board."]
