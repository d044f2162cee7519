# What rounds of complexification say. In each phrase, {} is the original.

# Titles of rows that are like another, and plainly not the same.
sequels:
  record: ["{} (follow-up)", "{}, second time", "{} (part 2)", "{} (reopened)", "{} (EMEA)", "{} (trial account)"]
  other: ["{} EMEA", "{} APAC", "{} North", "{} West", "{} Pilot", "{} Next", "{} Internal", "{} Partners"]

# Words that make a name easy to mistake for the original.
afterthoughts:
  person: [Jr., Sr., II]
  company: [Inc., LLC, Ltd, Group]
  thing: [(old), (copy), v2, (new)]

# Names and text that careless code mishandles.
unicode:
  person: [Zoë Müller-Łukasik, José Ñúñez, Nguyễn Thị Ánh, 佐藤 美咲, Søren Åkesson, Олена Коваль, İpek Yıldız]
  company: [Café Größe GmbH, Šťastný & Syn, 株式会社みどり, Ångström Økonomi, Société Générale d’Été]
  thing: ["{} – résumé ✓", "{} 🚀", "{} (東京オフィス)", "{} — Größenänderung", "{} مرحبا"]
quotes:
  person: [Siobhan O'Connor, 'Robert "Bobby" Lane', D'Arcy St. John, "Lee, Min-jun", Ka'iulani Kealoha]
  company: ["O'Reilly & Sons", 'The "Original" Co., Ltd.', "Bits, Bytes & <Tags>", "100% Pete's"]
  thing: ['"{}"', "{}: it's 100% \"final\"", '{} (C:\temp\new_file)', "{}; see <notes> & 'drafts'"]

# Sentences of which long text is made.
filler:
  - This is the full history, pasted here so that nobody has to look for it again.
  - We went through it on a call, and agreed to write down each step before changing anything.
  - The first attempt did not work, for reasons that are still not quite clear to us.
  - Finance asked for the figures to be checked a second time, which took most of a week.
  - Two people were away, so some of the answers below arrived late and out of order.
  - Nothing here changes what was agreed at the start.
  - If anything is missing, the earlier thread has the attachments.
  - We compared it with last quarter, and found no difference that matters.
