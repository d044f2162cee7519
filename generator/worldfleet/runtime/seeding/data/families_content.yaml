# What people write and keep. families_people.yaml explains the keys.

channel:
  nouns: [channel, conversation, chat, chat room, forum, stream, community]
  role: container
  topics: |
    general | Company-wide announcements and questions.
    engineering | Builds, reviews and technical questions.
    support | Customer problems that need a hand.
    product | Roadmap, research and launches.
    random | Anything that is not work.
    sales | Deals, demos and wins.
    incidents | Live incidents and their follow-ups.
    design | Work in progress and feedback.
    proj-{initiative:slug} | Day-to-day talk about the {initiative}.
  text: {type: [public, public, private]}

message:
  nouns: [message, dm, sms, chat message, direct message]
  marks: [channel, channelid, ts, threadts, chatid]
  role: leaf
  topics: |
    Morning! The {feature} fix is on staging if anyone wants to try it.
    Can someone review my {feature} change before lunch?
    {customer} just signed for the {plan} plan. Thanks to everyone who helped!
    Reminder: the {team} meeting has moved to {weekday}.
    Is anyone else seeing errors in {area} on {platform}?
    Notes from the {initiative} review are in the shared folder.
    {colleague}, do you have ten minutes to talk about the {initiative}?
    Release {version} is out. Tell me if anything looks odd.
    I'm out on {weekday}. {colleague} is covering for me.
    {customer} asked when {area} will work on {platform}. Do we have a date?
    Thanks, that fixed the {feature} problem.
    The {quarter} numbers for {metric} are on the dashboard now.
  text: {type: [message], state: [sent, delivered, read]}

email:
  nouns: [email, mail, draft, email message, thread]
  senses: [message]
  marks: [subject, cc, bcc, snippet, labelids]
  about: outsiders
  topics: |
    Question about our latest invoice | Hello, the latest invoice lists {int:12-40} seats, which is more than we expected. Could you check it? Thanks.
    Meeting on {weekday}? | Hi, do you have half an hour on {weekday} to go over the {initiative}? The afternoon suits me best.
    Proposal for the {plan} plan | Hello, here is a summary of the {plan} plan as we discussed it. Let me know if you have questions.
    Re: {initiative:cap} timeline | Thanks for the update. The new dates for the {initiative} work for us.
    Contract renewal for {customer} | Hi, the agreement with {customer} ends next month. Shall we set up a call about renewing?
    Feedback on {area} | Hello, the team has used {area} for two weeks now. It is going well, and I have a few suggestions.
    Notes from {weekday}'s call | Hi, we agreed to start with a pilot of {area} and to review it in a month. Tell me if I missed anything.
    {quarter} report | Hello, the {quarter} report is ready. The main change is in {metric}.
    Re: Trouble with {area} | Thanks for the quick reply. It works on {platform} now.
  text:
    state: [sent, delivered, bounced]
    tag: [INBOX, INBOX, IMPORTANT, UNREAD]
    fields_entries: [subject, text, from, to]

comment:
  nouns: [comment, reply, annotation, discussion, update, response, answer, work note]
  role: leaf
  topics: |
    I can take this one. I should have something by {weekday}.
    {colleague}, could you have a look when you get a moment?
    {customer} asked about this again today.
    Talked it over with the {team} team, and we are going ahead.
    This is waiting on the {initiative}. I'll pick it up after that.
    Looks good to me. One small question, but nothing blocking.
    I added the details from {weekday}'s meeting.
    Can we split this in two? The first half could go out sooner.
    First pass is done. Feedback welcome.
    Is this still needed for {quarter}?
    Checked again this morning, and nothing has changed.
    Thanks, {colleague}. That answers my question.

review:
  nouns: [review, rating, testimonial]
  role: leaf
  about: outsiders
  topics: |
    Does what it should | Clear and well put together. No complaints.
    Good, with one reservation | Works well overall, though the instructions could be clearer.
    Better than expected | A real improvement on what we had before.
    Nearly there | A couple of small things to fix, and then I would recommend it.
  text: {state: [approved, pending]}

reaction:
  nouns: [reaction, emoji]
  role: leaf
  topics: |
    thumbsup
    tada
    eyes
    heart
    rocket
    white_check_mark

