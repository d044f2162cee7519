version: 1
entities: {}
tools:
  get_quran_editions: lookup
  get_quran_editions_min: lookup
  get_quran_full: lookup
  get_quran_chapter: lookup
  get_quran_verse: lookup
  get_quran_juz: lookup
  get_quran_ruku: lookup
  get_quran_page: lookup
  get_quran_manzil: lookup
  get_quran_maqra: lookup
  get_quran_info: lookup
  get_quran_fonts: lookup
