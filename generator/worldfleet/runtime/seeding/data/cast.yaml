# "job | department", dealt in order.
colleagues:
  - Product Manager | Product
  - Senior Software Engineer | Engineering
  - Product Designer | Design
  - Account Executive | Sales
  - Support Specialist | Support
  - Engineering Manager | Engineering
  - Marketing Manager | Marketing
  - Site Reliability Engineer | Engineering
  - Financial Controller | Finance
  - Data Analyst | Product
  - Customer Success Manager | Support
  - Software Engineer | Engineering
  - People Partner | People
  - QA Engineer | Engineering
  - Content Strategist | Marketing
  - Operations Manager | Operations
# The same, at a company in another industry than software.
staff:
  - Operations Manager | Operations
  - Sales Representative | Sales
  - Customer Service Adviser | Customer Service
  - Team Leader | Operations
  - Accountant | Finance
  - Coordinator | Operations
  - Buyer | Purchasing
  - Marketing Manager | Marketing
  - Office Manager | Management
outsiders:
  - Head of Operations | Operations
  - IT Director | IT
  - Procurement Manager | Finance
  - Chief Technology Officer | Engineering
  - Office Manager | Operations
  - VP of Marketing | Marketing
  - Finance Director | Finance
  - Founder | Management
  - Project Lead | Operations
  - Sales Director | Sales

# "end of a company's name | industry". The world's own company has the first.
trades:
  - Labs | Software
  - Logistics | Transportation
  - Health | Healthcare
  - Foods | Food and Beverage
  - Capital | Financial Services
  - Media | Media
  - Engineering | Manufacturing
  - Outfitters | Retail
  - Energy | Energy
  - Analytics | Software
  - Construction | Construction
  - Travel | Hospitality
  - Learning | Education
  - Insurance | Insurance
  - Consulting | Professional Services
  - Properties | Real Estate

# "city | state | ZIP code | area code"
towns:
  - Austin | TX | 78701 | 512
  - Boston | MA | 02110 | 617
  - Chicago | IL | 60606 | 312
  - Denver | CO | 80202 | 303
  - Seattle | WA | 98101 | 206
  - Portland | OR | 97204 | 503
  - Atlanta | GA | 30303 | 404
  - New York | NY | 10018 | 212
  - San Francisco | CA | 94105 | 415
  - Minneapolis | MN | 55401 | 612
  - Nashville | TN | 37203 | 615
  - Raleigh | NC | 27601 | 919
  - Phoenix | AZ | 85004 | 602
  - Columbus | OH | 43215 | 614
streets: [Maple Avenue, Market Street, Oak Street, Lakeview Drive, Mill Road, Union Street, Park Avenue,
  Cedar Lane, Highland Avenue, Commerce Way, River Road, Franklin Street, Elm Street, Station Road]

family_name_first: [ja, zh, ko, hu, vi]

# Currency and time zone.
countries:
  US: [USD, America/New_York]
  CA: [CAD, America/Toronto]
  MX: [MXN, America/Mexico_City]
  BR: [BRL, America/Sao_Paulo]
  AR: [ARS, America/Argentina/Buenos_Aires]
  CL: [CLP, America/Santiago]
  CO: [COP, America/Bogota]
  GB: [GBP, Europe/London]
  IE: [EUR, Europe/Dublin]
  DE: [EUR, Europe/Berlin]
  AT: [EUR, Europe/Vienna]
  FR: [EUR, Europe/Paris]
  BE: [EUR, Europe/Brussels]
  NL: [EUR, Europe/Amsterdam]
  ES: [EUR, Europe/Madrid]
  PT: [EUR, Europe/Lisbon]
  IT: [EUR, Europe/Rome]
  FI: [EUR, Europe/Helsinki]
  GR: [EUR, Europe/Athens]
  CH: [CHF, Europe/Zurich]
  SE: [SEK, Europe/Stockholm]
  "NO": [NOK, Europe/Oslo]
  DK: [DKK, Europe/Copenhagen]
  PL: [PLN, Europe/Warsaw]
  CZ: [CZK, Europe/Prague]
  HU: [HUF, Europe/Budapest]
  RO: [RON, Europe/Bucharest]
  UA: [UAH, Europe/Kyiv]
  RU: [RUB, Europe/Moscow]
  TR: [TRY, Europe/Istanbul]
  IL: [ILS, Asia/Jerusalem]
  SA: [SAR, Asia/Riyadh]
  IN: [INR, Asia/Kolkata]
  ID: [IDR, Asia/Jakarta]
  TH: [THB, Asia/Bangkok]
  VN: [VND, Asia/Ho_Chi_Minh]
  PH: [PHP, Asia/Manila]
  CN: [CNY, Asia/Shanghai]
  TW: [TWD, Asia/Taipei]
  JP: [JPY, Asia/Tokyo]
  KR: [KRW, Asia/Seoul]
  AU: [AUD, Australia/Sydney]
  NZ: [NZD, Pacific/Auckland]
  NG: [NGN, Africa/Lagos]
  KE: [KES, Africa/Nairobi]
  ZA: [ZAR, Africa/Johannesburg]
  DZ: [DZD, Africa/Algiers]
  HR: [EUR, Europe/Zagreb]
  SK: [EUR, Europe/Bratislava]
  SI: [EUR, Europe/Ljubljana]
  MK: [MKD, Europe/Skopje]
  AM: [AMD, Asia/Yerevan]
  AZ: [AZN, Asia/Baku]
  GE: [GEL, Asia/Tbilisi]
  BD: [BDT, Asia/Dhaka]
  NP: [NPR, Asia/Kathmandu]
