# Planning and tracking work. families_people.yaml explains the keys.

ticket:
  nouns: [issue, ticket, bug, defect, work item, case, problem, request, support request, feedback]
  marks: [severity, reporter, assignee, priority, resolution]
  topics: |
    {feature:cap} page is blank on {platform} | Opening the {feature} page on {platform} shows a white screen. Reloading does not help.
    {feature:cap} times out for large accounts | Requests fail after 30 seconds once an account has more than 10,000 records. Reported by {customer}.
    Wrong time zone shown in {area} | Times in {area} appear in UTC instead of the user's own time zone.
    Add keyboard shortcuts to {area} | Several customers have asked to use {area} without the mouse.
    Save button stays disabled on the {feature} form | After a validation error is corrected, the button stays disabled until the page is reloaded.
    Duplicate emails sent from {area} | Some users get the same email twice, a few seconds apart. It began with release {version}.
    Improve error messages in {area} | Every failure says "Something went wrong". Say what failed and what to do next.
    App crashes when opening {area} on {platform} | Happens about one time in five, and only on {platform}. The crash log points to a missing value.
    Support bulk actions in {area} | {customer} needs to change many items at once, and does it one by one today.
    {feature:cap} filters reset after going back | Apply a filter, open a result and go back: the filter is gone.
    Screen reader skips labels in {area} | The fields in {area} have no accessible names, so they are read as "edit text".
    {customer} cannot access {area} | Their users have seen "Permission denied" in {area} since yesterday. Other accounts are fine.
    Slow first load of the {feature} page | The first load takes about six seconds. Most of it is one unindexed query.
    Totals in {area} are off by one cent | Each line is rounded separately, so the sum differs from the total.
  text:
    state: [open, in_progress, closed]
    type: [bug, bug, task, feature]
    tag: [bug, frontend, backend, regression, customer, performance]
    code: ["{parent:initials}-{n}"]
    fields_entries: [summary, description, status, priority]

task:
  nouns: [task, todo, subtask, action item, card, item, checklist item, reminder, step, chore,
    follow up, approval]
  marks: [duedate, completed, assignee, done, priority]
  topics: |
    Draft the plan for the {initiative} | Cover scope, owners and dates, and share it with the {team} team.
    Review the {quarter} {team} budget | Compare spending with the forecast and flag anything over by 10%.
    Send the proposal to {customer} | Use the latest pricing, and include the {plan} plan as an option.
    Update the {feature} documentation | The screenshots are out of date and the new options are missing.
    Book a room for the {team} offsite | Twelve people for a full day, with a screen and lunch.
    Prepare slides for the {initiative} review | Ten minutes: progress, risks and next steps.
    Follow up with {customer} about renewal | Their contract ends next month. Ask whether they need more seats.
    Test {area} on {platform} | Go through the release checklist and note anything that differs.
    Collect feedback on the {initiative} | Talk to five users and summarise the themes.
    Interview candidates for the {team} team | Three are shortlisted. Submit scorecards the same day.
    Write release notes for {version} | List what customers will notice, and leave out internal changes.
    Clean up the {team} shared folder | Archive anything that has not been opened for a year.
    Approve {team} expense reports | Check receipts for anything over the limit.
  text:
    state: [todo, in_progress, done]
    type: [task]
    code: ["{parent:initials}-{n}"]

story:
  nouns: [story, user story, feature, requirement, idea, enhancement, feature request]
  topics: |
    Save drafts in {area} | As a user, I want my work in {area} saved as I go, so that I never lose it.
    Export {feature} data as CSV | As an analyst, I want to export {feature} data, so that I can work on it in a spreadsheet.
    Use {area} offline | As a field worker, I want {area} to work without a connection and sync later.
    See a history of changes in {area} | As an admin, I want to see who changed what, so that I can answer audits.
    Get a weekly {feature} summary | As a manager, I want a summary by email, so that I need not check every day.
    Share a {feature} view by link | As a team lead, I want to send a read-only link to people outside the team.
  text: {state: [new, in_progress, done], type: [story], code: ["{parent:initials}-{n}"]}

