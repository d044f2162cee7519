- name: a range holds only the cells inside it
  kind: read-back
  steps:
    - call: create_workbook
      args: {filepath: /tmp/quartz-heron.xlsx}
    - call: create_worksheet
      args: {filepath: /tmp/quartz-heron.xlsx, sheet_name: Stock}
    - call: write_data_to_excel
      args: {filepath: /tmp/quartz-heron.xlsx, sheet_name: Stock, data: [[gasket, flange], [bobbin, spindle]], start_cell: A1, action: enter values, expected_after: cells filled, reason: stocktake}
    - call: read_data_from_excel
      args: {filepath: /tmp/quartz-heron.xlsx, sheet_name: Stock, start_cell: A1, end_cell: C5}
      has: [gasket, flange, bobbin, spindle]
    - call: read_data_from_excel
      args: {filepath: /tmp/quartz-heron.xlsx, sheet_name: Stock, start_cell: A2, end_cell: B2}
      has: [bobbin, spindle]
      lacks: [gasket, flange]
- name: overwriting one cell keeps its neighbours
  kind: update
  steps:
    - call: create_workbook
      args: {filepath: /tmp/basalt-otter.xlsx}
    - call: create_worksheet
      args: {filepath: /tmp/basalt-otter.xlsx, sheet_name: Stock}
    - call: write_data_to_excel
      args: {filepath: /tmp/basalt-otter.xlsx, sheet_name: Stock, data: [[kelp, urchin], [limpet, whelk]], start_cell: A1, action: enter values, expected_after: cells filled, reason: stocktake}
    - call: write_data_to_excel
      args: {filepath: /tmp/basalt-otter.xlsx, sheet_name: Stock, data: [[cockle]], start_cell: B2, action: enter values, expected_after: cells filled, reason: stocktake}
    - call: read_data_from_excel
      args: {filepath: /tmp/basalt-otter.xlsx, sheet_name: Stock, start_cell: A1, end_cell: C5}
      has: [kelp, urchin, limpet, cockle]
      lacks: [whelk]
- name: values stay on their own sheet
  kind: scope
  steps:
    - call: create_workbook
      args: {filepath: /tmp/cobalt-finch.xlsx}
    - call: create_worksheet
      args: {filepath: /tmp/cobalt-finch.xlsx, sheet_name: Aviary}
    - call: create_worksheet
      args: {filepath: /tmp/cobalt-finch.xlsx, sheet_name: Drains}
    - call: write_data_to_excel
      args: {filepath: /tmp/cobalt-finch.xlsx, sheet_name: Aviary, data: [[millet, perch]], start_cell: A1, action: enter values, expected_after: cells filled, reason: stocktake}
    - call: write_data_to_excel
      args: {filepath: /tmp/cobalt-finch.xlsx, sheet_name: Drains, data: [[culvert, sluice]], start_cell: A1, action: enter values, expected_after: cells filled, reason: stocktake}
    - call: read_data_from_excel
      args: {filepath: /tmp/cobalt-finch.xlsx, sheet_name: Aviary, start_cell: A1, end_cell: C5}
      has: [millet]
      lacks: [culvert]
    - call: read_data_from_excel
      args: {filepath: /tmp/cobalt-finch.xlsx, sheet_name: Drains, start_cell: A1, end_cell: C5}
      has: [culvert]
      lacks: [millet]
- name: a renamed sheet keeps its values
  kind: update
  steps:
    - call: create_workbook
      args: {filepath: /tmp/saffron-newt.xlsx}
    - call: create_worksheet
      args: {filepath: /tmp/saffron-newt.xlsx, sheet_name: Pondside}
    - call: write_data_to_excel
      args: {filepath: /tmp/saffron-newt.xlsx, sheet_name: Pondside, data: [[duckweed, tadpole]], start_cell: A1, action: enter values, expected_after: cells filled, reason: stocktake}
    - call: rename_worksheet
      args: {filepath: /tmp/saffron-newt.xlsx, old_name: Pondside, new_name: Marshland}
    - call: get_workbook_metadata
      args: {filepath: /tmp/saffron-newt.xlsx, include_ranges: false}
      has: [Marshland]
      lacks: [Pondside]
    - call: read_data_from_excel
      args: {filepath: /tmp/saffron-newt.xlsx, sheet_name: Marshland, start_cell: A1, end_cell: C5}
      has: [duckweed, tadpole]
- name: a copied sheet outlives the deleted original
  kind: delete
  steps:
    - call: create_workbook
      args: {filepath: /tmp/garnet-moth.xlsx}
    - call: create_worksheet
      args: {filepath: /tmp/garnet-moth.xlsx, sheet_name: Lanterns}
    - call: write_data_to_excel
      args: {filepath: /tmp/garnet-moth.xlsx, sheet_name: Lanterns, data: [[paraffin, tallow]], start_cell: A1, action: enter values, expected_after: cells filled, reason: stocktake}
    - call: copy_worksheet
      args: {filepath: /tmp/garnet-moth.xlsx, source_sheet: Lanterns, target_sheet: Candles}
    - call: delete_worksheet
      args: {filepath: /tmp/garnet-moth.xlsx, sheet_name: Lanterns}
    - call: get_workbook_metadata
      args: {filepath: /tmp/garnet-moth.xlsx, include_ranges: false}
      has: [Candles]
      lacks: [Lanterns]
    - call: read_data_from_excel
      args: {filepath: /tmp/garnet-moth.xlsx, sheet_name: Candles, start_cell: A1, end_cell: C5}
      has: [paraffin, tallow]
- name: deleting a row moves the next one up
  kind: delete
  steps:
    - call: create_workbook
      args: {filepath: /tmp/onyx-walrus.xlsx}
    - call: create_worksheet
      args: {filepath: /tmp/onyx-walrus.xlsx, sheet_name: Floes}
    - call: write_data_to_excel
      args: {filepath: /tmp/onyx-walrus.xlsx, sheet_name: Floes, data: [[brash, nilas], [growler, hummock], [polynya, sastrugi]], start_cell: A1, action: enter values, expected_after: cells filled, reason: stocktake}
    - call: delete_sheet_rows
      args: {filepath: /tmp/onyx-walrus.xlsx, sheet_name: Floes, start_row: 2, count: 1}
    - call: read_data_from_excel
      args: {filepath: /tmp/onyx-walrus.xlsx, sheet_name: Floes, start_cell: A1, end_cell: C5}
      has: [brash, polynya]
      lacks: [growler]
    - call: read_data_from_excel
      args: {filepath: /tmp/onyx-walrus.xlsx, sheet_name: Floes, start_cell: A2, end_cell: B2}
      has: [polynya]
      lacks: [brash]
