version: 1
entities: {}
tools:
  puppeteer_navigate: none
  puppeteer_screenshot: none
  puppeteer_click: none
  puppeteer_fill: none
  puppeteer_select: none
  puppeteer_hover: none
  puppeteer_evaluate: none
