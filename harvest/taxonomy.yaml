# Categories, their subcategories, and the words that point to each: see docs/catalog.md.
# A hyphen joins the two words of a phrase. A server that no word places goes in the last subcategory.
version: 1
categories:
  sales-marketing:
    about: Winning and keeping customers
    subcategories:
      crm:
        strong: crm salesforce hubspot pipedrive zoho attio sales lead deal prospect customer-profile cdp
        weak: contact opportunity enrichment outreach customer pipeline quote territory
      campaigns:
        strong: marketing campaign newsletter mailchimp klaviyo brevo subscriber
        weak: audience segment subscribe unsubscribe promotion brand loyalty push-notification
      advertising:
        strong: advertising ads adwords seo backlink ad-group google-analytics app-store
        weak: ad keyword competitor conversion impression attribution
      forms:
        strong: survey typeform questionnaire form-submission form-entry
        weak: form submission respondent feedback
  customer-support:
    about: Tickets and requests, from customers or from staff
    subcategories:
      helpdesk:
        strong: helpdesk help-desk zendesk freshdesk intercom support-ticket customer-support customer-service
        weak: ticket support requester escalate sla complaint faq satisfaction
      service-management:
        strong: servicenow freshservice itsm service-desk change-request
        weak: incident ticket request technician
  finance:
    about: A company's or a household's own money
    subcategories:
      accounting:
        strong: accounting quickbooks xero ledger bookkeeping expense payable receivable journal-entry
        weak: tax budget vendor reconcile finance invoice transaction loan bank-account
      billing:
        strong: billing invoice invoicing chargebee credit-note
        weak: subscription plan coupon bill customer overdue
      payments:
        strong: payment stripe paypal refund payout payee banking insurance
        weak: charge dispute pay balance bank transfer claim credit-card
      erp:
        strong: erp odoo netsuite sap procurement manufacturing
        weak: purchase-order supplier requisition business
  people:
    about: Employees and candidates
    subcategories:
      hr:
        strong: hr hris bamboohr workday employee time-off human-resource absence
        weak: onboarding leave department staff manager shift
      payroll:
        strong: payroll payslip salary pay-run wage
        weak: compensation benefit timesheet
      recruiting:
        strong: recruiting recruitment hiring applicant candidate job-posting
        weak: interview resume job position offer
  commerce:
    about: Selling, stocking and delivering goods
    subcategories:
      storefront:
        strong: ecommerce e-commerce shopify woocommerce magento storefront shop shopping cart retail
          marketplace
        weak: product order checkout discount purchase buy merchant sku seller amazon price car vehicle brand
      inventory:
        strong: inventory warehouse pick-list restock stock-level
        weak: stock supplier sku reorder
      shipping:
        strong: shipping shipment logistics carrier parcel freight courier
        weak: delivery tracking dispatch fulfillment
  work-management:
    about: Planning work, and automating it across applications
    subcategories:
      projects:
        strong: jira asana trello clickup linear monday basecamp kanban sprint project-management backlog
          time-tracking
        weak: project issue epic milestone board team assignee roadmap workspace time-entry product-management
      tasks:
        strong: todo todoist task subtask to-do checklist
        weak: reminder goal priority due plan planning habit 任务
      calendars:
        strong: calendar calendly appointment attendee
        weak: event meeting schedule booking availability slot
      automation:
        strong: zapier n8n workflow-automation workflow
        weak: automation trigger integration scenario
  communication:
    about: Messages between people
    subcategories:
      email:
        strong: email e-mail gmail mail outlook imap smtp inbox mailbox sendgrid 邮件
        weak: draft send attachment recipient
      chat:
        strong: slack discord telegram whatsapp wechat mattermost messaging chat-message
        weak: chat channel message conversation thread reaction reply send
      calls:
        strong: sms twilio telephony voicemail phone-call zoom conference meeting-transcript
        weak: phone meeting participant notification
      social:
        strong: twitter tweet reddit linkedin facebook instagram bluesky mastodon tiktok social-media forum
        weak: social post follower timeline hashtag feed
  knowledge:
    about: What a person, a team or an agent writes down to find again
    subcategories:
      notes:
        strong: obsidian evernote onenote notebook zettelkasten bookmark 笔记 create-note search-notes
          read-notes
        weak: vault journal highlight markdown tag note
      wikis:
        strong: notion confluence wiki wikipedia mediawiki knowledge-base
        weak: page article space knowledge
      memory:
        strong: memory knowledge-graph remember recall
        weak: knowledge observation entity relation persistent
  documents:
    about: Files, and the office documents in them
    subcategories:
      storage:
        strong: filesystem file-system dropbox onedrive sharepoint google-drive
        weak: file folder directory drive upload
      office:
        strong: excel spreadsheet docx powerpoint pptx worksheet workbook presentation google-sheet google-doc
          word-document
        weak: document sheet slide paragraph office cell
      conversion:
        strong: pdf pandoc ocr markitdown
        weak: convert markdown document conversion
      signing:
        strong: docusign e-signature esignature signer
        weak: signature contract envelope agreement
  development:
    about: Writing, testing and releasing software
    subcategories:
      version-control:
        strong: git github gitlab bitbucket pull-request merge-request
        weak: commit branch diff merge fork repository
      code:
        strong: codebase source-code refactor compiler debugger ide lint programming coding sandbox
          interpreter typescript vscode neovim vim code-file project-file static-analysis
        weak: code debug symbol python javascript syntax snippet runtime editor
      ci:
        strong: jenkins circleci ci continuous-integration unit-test test-case pytest bazel monorepo
        weak: build test testing coverage release pipeline
      api-docs:
        strong: documentation openapi swagger sdk npm pypi maven json-rpc crate nuget developer-docs
        weak: docs library package dependency framework version example developer api-reference
      frameworks:
        strong: react vue angular flutter xcode android unity unreal godot django node-js graphql game-engine
          emulator simulator adb
        weak: component frontend ui app scaffold ios
  infrastructure:
    about: Running software and machines
    subcategories:
      cloud:
        strong: aws azure gcp heroku vercel netlify cloudflare terraform ec2 digitalocean infrastructure
          serverless
        weak: cloud deploy deployment hosting instance bucket region site
      containers:
        strong: kubernetes k8s kubectl docker helm pod container
        weak: cluster namespace deployment
      observability:
        strong: grafana prometheus datadog sentry splunk pagerduty observability telemetry opentelemetry
          log-data apm
        weak: monitoring log trace metric alert error incident crash exception
      networks:
        strong: dns vpn ssh firewall subnet load-balancer whois
        weak: network gateway proxy route ip upstream host
      devices:
        strong: iot sensor mqtt firmware laptop robot hardware smart-home
        weak: device thermostat serial equipment
  security:
    about: Access, threats and compliance
    subcategories:
      identity:
        strong: okta auth0 keycloak sso mfa iam ldap identity access-request
        weak: password permission role credential access secret
      threats:
        strong: security vulnerability malware threat cve phishing pentest exploit shodan virustotal
          detection-rule intrusion forensic
        weak: scan attack detection risk malicious triage
      compliance:
        strong: compliance gdpr governance soc2
        weak: audit policy regulation risk
  data:
    about: Storing and analysing structured data
    subcategories:
      sql:
        strong: sql postgres postgresql mysql sqlite mssql snowflake bigquery clickhouse duckdb supabase
          database 数据库
        weak: table query schema column row
      nosql:
        strong: mongodb redis neo4j dynamodb firestore firebase cassandra airtable cypher nosql
          document-database graph-database
        weak: collection record key-value aggregate
      vector-search:
        strong: vector elasticsearch opensearch pinecone qdrant weaviate milvus chroma embedding typesense
          algolia solr
        weak: index semantic similarity rag retrieval
      analytics:
        strong: tableau looker metabase superset chart visualization dataframe csv data-analysis
        weak: analytics dashboard dataset plot statistic
      pipelines:
        strong: etl airflow dbt kafka spark databricks data-pipeline dag prefect dagster rabbitmq
          message-queue
        weak: pipeline ingestion connector transformation flow
  ai:
    about: Models and agents themselves
    subcategories:
      models:
        strong: openai ollama huggingface hugging-face gemini deepseek gpt machine-learning language-model
          inference fine-tuning chat-completion model-registry
        weak: llm model training prediction experiment completion
      reasoning:
        strong: reasoning thinking thought problem-solving mental-model
        weak: think hypothesis decision
      agents:
        strong: multi-agent langchain prompt-template chatbot mcp-registry autogen crewai langflow dify
          ai-agent prompt-registry
        weak: prompt agent assistant
  web:
    about: Finding, reading and driving web pages
    subcategories:
      search:
        strong: web-search search-engine serp duckduckgo bing brave perplexity google-search
        weak: search web internet 搜索
      scraping:
        strong: scrape scraper scraping crawl crawler webpage web-page web-content firecrawl sitemap
          http-request
        weak: fetch url website html extract web http
      browsers:
        strong: browser playwright puppeteer selenium chrome 浏览器
        weak: navigate click screenshot tab
      news:
        strong: news headline rss 新闻 热榜
        weak: trending article story feed
  media:
    about: Making and finding pictures, sound and designs
    subcategories:
      images:
        strong: image photo picture dall-e stable-diffusion svg drawing 图片
        weak: png gif draw canvas art pixel
      audio-video:
        strong: audio video youtube speech voice tts midi podcast ffmpeg subtitle 视频 radio
        weak: music transcript sound caption animation
      design:
        strong: figma blender canva cad diagram 3d sketchup revit autocad mindmap mind-map flowchart
          whiteboard
        weak: design layer scene icon logo geometry
      publishing:
        strong: wordpress cms contentful blog webflow
        weak: publish content-type article post
  markets:
    about: Traded assets and their prices
    subcategories:
      stocks:
        strong: stock-market stock-price stock-data ticker forex equity earnings exchange-rate trading 股票
        weak: stock market financial price currency portfolio investment dividend quote
      crypto:
        strong: crypto cryptocurrency blockchain ethereum bitcoin solana defi nft wallet web3 evm
          smart-contract
        weak: coin chain token swap transaction block
  science:
    about: Research, medicine, learning and public records
    subcategories:
      papers:
        strong: arxiv pubmed paper scholar academic citation doi scientific crystal molecule
        weak: research author publication literature science nasa astronomy chemistry physics material
      health:
        strong: medical clinical patient drug gene protein healthcare fhir dicom disease biomedical hospital
          clinic genome genomic ensembl bioinformatics
        weak: health doctor prescription biology trial medicine
      education:
        strong: student flashcard quiz lms education school university exam anki spaced-repetition
        weak: course lesson teacher learning deck enrollment tutorial
      public-records:
        strong: government census open-data legal legislation court patent world-bank refugee postal-code
          digital-library
        weak: law museum archive municipal citizen population indicator country
  places:
    about: Where things are, and getting there
    subcategories:
      maps:
        strong: geocode geocoding geospatial gis google-map directions 地图
        weak: map location place coordinate latitude route distance address
      weather:
        strong: weather 天气 air-quality earthquake
        weak: forecast climate temperature humidity city
      travel:
        strong: travel flight hotel airline airport airbnb railway subway transit tourism
        weak: trip train bus station booking reservation guest departure property
  leisure:
    about: Life outside work
    subcategories:
      games:
        strong: game chess minecraft pokemon steam gaming trading-card vr
        weak: player character puzzle avatar
      sport:
        strong: sport football soccer basketball baseball nba nfl mlb racing fitness workout strava
        weak: league player match season race score
      culture:
        strong: movie spotify anime playlist tv horoscope astrology tarot bible quran zodiac divination
          fortune
        weak: book song artist album music film joke character fact
      home:
        strong: recipe cooking meal nutrition restaurant grocery food
        weak: ingredient pet garden household
  utilities:
    about: Small general tools, and control of the local computer
    subcategories:
      calculation:
        strong: calculator math mathematical arithmetic multiply subtract two-number random-number
          unit-conversion matrix tensor numpy computation
        weak: calculate random equation sum expression unit
      time:
        strong: timezone current-time time-zone
        weak: time date clock timer
      text:
        strong: dictionary translate translation base64 regex uuid qr-code id-generator
        weak: text word definition string json encode hash
      computer:
        strong: shell terminal powershell clipboard desktop applescript command-line execute-command macos
        weak: command process keyboard mouse window system environment-variable
      general:
        strong: hello greet greeting echo demo test-server
        weak: ping