project:
  nouns: [project, initiative, epic, portfolio, roadmap, module, engagement plan]
  role: container
  price: [8000, 150000]
  topics: |
    Website Redesign | A faster marketing site with clearer pricing and a new visual style.
    Mobile App | Bring the core workflows to iOS and Android.
    Billing Migration | Move every customer to the new billing system without downtime.
    Customer Portal | Let customers manage their own users, invoices and tickets.
    Data Warehouse | One trusted source for product, sales and finance reporting.
    Security Audit | Close the open findings before the annual review.
    Onboarding Revamp | Halve the time from sign-up to first use.
    Partner Program | Recruit and train the first twenty resellers.
    Help Center | Rewrite the most-read articles and add search.
    {territory} Expansion | Pricing, contracts and support for customers in {territory}.
    {customer} Rollout | Set up and train every team at {customer}.
  text: {state: [active, planned, completed]}

goal:
  nouns: [goal, objective, key result, target, okr, habit]
  role: container
  topics: |
    Finish the {initiative} by {quarter} | Done means live for every customer, with the old way retired.
    Cut first response time to two hours | Measured on weekdays, across email and chat.
    Grow revenue in {territory} by {int:10-30}% | Mostly through upgrades to the {plan} plan.
    Hire {int:2-5} people for the {team} team | Offers signed by the end of {quarter}.
  text: {state: [on_track, at_risk, completed]}

board:
  nouns: [board, list, task list, checklist, backlog, base, collection, notebook, space, view]
  role: container
  topics: |
    Product Planning | What is being built now, next and later.
    Customer Requests | Everything that customers have asked for, in one place.
    Marketing Calendar | Launches, posts and events.
    Hiring | Open roles and candidates.
    Team Operations | Recurring chores and admin.
    {initiative:cap} | Everything for the {initiative}.
    {team:cap} Backlog | Work that the {team} team has not yet scheduled.

sprint:
  nouns: [sprint, cycle, iteration, period]
  role: container
  timing: cycles
  topics: |
    {noun:cap} {turn} | Finish the {feature} changes and clear the oldest bugs.
  text: {state: [active, closed]}

milestone:
  nouns: [milestone, phase]
  role: container
  topics: |
    Private beta | Ten customers using it every day.
    Public launch | Open to everyone, with docs and pricing.
    {quarter} release | Everything promised for {quarter}.
    {feature:cap} complete | All planned {feature} work is built and tested.
    Design sign-off | Final designs approved.
  text: {state: [open, closed]}

status:
  nouns: [status, state, stage, column, lane, section, transition, workflow state]
  role: category
  owns: false
  topics: |
    Todo | Ready to be picked up. | type=unstarted; color=#6b7280
    In Progress | Someone is working on it. | type=started; color=#f2c94c
    Done | Finished and checked. | type=completed; color=#2da44e
    Backlog | Not yet planned. | type=backlog; color=#bec2c8
    In Review | Waiting for a second pair of eyes. | type=started; color=#0075ca
    Blocked | Waiting on something else. | type=started; color=#d73a4a
    Canceled | Will not be done. | type=canceled; color=#95a2b3

label:
  nouns: [label, tag, topic, keyword, badge]
  role: category
  owns: false
  topics: |
    urgent | Needs attention today. | color=#d73a4a
    customer | Raised by, or visible to, a customer. | color=#0075ca
    follow-up | Someone needs to come back to this. | color=#f2c94c
    internal | Not to be shared outside the company. | color=#6b7280
    needs-review | Waiting for approval. | color=#8250df
    billing | About invoices, plans or payments. | color=#2da44e
    documentation | About guides and help articles. | color=#26b5ce
    security | Has security or privacy implications. | color=#f2994a
    design | Needs design input. | color=#e879a6
  text: {type: [user]}

category:
  nouns: [category, type, kind, component, genre, classification, catalog]
  role: category
  owns: false
  topics: |
    General | Anything that fits nowhere else.
    Billing | Invoices, plans and payments.
    Accounts | Sign-in, users and permissions.
    Hardware | Laptops, phones and accessories.
    Software | Applications and licenses.
    Integrations | Connections to other systems.
    Facilities | Offices and equipment.

