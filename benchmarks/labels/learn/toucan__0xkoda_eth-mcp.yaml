version: 1
entities: {}
tools:
  eth_getCode: lookup
  eth_gasPrice: lookup
  eth_getBalance: lookup
