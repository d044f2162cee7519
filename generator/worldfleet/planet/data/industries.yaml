# Industries. A scenario that names none gets the first.
#
# firm    What such a company is.
# words   What names it in a scenario, in the singular.
# trades  How its name may go on: Alder Consulting.
# core    The kinds of system (needs.yaml) without which it is no such company, that of its own work first.
# holds   For a kind in the core, a table that the service must have.
# extras  The kinds that a batch may add, and `never` those that must not come along with another.
# unsuited  The rules (patterns.yaml) that it would not have.
# goods   What its product and stock tables hold.

professional services:
  firm: a consultancy
  words: [consultancy, consulting, consultant, professional service, advisory]
  trades: [Consulting, Advisory, Partners]
  core: [time, crm, billing, calendar]
  extras: [chat, email, files, docs, tracker, hr]
  goods: [Strategy workshop, Process audit, Advisory retainer, Market study, Due diligence review, Leadership coaching]
software:
  firm: a software company
  words: [software, saas, startup, tech company, developer tool, mobile app, social network, social media app, game studio]
  trades: [Software, Labs, Systems]
  core: [code, tracker, chat, billing]
  holds: {billing: subscription}
  extras: [hosting, monitoring, crm, docs, support, database, ci, calendar, identity]
  goods: [Starter licence, Team licence, Enterprise licence, Single sign-on add-on, Extra storage, Priority support]
IT services:
  firm: a managed IT provider
  words: [it service, it provider, it support, managed service, msp, it department, data center, data centre, system integrator]
  trades: [IT Services, Networks, Managed Systems]
  core: [it, chat, billing]
  extras: [identity, crm, calendar, time, docs, hr, tracker, assets]
  goods: [Managed laptop, Managed firewall, Backup service, On-site support day, Mailbox licence, Network audit]
retail:
  firm: a retailer
  words: [retail, retailer, shop, store, e commerce, ecommerce, supermarket, grocery, grocer, boutique, bookshop, bookstore, marketplace]
  trades: [Stores, Trading, Supply]
  core: [store, payments, inventory, email]
  extras: [billing, marketing, crm, chat, shipping, support, content, messaging, dashboards]
  unsuited: &to_the_public [quote-is-followed-up, won-deal-is-handed-over, client-has-folder]
  goods: [Linen shirt, Rain jacket, Wool scarf, Canvas bag, Leather belt, Walking boots, Ceramic mug, Scented candle]
