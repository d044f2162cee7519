version: 1
entities: {asset: null}
tools:
  upload: create asset
