# What a verb does to the record that it names.
verbs:
  create: >
    create add register open submit file raise log record post place make enter book schedule send upload write draft
    issue request report invite start define insert leave take onboard hire enroll enrol
  read: view see list read get retrieve browse search find query look show display filter check track fetch review sort lookup
  update: update edit change modify rename correct revise reschedule adjust amend set move
  delete: delete remove discard erase
  manage: crud manage maintain administer
  assign: assign reassign allocate
  transition: >
    approve reject decline deny accept confirm cancel close reopen resolve complete finish archive publish unpublish
    suspend activate deactivate reactivate pay ship dispatch deliver receive return refund void withdraw escalate
    pause resume expire retire fulfil fulfill reimburse verify lock block terminate settle sign finalize renew mark
  other: like unlike comment rate reserve borrow lend rent subscribe apply vote order reply export import print notify calculate generate
irregular: {paid: pay, sent: send, made: make, written: write, withdrawn: withdraw, lent: lend, taken: take, seen: see, shown: show, found: find, done: finish, left: leave}
# Verbs that make a record about their object: to borrow a book is to create a loan.
makes: {like: like, comment: comment, rate: rating, reserve: reservation, borrow: loan, lend: loan, rent: rental, subscribe: subscription, apply: application, vote: vote, reply: reply}
# The same, but only where the text keeps such records anyway.
may_make: {book: booking, order: order, review: review, enroll: enrollment, enrol: enrolment, register: registration, pay: payment, invite: invitation, request: request}
# Verbs that put a record back into its first state.
reviving: reopen reactivate resume unpublish
# Words that are states, even where no list of states names them.
states: draft pending open active new available scheduled unpaid inactive overdue
initial: draft new pending open

# Words that the rules of English plurals get wrong.
unchanging: data media criteria logistics analytics statistics its this has is was his as
plurals: {leaves: leave, bases: base, slices: slice, menus: menu, skus: sku, waves: wave, reserves: reserve}

determiners: >
  a an the all any each every my our your their his her its own new existing specific single given multiple several
  many other another more one two three some this that these those recent current particular selected individual
  upcoming past previous related corresponding various different additional entire full whole same exactly least most
  only up both no next first last
breaks: >
  to from for in on of by with into as at via using within about against under over between per through across and or
  but so if when while once after before unless until that which who whose where because can cannot may must shall
  should will would is are was were be been being has have had not i we they it them he she you then also than
  whether there here either without including such what how does do online again later directly quickly easily
# After a noun, these still mean the record itself.
facets: detail information info record entry data list table entity model object history profile management
# Nouns that are never kinds of record.
abstract: >
  system application app platform software product program service tool solution feature functionality function
  operation process logic interface ui api endpoint database db data information phase detail entry record table field list
  access ability way experience support error input output result command option string number value id time date
  file line format page screen button dashboard view something anything everything thing one other status state use
  user-friendly change note requirement goal document section version mistake thought progress action step type
  password history summary notification email name description reason amount total code website site search filter
  it them me us what work sure overview role rule problem part set minimum maximum following case mvp prd
# These end the noun of a record, though alone they are abstract: an order line, a time entry.
compounding: line entry step type rule
# Abstract too, unless the text gives them fields or creates them.
sometimes_concrete: application product service tool document note file page notification case program rule role problem
people: >
  user admin administrator manager customer client member employee staff agent owner guest visitor student teacher
  instructor patient doctor nurse librarian driver buyer seller vendor supplier tenant landlord technician operator
  reviewer approver editor author receptionist clerk accountant supervisor dispatcher volunteer organizer organiser
  attendee candidate recruiter applicant coordinator host trainer coach vet shopper faculty mentor reader person analyst lead
# Fields that name one of the service's users.
roles: assignee owner sender recipient creator reporter requester approver reviewer
synonyms:
  - parcel package
  - user account
  - admin administrator

# A field's type, by the last word of its name or by the word that states it.
types:
  integer: integer int age quantity count year capacity seat copy rating score duration stock floor day minute point mileage
  number: number decimal float double money real price amount total cost balance fee salary weight rate budget rent hour
  boolean: boolean bool flag
  date: date birthday deadline
  date-time: datetime timestamp time at
  email: email
  uri: url link website
  list: array tag label
  text: string text varchar char enum uuid

english: the a an of to and or is are be can shall must should with for that each has have as by want it in
foreign: >
  der die das und ist nicht eine einen mit für kann können werden le la les des une est et pour peut doit du el los las
  una y para puede debe con por que il di che può deve não uma pode het een van en kan
