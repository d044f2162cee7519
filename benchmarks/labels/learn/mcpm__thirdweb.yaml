version: 1
entities: {session: null}
tools:
  chat: none
  get_session: get session
  list_sessions: list session
  decode_signature: lookup
  get_address_transactions: lookup
  get_all_events: lookup
  get_all_transactions: lookup
  get_block_details: lookup
  get_contract_events: lookup
  get_contract_metadata: lookup
  get_ens_transactions: lookup
  get_erc1155_tokens: lookup
  get_erc20_tokens: lookup
  get_erc721_tokens: lookup
  get_nft_owners: lookup
  get_nft_transfers: lookup
  get_nfts: lookup
  get_token_prices: lookup
  get_transaction_details: lookup
  fetch_ipfs_content: lookup
  upload_to_ipfs: none
