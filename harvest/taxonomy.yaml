version: 1
categories:
  sales-marketing:
    about: Winning and keeping customers
    subcategories: [crm, campaigns, advertising, forms]
  customer-support:
    about: Tickets and requests, from customers or from staff
    subcategories: [helpdesk, service-management]
  finance:
    about: A company's or a household's own money
    subcategories: [accounting, billing, payments, erp]
  people:
    about: Employees and candidates
    subcategories: [hr, payroll, recruiting]
  commerce:
    about: Selling, stocking and delivering goods
    subcategories: [storefront, inventory, shipping]
  work-management:
    about: Planning work, and automating it across applications
    subcategories: [projects, tasks, calendars, automation]
  communication:
    about: Messages between people
    subcategories: [email, chat, calls, social]
  knowledge:
    about: What a person, a team or an agent writes down to find again
    subcategories: [notes, wikis, memory]
  documents:
    about: Files, and the office documents in them
    subcategories: [storage, office, conversion, signing]
  development:
    about: Writing, testing and releasing software
    subcategories: [version-control, code, ci, api-docs, frameworks]
  infrastructure:
    about: Running software and machines
    subcategories: [cloud, containers, observability, networks, devices]
  security:
    about: Access, threats and compliance
    subcategories: [identity, threats, compliance]
  data:
    about: Storing and analysing structured data
    subcategories: [sql, nosql, vector-search, analytics, pipelines]
  ai:
    about: Models and agents themselves
    subcategories: [models, reasoning, agents]
  web:
    about: Finding, reading and driving web pages
    subcategories: [search, scraping, browsers, news]
  media:
    about: Making and finding pictures, sound and designs
    subcategories: [images, audio-video, design, publishing]
  markets:
    about: Traded assets and their prices
    subcategories: [stocks, crypto]
  science:
    about: Research, medicine, learning and public records
    subcategories: [papers, health, education, public-records]
  places:
    about: Where things are, and getting there
    subcategories: [maps, weather, travel]
  leisure:
    about: Life outside work
    subcategories: [games, sport, culture, home]
  utilities:
    about: Small general tools, and control of the local computer
    subcategories: [calculation, time, text, computer, general]