issue_type:
  nouns: [issue type, task type, ticket type, work item type]
  role: category
  owns: false
  topics: |
    Task | A piece of work to be done.
    Bug | Something that does not work as intended.
    Story | A feature, from the user's point of view.
    Epic | A large piece of work, made of stories.

priority:
  nouns: [priority, severity]
  role: category
  owns: false
  topics: |
    Medium | Plan it for an upcoming cycle.
    High | Do it this week.
    Low | When there is time.
    Urgent | Drop other work.

time_entry:
  nouns: [time entry, work log, timesheet, time log, timer, shift, attendance]
  marks: [billable, timespent, duration]
  timing: logged
  price: [60, 180]
  topics: |
    Code review for {area}
    Call with {customer}
    Planning for the {initiative}
    Fixing {feature} bugs on {platform}
    Writing {feature} documentation
    Weekly {team} meeting
    Design work on {area}
  text: {state: [submitted, approved], type: [regular]}

event:
  nouns: [event, meeting, appointment, booking, reservation, session, webinar, interview, conference, slot]
  marks: [start, end, attendee, location, starttime, endtime]
  timing: scheduled
  topics: |
    Weekly {team} sync | Progress, blockers and plans for the week.
    1:1 with {colleague} | Regular catch-up. Add topics to the shared notes.
    Demo for {customer} | Walk through {area} and answer questions on pricing.
    {initiative:cap} kickoff | Agree on scope, owners and dates for the {initiative}.
    Design review: {feature} | Go through the latest {feature} mockups and decide what to build.
    {quarter} planning | Bring your team's three top priorities.
    Interview for the {team} team | A 45-minute conversation. Read the CV beforehand.
    Renewal call with {customer} | Review usage, and discuss moving to the {plan} plan.
    {initiative:cap} retrospective | What went well, what did not, and what to change.
    {team:cap} budget review | Spending so far, and the forecast for next quarter.
    Workshop: {skill} | Hands-on. Bring a laptop.
  text:
    state: [confirmed, tentative, cancelled]
    type: [default]
    location: [Conference Room A, Conference Room B, Boardroom, "https://meet.example.com/{hex:8}"]
    fields_entries: [title, description, start_time, end_time]

calendar:
  nouns: [calendar, schedule, calendar list, calendar list entry]
  role: container
  topics: |
    Work | Meetings and focus time.
    Team Events | Shared by the whole team.
    Customer Calls | Demos, onboarding and renewals.
    Releases | Launch dates and freezes.
    Recruiting | Interviews and debriefs.
    On-call | Who is on duty, and when.

call:
  nouns: [call, engagement, interaction, recording, transcript, visit]
  timing: logged
  about: outsiders
  topics: |
    Discovery call with {customer} | They use spreadsheets today and want to replace them this quarter.
    Pricing discussion with {customer} | Interested in the {plan} plan, if it can be billed yearly.
    Check-in with {customer} | Happy overall. Asked for training on {area}.
    Support call with {customer} | Walked them through {area}. No further action needed.
  text: {state: [completed, no_answer], type: [outbound, inbound]}

change:
  nouns: [change, change request, maintenance, changeset, migration]
  topics: |
    Upgrade the {service} database | Minor version upgrade. Expect up to five minutes in read-only mode.
    Rotate certificates for {service} | The current ones expire next month. No downtime is expected.
    Add capacity to {service} in {env} | Two more instances ahead of the {season} peak.
    Patch the {service} hosts | Apply this month's security updates, one host at a time.
  text: {state: [new, scheduled, completed], type: [normal, standard, emergency]}

test_case:
  nouns: [test, test case, scenario, check, test plan]
  topics: |
    {feature:cap} page loads on {platform} | Sign in on {platform}, open {feature}, and check that nothing is missing.
    {feature:cap} form rejects empty input | Submit with every field empty. Each required field shows an error.
    Viewers cannot edit {feature} data | Sign in as a viewer. Edit controls are hidden and the API refuses changes.
  text: {state: [active, draft, deprecated]}
