# Each entry is a line of words. Under `spellings`, `tables` and `columns`, those on one line mean the same.
spellings:
  - number no nr num nbr
  - quantity qty
  - amount amt
  - description desc descr
  - customer cust
  - product prod
  - employee emp
  - department dept
  - category cat
  - address addr
  - account acct
  - organization organisation org
  - transaction txn
  - color colour
  - person people
  - repository repo
tables:
  - customer client buyer shopper user account
  - user member person employee staff agent teammate
  - contact person lead customer
  - company organization account business
  - issue ticket bug task case incident work_item
  - task todo to_do reminder card
  - product item article sku
  - order purchase sale sales_order
  - order_item order_line order_detail line_item
  - invoice bill
  - payment charge transaction
  - supplier vendor
  - comment note reply remark
  - label tag
  - event meeting appointment booking calendar_event
  - deal opportunity
  - document page article doc
  - message post chat_message
  - team group department
  - channel room
  - shipper carrier
columns:
  - title name subject summary headline full_name display_name label
  - description body details content text note comment message
  - status state stage
  - email mail email_address e_mail
  - phone telephone tel phone_number mobile
  - created_at created created_on created_date date_created creation_date create_time created_time opened opened_at
  - updated_at updated updated_on updated_date modified modified_at last_modified last_updated update_time
  - closed_at closed closed_on resolved_at completed_at
  - due due_date due_on due_at deadline
  - start start_date start_time starts_at begin
  - end end_date end_time ends_at finish
  - assignee assigned_to owner assigned responsible
  - author creator created_by reporter
  - first_name given_name forename
  - last_name surname family_name
  - postal_code zip zip_code postcode
  - company company_name organization
  - amount total total_amount sum
  - price unit_price cost
  - quantity count units
  - label tag
  - type kind category
  - priority severity urgency
  - url link website homepage
  - completed done is_done is_completed finished
  - active is_active enabled
  - city town address_locality
  - country address_country
  - address street_address
decorations:
  - raw stg staging src tbl table dim fact fct export exported dump copy final data dataset sample backup csv
ids:
  - id key code number no nr ref uuid guid fk pk
# A column that ends in one of these holds labels, however much they look like numbers.
labels:
  - zip zipcode postal postcode plz phone telephone tel mobile fax isbn ean upc gtin barcode iban ssn version
times:
  - date datum timestamp at on created updated modified deadline dob birthday
# Those whom a column may name without naming their table, and the tables in which they are found.
roles:
  - manager supervisor boss rep representative owner assignee author creator by agent approver lead to
people:
  - employee user staff member person agent
ancestors:
  - parent manager supervisor boss report
totals:
  - total totals subtotal sum summe gesamt gesamtsumme insgesamt totale totaal totalt suma somme razem itogo
statistics:
  - average mean count
currencies:
  - USD EUR GBP JPY CHF CAD AUD NZD CNY INR SEK NOK DKK PLN CZK BRL MXN ZAR SGD HKD kr zł Kč R$ US$ A$ C$
units:
  - kg g mg lb lbs oz km m cm mm mi ft in l ml h hrs min s ms days pcs kWh KB MB GB °C °F
months:
  - jan january januar janvier enero janv
  - feb february februar fevrier febrero fevr
  - mar march marz mrz mars marzo
  - apr april avril abril avr
  - may mai mayo
  - jun june juni juin junio
  - jul july juli juillet julio juil
  - aug august aout agosto
  - sep september sept septembre septiembre
  - oct october okt oktober octobre octubre
  - nov november novembre noviembre
  - dec december dez dezember decembre diciembre