notification:
  nouns: [notification, announcement, notice, activity, log, log entry, audit log, history, audit event]
  senses: [event]
  marks: [actor, action, level, payload]
  timing: logged
  topics: |
    {colleague} changed the {feature} settings | The change took effect at once.
    {feature:cap} export finished | The file is ready, and will be kept for seven days.
    {colleague} joined the {team} team | They were added as a member.
    New sign-in from {platform} | The device has not been seen before.
    Payment received from {customer} | The invoice is now paid in full.
  text: {state: [unread, read], type: [info, info, warning]}

document:
  nouns: [document, doc, page, article, wiki, note, entry, content, knowledge, guide, canvas, block, paper,
    presentation, slide, journal entry, journal, resource, gist, chunk]
  marks: [content, body, slug, markdown]
  prose: true
  topics: |
    {team:cap} onboarding guide | Welcome to the {team} team. In your first week, set up your accounts, meet your buddy and read the current plan.
    {initiative:cap}: project brief | Why we are doing the {initiative}, what is in scope, and how we will know that it worked.
    Meeting notes: {customer} | {customer} wants to start with {area}. Next step: send a proposal by {weekday}.
    How to troubleshoot {area} | Check the status page first. Then reproduce the problem in a private window and note any error code.
    {quarter} {team} goals | Three priorities: finish the {initiative}, report on {metric} weekly, and hire one more person.
    Travel and expense policy | Book two weeks ahead, keep every receipt, and submit claims within 30 days.
    Runbook: restarting {service} | Drain traffic, restart one instance at a time, and watch the error rate for ten minutes.
    Research summary: {feature} | Six of eight participants finished unaided. The other two did not find the {feature} menu.
    Release notes {version} | Faster {feature} pages, and fixes for {platform}.
    Decision: postpone the {initiative} | We will revisit it in {quarter}, once the {team} team has capacity.
  text:
    state: [published, draft, archived]
    type: [page]
    path: ["{team}/{title:slug}.md"]
    filename: ["{title:slug}.md"]
    mime: [text/markdown]
    fields_entries: [title, body, slug]

post:
  nouns: [post, tweet, blog, blog post, video, episode, news, podcast, submission]
  topics: |
    What's new in {area} | We rebuilt {area} to be faster and simpler. Here is what changed.
    How {customer} saved ten hours a week | A look at how one team automated its {feature} work.
    Five tips for better {skill} | Small habits that make {skill} easier, from our own team.
    We're hiring in {team} | The {team} team is growing. Come and build with us.
    Now available on {platform} | You asked, and it is here: the full app on {platform}.
  text: {state: [published, draft, scheduled]}

memory:
  nouns: [memory, observation, fact, insight, thought]
  topics: |
    {customer} billing preference | {customer} prefers yearly billing, paid by bank transfer.
    {team:cap} meeting day | The {team} team meets every {weekday} morning.
    Owner of the {initiative} | {colleague} leads the {initiative} and approves changes to its scope.
    {feature:cap} on {platform} | Problems with {feature} on {platform} usually come from a stale cache.
  text: {type: [fact, preference]}

entity:
  nouns: [entity, node, concept]
  topics: |
    {person} | Works as {job} at {us} | type=person
    {customer} | Has been a customer since last {season} | type=organization
    {initiative:cap} | Is due to finish in {quarter} | type=project

file:
  nouns: [file, attachment, asset, upload, media, image, photo, blob, artifact, drive item, export]
  marks: [filename, mimetype, size, path]
  prose: true
  topics: |
    {initiative:slug}-brief.md | Scope, owners and dates for the {initiative}. | mime=text/markdown
    {quarter}-{team}-budget.csv | Planned and actual {team} spending for {quarter}. | mime=text/csv
    {customer:slug}-contract.pdf | Signed agreement with {customer}. | mime=application/pdf
    {feature}-screenshot.png | The {feature} page on {platform}. | mime=image/png
    {team}-meeting-notes.txt | Notes from the weekly {team} meeting. | mime=text/plain
    {initiative:slug}-slides.pdf | Slides for the {initiative} review. | mime=application/pdf
    {metric:slug}-by-{dimension}.csv | Export of {metric} by {dimension}. | mime=text/csv
    {season}-campaign-banner.jpg | Banner for the {season} campaign. | mime=image/jpeg
  text:
    filename: ["{title}"]
    path: ["{team}/{title}"]
    url: ["https://files.example.com/{hex:8}/{title}"]
    type: [file]
    state: [available, processing]
    fields_entries: [title, description]

