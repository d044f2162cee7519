# Scenarios for planet_authoring.py, written by a model. No prompt, guide, example or test may use one.
ferry: A car ferry line between the Greek islands, with sailings, tickets, vehicle decks and compensation for delays.
funeral: A family firm of funeral directors in Austria. It arranges services, orders coffins and flowers from suppliers, and bills the estate afterwards.
laundry: An industrial laundry in Poland that collects hotel linen on fixed routes, tracks every batch, and credits customers for lost or stained items.
seeds: A seed bank in Kenya, where accessions are stored, tested for germination, and sent to researchers under transfer agreements.
lifts: We maintain lifts in about 900 buildings in Spain. Engineers do statutory inspections and emergency call-outs, parts come from our depot, and a lift that fails must be taken out of service and its owner told.
translation: A translation bureau in Belgium with freelance linguists, client projects, quality reviews and payouts.
auction: An auction house in London. Consignors bring lots, bidders register and win them, buyers are invoiced and consignors are settled.
childcare: A group of day nurseries in Sweden, with waiting lists, enrolments, allergy records, a kitchen and monthly fees.
bikes: A docked bicycle hire scheme in Mexico City. Rides, damage reports, a repair workshop and members' penalties.
blood: A regional blood service in Canada, covering donor sessions, laboratory screening, stock by blood group, and recalls of units already issued to hospitals.
film: A camera rental house in Mumbai that lends kits to film productions, holds deposits, and sends returned gear for inspection and repair.
marina: A marina in Croatia with berths, seasonal contracts, a fuel dock and a boatyard.
grants: A research council in Finland. Applications are reviewed by panels, awards are paid in instalments, and late reports freeze the money.
printing: A commercial printer in Vietnam, from quotation and proofs through press scheduling and paper stock to dispatch.
pest: Pest control for restaurants across Texas. Recurring visits, a register of the chemicals used, technicians' licences and certificates for customers.
orchestra: A symphony orchestra in Prague, with concerts, a roster of players and deputies, hired scores and a box office.
recycling: A Dutch firm that collects electronic waste from offices, wipes the drives, issues destruction certificates and resells what still works.
ski: A ski school in Switzerland, with lessons, instructors, equipment hire and accident reports.
pawn: A chain of pawnshops in the Philippines. Items are appraised, lent against and kept in a vault; forfeited ones go on sale.
towing: Roadside assistance in South Africa, with members, breakdown calls, tow trucks run by contractors, and a pound.
trials: A contract research organisation in Ireland running drug trials. Sites enrol participants, kits are shipped, adverse events are reported, and withdrawal of consent has consequences everywhere.
water: A municipal water utility in Chile, with meters, readings, bills, leak repairs and disconnection for debt.
tailor: A bespoke tailor in Naples, with measurements, cloth orders, fittings and staged payments.
storage: Self-storage in Australia. Units are leased by the month, gate codes control access, and abandoned units are auctioned.
drones: A drone survey company in Brazil, with flight permits, pilots, aircraft maintenance and mapping deliverables.
parks: The parks department of a French town, which handles tree inspections, residents' complaints, felling permits and contractors' work orders.
esports: An esports league in South Korea, with teams, player contracts, match results, disciplinary cases and prize money.
salmon: A salmon farm in Norway. Pens, feed deliveries, lice treatments with withdrawal periods, harvests and export certificates.
interpreters: |
  Product brief: CourtVoice (New Zealand)
  Courts request interpreters for hearings. Interpreters hold accreditations by language, which expire.
  - A hearing that is adjourned releases its interpreter, who is owed a cancellation fee.
  - An interpreter whose accreditation is suspended comes off all future hearings.
  - Finance pays approved timesheets fortnightly.
ryokan: 京都の小さな旅館。宿泊予約、夕食の仕込みとアレルギー対応、送迎、キャンセル料の請求を管理する。