wholesale:
  firm: a wholesaler of catering supplies
  words: [wholesale, wholesaler, distributor, importer, exporter]
  trades: [Wholesale, Distribution, Supplies]
  core: [inventory, crm, billing, email]
  extras: [chat, files, records, calendar, dashboards, hr]
  goods: [Paper cups, Chef's knives, Steel trays, Napkins, Dish detergent, Takeaway boxes, Aprons, Cutting boards]
healthcare:
  firm: a group of medical clinics
  words: [healthcare, health care, clinic, hospital, medical, dental, dentist, physiotherapy, patient, doctor, care home, pharmacy, optician, telehealth]
  trades: [Health, Clinics, Medical Group]
  core: [patients, scheduling, billing, email, chat]
  extras: [hr, forms, files, messaging, inventory, docs, identity, crm]
  unsuited: *to_the_public
  goods: [Flu vaccine, Blood test kit, Wound dressing, Ibuprofen 400 mg, Saline solution, Examination gloves, Syringes, Ankle brace]
veterinary care:
  firm: a chain of veterinary clinics
  words: [veterinary, veterinary clinic, veterinary hospital, veterinary practice, veterinarian, vet, vet clinic, animal hospital, pet clinic, pet care]
  trades: [Veterinary Clinics, Animal Health, Vets]
  core: [patients, scheduling, crm, billing, chat]
  extras: [email, inventory, messaging, hr, forms, marketing]
  unsuited: *to_the_public
  goods: [Rabies vaccine, Flea and tick drops, Deworming tablets, Amoxicillin 250 mg, Renal diet food, Microchip, Ear cleaner, Recovery collar]
financial services:
  firm: a financial adviser
  words: [financial service, bank, banking, fintech, lender, lending, credit union, wealth management, asset manager, investment, mortgage, microfinance]
  trades: [Capital, Finance, Wealth]
  core: [crm, billing, email, calendar]
  extras: [files, identity, chat, dashboards, hr, docs]
  goods: [Portfolio review, Retirement plan, Tax planning, Mortgage advice, Managed portfolio, Estate plan]
insurance:
  firm: an insurance broker
  words: [insurer, insurance, insurance company, insurance broker, underwriter, underwriting, reinsurance]
  trades: [Insurance, Assurance, Insurance Brokers]
  core: [claims, crm, billing, email]
  extras: [files, calendar, forms, chat, support, docs, dashboards]
  goods: [Motor cover, Home cover, Travel cover, Liability cover, Cyber cover, Cargo cover]
legal services:
  firm: a law firm
  words: [law firm, legal, lawyer, solicitor, attorney, notary, law practice]
  trades: [Legal, Law, Advocates]
  core: [time, billing, files, email]
  extras: [crm, calendar, docs, todo, chat, hr]
  unsuited: [churn-is-reported, product-can-be-billed]
  goods: [Contract review, Company formation, Trademark filing, Employment advice, Lease negotiation, Legal retainer]
education:
  firm: a training provider
  words: [education, school, university, college, academy, training provider, tutoring, e learning, bootcamp, kindergarten]
  trades: [Academy, Learning, Institute]
  core: [learning, billing, email]
  extras: [calendar, certificates, crm, marketing, chat, forms, files, meetings]
  unsuited: [client-has-folder]
  goods: [Evening course, Weekend workshop, Exam sitting, Private tuition, Summer school, Course book]
hospitality:
  firm: a hotel group
  words: [hospitality, hotel, resort, hostel, guesthouse, bed and breakfast, holiday rental, campsite]
  trades: [Hotels, Resorts, Inns]
  core: [lodging, billing, email]
  holds: {lodging: guest}
  extras: [crm, chat, todo, calendar, marketing, messaging, hr, inventory]
  unsuited: [churn-is-reported, client-has-folder]
  goods: [Breakfast, Airport transfer, Spa pass, Late check-out, Parking, Minibar refill]
food service:
  firm: a catering company
  words: [restaurant, catering, caterer, cafe, bakery, food, coffee, brewery, winery, canteen, pizzeria]
  trades: [Kitchens, Catering, Foods]
  core: [scheduling, billing, inventory, chat]
  extras: [crm, email, hr, todo, marketing, messaging, forms]
  unsuited: [churn-is-reported]
  goods: [Sourdough loaf, Coffee beans, Olive oil, Cheese platter, Seasonal salad, Lemon tart, Sparkling water, Sandwich tray]
logistics:
  firm: a freight forwarder
  words: [logistic, freight, forwarder, courier, haulage, trucking, transport, shipping company, supply chain, last mile]
  trades: [Logistics, Freight, Cargo]
  core: [shipping, crm, billing, email]
  extras: [chat, records, messaging, files, hr, dashboards, calendar]
  never: [store]
  goods: [Sea freight, Air freight, Road haulage, Customs clearance, Bonded storage, Cargo insurance]
manufacturing:
  firm: a maker of machine parts
  words: [manufacturing, manufacturer, factory, maker, plant, machine shop, foundry, assembly]
  trades: [Industries, Manufacturing, Precision Works]
  core: [inventory, crm, billing, chat]
  extras: [tracker, hr, files, records, email, dashboards]
  never: [it, store]
  unsuited: [churn-is-reported]
  goods: [Ball bearing, Drive shaft, Gear housing, Hydraulic valve, Steel bracket, Seal kit, Coupling, Control board]
construction:
  firm: a building contractor
  words: [construction, contractor, builder, plumbing, roofing, civil engineering, renovation, electrician]
  trades: [Construction, Builders, Contracting]
  core: [time, billing, files, calendar]
  extras: [crm, todo, email, hr, chat, messaging]
  unsuited: &by_the_job [churn-is-reported, cancellation-is-confirmed]
  goods: [Loft conversion, Kitchen extension, Roof replacement, Office fit-out, Groundworks, Site survey]
real estate:
  firm: an estate agency
  words: [real estate, estate agency, estate agent, property management, property manager, letting, landlord, realtor, coworking]
  trades: [Properties, Estates, Realty]
  core: [listings, crm, calendar, email]
  extras: [billing, files, marketing, messaging, records, forms, chat, todo]
  goods: [Valuation, Listing package, Tenant screening, Inventory report, Property management, Photo shoot]
marketing:
  firm: a marketing agency
  words: [marketing agency, advertising, ad agency, creative agency, design studio, digital agency]
  trades: [Creative, Studio, Communications]
  core: [time, crm, billing, chat]
  extras: [tracker, marketing, content, files, calendar, email, docs]
  goods: [Brand strategy, Landing page, Video spot, Social campaign, Copywriting day, Media plan]
media:
  firm: an online publisher
  words: [media, publisher, publishing, magazine, newspaper, newsroom, podcast, streaming, broadcaster, record label]
  trades: [Media, Publishing, Press]
  core: [content, billing, marketing, chat]
  holds: {billing: subscription}
  extras: [email, docs, calendar, crm, tracker, dashboards]
  unsuited: *to_the_public
  goods: [Digital subscription, Print edition, Archive pass, Gift subscription, Sponsored article, Newsletter slot]
energy:
  firm: a solar energy installer
  words: [energy, solar, utility, electricity, wind farm, power company, charging network, oil and gas]
  trades: [Energy, Solar, Power]
  core: [crm, billing, calendar, time]
  extras: [email, inventory, support, files, chat, hr, messaging]
  unsuited: *by_the_job
  goods: [Solar panel, Inverter, Home battery, Mounting rail, Smart meter, Wall charger]
telecommunications:
  firm: an internet provider
  words: [telecom, telecommunication, internet provider, isp, broadband, mobile operator, fibre, fiber]
  trades: [Telecom, Broadband, Fibre]
  core: [it, billing, crm, chat]
  holds: {billing: subscription}
  extras: [support, email, identity, calendar, messaging, dashboards, hr]
  goods: [Fibre 300, Fibre 1000, Wi-Fi router, Static IP address, Business line, Mesh extender]
travel:
  firm: a tour operator
  words: [travel, tour operator, tourism, airline, cruise, ferry, car rental]
  trades: [Travel, Tours, Journeys]
  core: [scheduling, crm, billing, email]
  extras: [marketing, messaging, chat, files, content, forms]
  unsuited: [churn-is-reported, client-has-folder]
  goods: [City walking tour, Wine weekend, Coastal cruise, Airport transfer, Mountain trek, Museum pass]
fitness:
  firm: a chain of gyms
  words: [fitness, gym, yoga, sport club, wellness, spa, salon, pilates]
  trades: [Fitness, Athletic Clubs, Studios]
  core: [scheduling, billing, marketing]
  holds: {billing: subscription}
  extras: [crm, email, chat, messaging, hr, forms, todo]
  unsuited: *to_the_public
  goods: [Monthly membership, Day pass, Personal training, Yoga class, Protein bar, Locker rental]
nonprofit:
  firm: a charity
  words: [nonprofit, non profit, charity, ngo, foundation, museum, association, food bank]
  trades: [Foundation, Trust, Aid]
  core: [donations, crm, billing, email]
  extras: [marketing, calendar, forms, docs, chat, records, files, todo]
  unsuited: [quote-is-followed-up, won-deal-is-handed-over, client-has-folder, billed-customer-is-in-crm,
    crm-customer-can-be-billed, product-can-be-billed, retired-product-is-not-sold, churn-is-reported]
  goods: [Supporter membership, Gala ticket, Charity calendar, Tote bag, Sponsored run entry, Greeting cards]
agriculture:
  firm: a growers' cooperative
  words: [agriculture, agricultural, farm, farming, grower, vineyard, dairy, fishery, orchard]
  trades: [Farms, Growers, Harvest]
  core: [inventory, crm, billing, calendar]
  extras: [email, records, messaging, hr, todo, files]
  unsuited: [churn-is-reported]
  goods: [Apples, Seed potatoes, Barley, Fertiliser, Tomatoes, Honey, Hay bale, Irrigation hose]
staffing:
  firm: a recruitment agency
  words: [staffing, recruitment agency, recruiter, temp agency, people management, headhunter]
  trades: [Talent, Staffing, People]
  core: [recruiting, crm, billing, calendar]
  extras: [hr, email, time, chat, payroll, files, identity]
  goods: [Permanent placement, Temporary cover, Executive search, Skills assessment, Reference check, Payroll service]
accounting:
  firm: an accounting firm
  words: [accounting firm, accountancy, accountant, audit firm, bookkeeper, tax adviser]
  trades: [Accountants, Audit, Tax Advisers]
  core: [time, billing, files, email]
  extras: [crm, calendar, chat, todo, records, hr]
  goods: [Annual accounts, Tax return, Monthly bookkeeping, Statutory audit, VAT filing, Cash flow forecast]
architecture:
  firm: a firm of architects
  words: [architect, architecture firm, architecture practice, interior design, landscape design]
  trades: [Architects, Design Partners, Atelier]
  core: [time, billing, files, calendar]
  extras: [crm, email, chat, todo, docs, hr]
  unsuited: *by_the_job
  goods: [Feasibility study, Concept design, Planning application, Technical drawings, Site inspection, Interior scheme]
cybersecurity:
  firm: a cybersecurity consultancy
  words: [cybersecurity, cybersecurity consultancy, cyber security, information security, penetration testing]
  trades: [Security, Cyber, Cyber Defence]
  core: [time, tracker, billing, chat]
  extras: [crm, identity, it, docs, email, calendar, files]
  goods: [Penetration test, Security audit, Phishing exercise, Incident response retainer, Code review, Compliance assessment]
translation:
  firm: a translation agency
  words: [translation agency, translator, interpreter, language service]
  trades: [Translations, Language Services, Linguists]
  core: [crm, billing, files, email]
  extras: [time, todo, chat, calendar, records, docs]
  unsuited: [churn-is-reported]
  goods: [Certified translation, Technical translation, Website localisation, Proofreading, Subtitling, Interpreting day]
market research:
  firm: a market research agency
  words: [market research, research agency, pollster, opinion polling]
  trades: [Research, Insights, Surveys]
  core: [crm, billing, forms, records]
  extras: [dashboards, email, chat, time, calendar, files, meetings]
  unsuited: [churn-is-reported]
  goods: [Customer survey, Focus group, Brand tracker, Pricing study, Expert interviews, Market sizing report]
public relations:
  firm: a public relations agency
  words: [public relation, pr agency, pr firm, communications agency]
  trades: [PR, Public Relations, Public Affairs]
  core: [crm, billing, email]
  extras: [time, marketing, calendar, chat, files, docs, todo]
  goods: [Press release, Media training, Press office retainer, Crisis plan, Launch event, Coverage report]
video production:
  firm: a video production studio
  words: [video production, film production, film studio, animation studio, post production]
  trades: [Films, Pictures, Productions]
  core: [time, billing, files, calendar]
  extras: [crm, chat, email, todo, tracker, docs]
  unsuited: *by_the_job
  goods: [Corporate film, Product video, Shoot day, Editing day, Animated explainer, Colour grading]
