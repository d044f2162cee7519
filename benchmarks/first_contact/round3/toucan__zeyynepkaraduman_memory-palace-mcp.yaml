- name: a new palace is listed with its theme
  kind: read-back
  steps:
    - call: create_palace
      args: {name: Quartz Heron Hall, theme: underwater}
      save: {palace: [palace_id, id]}
    - call: list_palaces
      args: {}
      has: [Quartz Heron Hall, underwater]
- name: a layout holds only the rooms of that palace
  kind: scope
  steps:
    - call: create_palace
      args: {name: Basalt Otter Keep}
      save: {first: [palace_id, id]}
    - call: create_palace
      args: {name: Basalt Marten Keep}
      save: {second: [palace_id, id]}
    - call: create_room
      args: {name: Kelp Cellar, palaceId: "${first}", position: {x: 1, "y": 2}}
      save: {room: [room_id, id]}
    - call: create_room
      args: {name: Pine Attic, palaceId: "${second}", position: {x: 1, "y": 2}}
      save: {other: [room_id, id]}
    - call: get_palace_layout
      args: {palaceId: "${first}"}
      has: [Kelp Cellar]
      lacks: [Pine Attic]
    - call: get_palace_layout
      args: {palaceId: "${second}"}
      has: [Pine Attic]
      lacks: [Kelp Cellar]
- name: a layout reaches the items inside its rooms
  kind: link
  steps:
    - call: create_palace
      args: {name: Cobalt Finch Court}
      save: {palace: [palace_id, id]}
    - call: create_room
      args: {name: Millet Gallery, palaceId: "${palace}", position: {x: 1, "y": 2}}
      save: {room: [room_id, id]}
    - call: add_memory_item
      args: {title: Hopper code, content: turn twice to the left, roomId: "${room}", position: {x: 1, "y": 1}, visualCue: {type: icon, value: star}}
    - call: get_palace_layout
      args: {palaceId: "${palace}"}
      has: [Millet Gallery, Hopper code]
- name: search matches the content of an item
  kind: search
  steps:
    - call: create_palace
      args: {name: Saffron Newt Lodge}
      save: {palace: [palace_id, id]}
    - call: create_room
      args: {name: Pond Parlour, palaceId: "${palace}", position: {x: 1, "y": 2}}
      save: {room: [room_id, id]}
    - call: add_memory_item
      args: {title: Mooring fact, content: the zeppelin docks at pier nine, roomId: "${room}", position: {x: 1, "y": 1}, visualCue: {type: icon, value: star}}
    - call: add_memory_item
      args: {title: Pantry fact, content: quince jam keeps a year, roomId: "${room}", position: {x: 1, "y": 1}, visualCue: {type: icon, value: star}}
    - call: search_memories
      args: {query: zeppelin}
      has: [Mooring fact]
      lacks: [Pantry fact]
- name: search matches the tags of an item
  kind: search
  steps:
    - call: create_palace
      args: {name: Garnet Moth Manor}
      save: {palace: [palace_id, id]}
    - call: create_room
      args: {name: Lamp Study, palaceId: "${palace}", position: {x: 1, "y": 2}}
      save: {room: [room_id, id]}
    - call: add_memory_item
      args: {title: Wick rule, content: trim before dusk, roomId: "${room}", position: {x: 1, "y": 1}, visualCue: {type: icon, value: star}, tags: [lanternlore]}
    - call: add_memory_item
      args: {title: Stove rule, content: bank the coals, roomId: "${room}", position: {x: 1, "y": 1}, visualCue: {type: icon, value: star}, tags: [hearthcraft]}
    - call: search_memories
      args: {query: lanternlore}
      has: [Wick rule]
      lacks: [Stove rule]
- name: a journey reviews only the rooms on its route
  kind: link
  steps:
    - call: create_palace
      args: {name: Onyx Walrus Tower}
      save: {palace: [palace_id, id]}
    - call: create_room
      args: {name: Floe Landing, palaceId: "${palace}", position: {x: 1, "y": 2}}
      save: {room: [room_id, id]}
    - call: create_room
      args: {name: Tusk Vault, palaceId: "${palace}", position: {x: 5, "y": 2}}
      save: {other: [room_id, id]}
    - call: add_memory_item
      args: {title: Thaw date, content: ice breaks in May, roomId: "${room}", position: {x: 1, "y": 1}, visualCue: {type: icon, value: star}}
    - call: add_memory_item
      args: {title: Herd size, content: ninety on the spit, roomId: "${other}", position: {x: 1, "y": 1}, visualCue: {type: icon, value: star}}
    - call: create_journey
      args: {name: Morning round, palaceId: "${palace}", roomIds: ["${room}"]}
      save: {journey: [journey_id, id]}
    - call: take_journey
      args: {journeyId: "${journey}"}
      has: [Thaw date]
      lacks: [Herd size]