folder:
  nouns: [folder, directory, drive, knowledge base, library, album, vault, mailbox]
  role: container
  topics: |
    Projects | Plans and briefs for current work.
    Finance | Budgets, invoices and forecasts.
    Contracts | Signed agreements with customers and vendors.
    Marketing | Brand assets and campaign material.
    Meeting Notes | Notes and decisions, by team.
    Templates | Starting points for common documents.
    Research | Interviews and survey results.
  text: {path: ["/{title}"], type: [folder]}

work:
  nouns: [book, ebook, audiobook, novel, film, movie, song, artwork]
  about: outsiders
  price: [8, 40]
  topics: |
    The {mood:cap} {scene:cap} | A {noun} about a family that returns to the {scene} after twenty years.
    {season:cap} at the {scene:cap} | A {noun} about two strangers, and one {season} that changes them both.
    Beyond the {mood:cap} {scene:cap} | A {noun} about leaving home, and what is found on the way.
    Letters from the {scene:cap} | A {noun} about a long friendship, kept up from far away.
    A {mood:cap} {season:cap} | A {noun} about a small town and the secret that it keeps.

bookmark:
  nouns: [bookmark, shortcut, url, feed, short link]
  topics: |
    {team:cap} handbook | How the {team} team works.
    {initiative:cap} plan | The current plan for the {initiative}.
    {metric:cap} dashboard | Updated every morning.
  text: {type: [link]}

template:
  nouns: [template, layout, snippet, macro, canned response, theme]
  role: container
  topics: |
    Welcome email | Welcome aboard! Here are three things to try in your first week.
    Password reset | Use the link below to choose a new password. It expires in one hour.
    Order confirmation | Thanks for your order. We will write again when it ships.
    Payment reminder | Your invoice is due soon. You can pay online at any time.
    Monthly newsletter | Here is what is new this month.
    Trial ending | Your trial ends in three days. Choose a plan to keep your work.
  text: {state: [active, draft]}

prompt:
  nouns: [prompt, assistant, bot, ai action, skill, model]
  role: container
  topics: |
    Ticket summarizer | Summarize the ticket in two sentences and suggest a next step.
    Reply drafter | Draft a short, friendly reply to the customer's message.
    Meeting notes | List the decisions and action items in this transcript.
    Translator | Translate the text, keeping its tone and formatting.
    Lead scorer | Rate how well this lead fits our product, and say why.

form:
  nouns: [form, survey, questionnaire]
  role: container
  topics: |
    Contact us | General questions from the website.
    Customer satisfaction | Sent after each support ticket is closed.
    Demo request | For prospects who want a walkthrough.
    Event registration | Sign-up for the {season} conference.
    Employee engagement | Anonymous, twice a year.

sheet:
  nouns: [table, spreadsheet, sheet, worksheet, workbook, dataset, index, schema, content type, data source]
  role: container
  topics: |
    Customers | One row for each customer.
    Projects | Current and past projects.
    Orders | Every order, with its status.
    Inventory | Stock by product and location.
    Vendors | Suppliers and their terms.
    Expenses | Spending by team.

field:
  nouns: [field, property, attribute, custom field, parameter, option, dimension]
  role: category
  owns: false
  topics: |
    Name | What the record is called. | type=text
    Status | Where the record stands. | type=select
    Owner | Who is responsible for it. | type=text
    Description | Anything else worth knowing. | type=text
    Due date | When it must be finished. | type=date
    Amount | Its value, before tax. | type=number
    Approved | Whether it has been signed off. | type=checkbox

row:
  nouns: [record, row, object]
  topics: |
    {customer} onboarding | Kickoff is done. Training is planned for {weekday}.
    {initiative:cap} | Led by the {team} team, and due in {quarter}.
    {customer} renewal | On the {plan} plan, and considering more seats.
    {team:cap} budget for {quarter} | Waiting for final numbers from finance.

dashboard:
  nouns: [dashboard, report, chart, metric, query, widget, analysis, visualization, statistic, stat]
  role: container
  topics: |
    {metric:cap} by {dimension} | Tracks {metric} for each {dimension}. Refreshed daily.
    {team:cap} overview | The numbers that the {team} team reviews each week.
    {quarter} {metric} | {metric:cap} against target for {quarter}.
  text: {type: [line, bar, table]}
