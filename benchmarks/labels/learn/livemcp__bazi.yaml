version: 1
entities: {}
tools:
  getBaziDetail: compute
  getSolarTimes: compute
  getChineseCalendar: compute
  buildBaziFromLunarDatetime: compute
  buildBaziFromSolarDatetime: compute
