version: 1
entities: {}
tools:
  get_board_visualization: none
  get_turn: none
  get_valid_moves: none
  make_move: none
  new_game: none
  find_position_in_pgn: none
