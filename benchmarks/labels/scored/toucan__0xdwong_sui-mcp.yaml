version: 1
entities: {}
tools:
  faucet: none
  sui-balance: lookup
  sui-transfer: none
  random-sui-account: none
  gen_mnemonic: none
  gen_sui_accounts_by_mnemonic: compute
  get_account_info_by_private_key: compute
