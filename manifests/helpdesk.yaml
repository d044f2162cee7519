version: 1
description: A support desk, with customers, agents, tickets, comments and tags.
services: [helpdesk]
