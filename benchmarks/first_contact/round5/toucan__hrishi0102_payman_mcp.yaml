- name: a payee is found with its tags
  kind: read-back
  steps:
    - call: set-api-key
      args: {apiKey: placeholder-test-key}
    - call: create-test-rails-payee
      args: {name: Quartz Heron Supply, tags: [reedbed]}
    - call: search-payees
      args: {name: Quartz Heron}
      has: [Quartz Heron Supply, reedbed]
- name: part of a name in another case finds the payee
  kind: search
  steps:
    - call: set-api-key
      args: {apiKey: placeholder-test-key}
    - call: create-test-rails-payee
      args: {name: Basalt Otter Works}
    - call: create-test-rails-payee
      args: {name: Basalt Marten Works}
    - call: search-payees
      args: {name: otter}
      has: [Basalt Otter Works]
      lacks: [Basalt Marten]
- name: an account number picks one payee
  kind: filter
  steps:
    - call: set-api-key
      args: {apiKey: placeholder-test-key}
    - call: create-us-ach-payee
      args: {name: Mira Talvane, accountHolderName: Mira Talvane, accountHolderType: individual, accountType: checking, accountNumber: '4471902231', routingNumber: '011000015'}
    - call: create-us-ach-payee
      args: {name: Odo Brenwick, accountHolderName: Odo Brenwick, accountHolderType: individual, accountType: checking, accountNumber: '5582013342', routingNumber: '011000015'}
    - call: search-payees
      args: {accountNumber: '4471902231'}
      has: [Mira Talvane]
      lacks: [Odo Brenwick]
- name: a contact email picks one payee
  kind: filter
  steps:
    - call: set-api-key
      args: {apiKey: placeholder-test-key}
    - call: create-us-ach-payee
      args: {name: Ines Korvath, accountHolderName: Ines Korvath, accountHolderType: individual, accountType: checking, accountNumber: '6693124453', routingNumber: '011000015', contactDetails: {email: lantern@example.com}}
    - call: create-us-ach-payee
      args: {name: Tavi Lomerand, accountHolderName: Tavi Lomerand, accountHolderType: individual, accountType: checking, accountNumber: '7704235564', routingNumber: '011000015', contactDetails: {email: tide@example.com}}
    - call: search-payees
      args: {contactEmail: lantern@example.com}
      has: [Ines Korvath]
      lacks: [Tavi Lomerand]
- name: a wallet address picks one payee
  kind: filter
  steps:
    - call: set-api-key
      args: {apiKey: placeholder-test-key}
    - call: create-crypto-payee
      args: {name: Cobalt Finch, address: '0x1212121212121212121212121212121212121212', chain: ETHEREUM, currency: USDC}
    - call: create-crypto-payee
      args: {name: Cobalt Wren, address: '0x3434343434343434343434343434343434343434', chain: ETHEREUM, currency: USDC}
    - call: search-payees
      args: {cryptoAddress: '0x1212121212121212121212121212121212121212'}
      has: [Cobalt Finch]
      lacks: [Cobalt Wren]
- name: one search spans the kinds of payee
  kind: search
  steps:
    - call: set-api-key
      args: {apiKey: placeholder-test-key}
    - call: create-test-rails-payee
      args: {name: Umber Vole}
    - call: create-us-ach-payee
      args: {name: Umber Mole, accountHolderName: Umber Mole, accountHolderType: individual, accountType: checking, accountNumber: '8815346675', routingNumber: '011000015'}
    - call: create-test-rails-payee
      args: {name: Indigo Toad}
    - call: search-payees
      args: {name: Umber}
      has: [Umber Vole, Umber Mole]
      lacks: [Indigo Toad]
