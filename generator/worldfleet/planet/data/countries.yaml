# Countries, by their ISO code. Their currencies and time zones are in runtime/seeding/data/cast.yaml.
#
# "name | locale | how a company's name ends | its cities and regions | what else in a scenario names it"
# A place that is not in the country's usual time zone has its own after `=`.

US: United States | en_US | Inc. | Boston, New York, Florida, Ohio, Denver=America/Denver, Chicago=America/Chicago, Texas=America/Chicago, Austin=America/Chicago, Seattle=America/Los_Angeles, California=America/Los_Angeles | USA, US, U.S., America, American
CA: Canada | en_CA | Ltd. | Toronto, Ottawa, Ontario, Quebec, Montreal, Vancouver=America/Vancouver, Calgary=America/Edmonton | Canadian
MX: Mexico | es_MX | S.A. de C.V. | Guadalajara, Monterrey, Puebla | Mexican, México
BR: Brazil | pt_BR | Ltda. | São Paulo, Curitiba, Recife, Rio de Janeiro | Brazilian, Brasil
AR: Argentina | es_AR | S.A. | Buenos Aires, Rosario, Mendoza | Argentine, Argentinian
CL: Chile | es_CL | SpA | Santiago, Valparaíso, Concepción | Chilean
CO: Colombia | es_CO | S.A.S. | Bogotá, Medellín, Cali | Colombian
GB: United Kingdom | en_GB | Ltd | London, Leeds, Bristol, Glasgow, Manchester, England, Scotland, Wales | UK, U.K., Britain, British, Scottish, Welsh
IE: Ireland | en_IE | Ltd | Dublin, Cork, Galway | Irish
DE: Germany | de_DE | GmbH | Berlin, Hamburg, Leipzig, Munich, Bavaria | German, Deutschland
AT: Austria | de_AT | GmbH | Vienna, Graz, Linz | Austrian
CH: Switzerland | de_CH | AG | Zurich, Basel, Bern, Geneva | Swiss
FR: France | fr_FR | SAS | Paris, Lyon, Nantes, Marseille | French
BE: Belgium | nl_BE | BV | Antwerp, Ghent, Brussels | Belgian
NL: Netherlands | nl_NL | B.V. | Amsterdam, Utrecht, Rotterdam | Dutch, Holland
ES: Spain | es_ES | S.L. | Madrid, Valencia, Barcelona, Seville | Spanish, España
PT: Portugal | pt_PT | Lda. | Lisbon, Porto, Coimbra, Braga, Algarve | Portuguese
IT: Italy | it_IT | S.r.l. | Milan, Turin, Bologna, Rome, Tuscany | Italian, Italia
GR: Greece | el_GR | A.E. | Athens, Thessaloniki, Patras | Greek
FI: Finland | fi_FI | Oy | Helsinki, Tampere, Turku | Finnish
SE: Sweden | sv_SE | AB | Stockholm, Gothenburg, Malmö | Swedish
"NO": Norway | no_NO | AS | Oslo, Bergen, Trondheim | Norwegian
DK: Denmark | da_DK | ApS | Copenhagen, Aarhus, Odense | Danish
PL: Poland | pl_PL | sp. z o.o. | Warsaw, Kraków, Gdańsk | Polish
CZ: Czechia | cs_CZ | s.r.o. | Prague, Brno, Ostrava | Czech
SK: Slovakia | sk_SK | s.r.o. | Bratislava, Košice | Slovak
SI: Slovenia | sl_SI | d.o.o. | Ljubljana, Maribor | Slovenian, Slovene
HR: Croatia | hr_HR | d.o.o. | Zagreb, Rijeka, Zadar | Croatian
HU: Hungary | hu_HU | Kft. | Budapest, Debrecen, Szeged | Hungarian
RO: Romania | ro_RO | S.R.L. | Bucharest, Cluj-Napoca, Timișoara | Romanian
MK: North Macedonia | mk_MK | DOO | Skopje, Bitola | Macedonia, Macedonian
UA: Ukraine | uk_UA | LLC | Kyiv, Lviv, Odesa | Ukrainian
RU: Russia | ru_RU | LLC | Moscow, Kazan, Novosibirsk=Asia/Novosibirsk | Russian
TR: Türkiye | tr_TR | A.Ş. | Istanbul, Ankara, Izmir | Turkey, Turkish
GE: Georgia | ka_GE | LLC | Tbilisi, Batumi | Georgian
AM: Armenia | hy_AM | LLC | Yerevan, Gyumri | Armenian
AZ: Azerbaijan | az_AZ | LLC | Baku, Ganja | Azerbaijani
IL: Israel | he_IL | Ltd. | Tel Aviv, Haifa | Israeli
SA: Saudi Arabia | ar_SA | Co. | Riyadh, Jeddah | Saudi
DZ: Algeria | fr_DZ | SARL | Algiers, Oran | Algerian
NG: Nigeria | en_NG | Ltd | Lagos, Abuja | Nigerian
KE: Kenya | en_KE | Ltd | Nairobi, Mombasa | Kenyan
ZA: South Africa | zu_ZA | (Pty) Ltd | Durban, Johannesburg, Cape Town | South African
IN: India | en_IN | Pvt. Ltd. | Pune, Bengaluru, Mumbai, Chennai, Delhi, Bangalore | Indian
BD: Bangladesh | bn_BD | Ltd. | Dhaka, Chattogram | Bangladeshi
NP: Nepal | ne_NP | Pvt. Ltd. | Kathmandu, Pokhara | Nepali, Nepalese
TH: Thailand | th_TH | Co., Ltd. | Bangkok, Chiang Mai | Thai
VN: Vietnam | vi_VN | JSC | Hanoi, Da Nang, Ho Chi Minh City | Vietnamese
ID: Indonesia | id_ID | Tbk | Jakarta, Surabaya, Bandung, Bali=Asia/Makassar | Indonesian
PH: Philippines | en_PH | Inc. | Manila, Cebu, Davao | Filipino, Philippine
CN: China | zh_CN | Co., Ltd. | Shanghai, Chengdu, Shenzhen, Beijing | Chinese
TW: Taiwan | zh_TW | Co., Ltd. | Taipei, Taichung | Taiwanese
JP: Japan | ja_JP | K.K. | Tokyo, Osaka, Fukuoka, Kyoto | Japanese
KR: South Korea | ko_KR | Co., Ltd. | Seoul, Busan | Korea, Korean
AU: Australia | en_AU | Pty Ltd | Melbourne, Sydney, Brisbane=Australia/Brisbane, Perth=Australia/Perth | Australian
NZ: New Zealand | en_NZ | Ltd | Auckland, Wellington, Christchurch | Aotearoa
