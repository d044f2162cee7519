// Where a map's boxes go. Each layout gives their centres, and the size of the whole.

const GAP = 16;

/** Around an ellipse, two to a row, so that boxes never overlap however narrow it is. */
export function ring(count, box, room) {
  const width = Math.max(2 * box.width + 6 * GAP, Math.min(room, 820));
  const reach = (width - box.width) / 2 - GAP / 2;
  if (count <= 2) {
    const centres = [-1, 1].map((side) => ({ x: width / 2 + side * reach * (count - 1), y: box.height + GAP }));
    return { width, height: 2 * (box.height + GAP), centres };
  }
  const drop = (row) => 165 * (1 - Math.cos((2 * Math.PI * row) / count));
  const levels = [box.height / 2 + GAP];
  for (let row = 1; 2 * row <= count; row++) {
    levels.push(levels.at(-1) + Math.max(box.height + 2.5 * GAP, drop(row) - drop(row - 1)));
  }
  const centres = Array.from({ length: count }, (_, at) => {
    const row = Math.min(at, count - at);
    const alone = at === 0 || 2 * at === count;
    const across = Math.max(Math.sin((2 * Math.PI * row) / count) * reach, (reach + box.width / 2) / 2 + GAP);
    return { x: width / 2 + (alone ? 0 : across * (2 * at < count ? 1 : -1)), y: levels[row] };
  });
  return { width, height: levels.at(-1) + levels[0], centres };
}

/** In columns, each table to the right of those that it refers to. Unrelated ones fill a grid below. */
export function layers(tables, box, room) {
  const named = new Map(tables.map((table) => [table.name, table]));
  const parents = (table) => table.refers.filter((name) => name !== table.name).map((name) => named.get(name));
  const depths = new Map();
  function depth(table) {
    if (!depths.has(table)) {
      depths.set(table, 0); // Tables may refer to each other.
      depths.set(table, Math.max(-1, ...parents(table).map(depth)) + 1);
    }
    return depths.get(table);
  }
  const related = new Set(tables.flatMap((table) => (parents(table).length ? [table, ...parents(table)] : [])));
  const columns = Map.groupBy(related, depth);
  const [wide, high] = [box.width + 4 * GAP, box.height + GAP / 1.5];
  const rows = new Map();
  const wanted = (table) => {
    const placed = parents(table).filter((one) => rows.has(one));
    return placed.reduce((sum, one) => sum + rows.get(one), 0) / (placed.length || 1);
  };
  const tallest = Math.max(0, ...[...columns.values()].map((column) => column.length));
  const levels = [...columns.keys()].sort((one, other) => one - other);
  const spots = new Map();
  levels.forEach((level, across) => {
    const column = columns.get(level).sort((one, other) => wanted(one) - wanted(other));
    column.forEach((table, at) => {
      rows.set(table, at + (tallest - column.length) / 2);
      spots.set(table, { x: across * wide, y: rows.get(table) * high });
    });
  });
  const perRow = Math.max(1, Math.floor((Math.max(room, levels.length * wide) - GAP) / (box.width + GAP)));
  tables
    .filter((table) => !related.has(table))
    .forEach((table, at) => {
      const row = (tallest && tallest + 0.5) + Math.floor(at / perRow);
      spots.set(table, { x: (at % perRow) * (box.width + GAP), y: row * high });
    });
  const centres = tables.map((table) => ({ x: spots.get(table).x + box.width / 2 + GAP, y: spots.get(table).y + box.height / 2 + GAP }));
  const far = (axis, half) => Math.max(...centres.map((centre) => centre[axis])) + half + GAP;
  return { width: far("x", box.width / 2), height: far("y", box.height / 2), centres };
}
