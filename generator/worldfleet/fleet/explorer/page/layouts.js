// Where a map's boxes go. A layout gives the centre of each by its name, and the size of the whole.

const GAP = 16;
const RING = { width: 820, height: 330 };

/** Adds the `loose` names in rows below what is placed, centres the two, and measures the whole. */
function framed(placed, loose, box, room) {
  const spots = [...placed.values()];
  const [left, right] = [Math.min, Math.max].map((end) =>
    spots.length ? end(...spots.map(({ x }) => x)) : 0,
  );
  const top = spots.length ? Math.max(...spots.map(({ y }) => y)) + box.height + 2 * GAP : 0;
  const perRow = Math.max(1, Math.min(loose.length, Math.floor((room - GAP) / (box.width + GAP))));
  const middle = left + Math.min(right - left, room - box.width - 2 * GAP) / 2;
  const all = new Map(placed);
  loose.forEach((name, at) => {
    const x = middle + ((at % perRow) - (perRow - 1) / 2) * (box.width + GAP);
    all.set(name, { x, y: top + Math.floor(at / perRow) * (box.height + GAP) });
  });
  const extent = (axis, size) => {
    const values = [...all.values()].map((spot) => spot[axis]);
    return [Math.min(...values) - size / 2 - GAP, Math.max(...values) - Math.min(...values) + size + 2 * GAP];
  };
  const [[x0, width], [y0, height]] = [extent("x", box.width), extent("y", box.height)];
  return {
    width,
    height,
    centres: new Map([...all].map(([name, { x, y }]) => [name, { x: x - x0, y: y - y0 }])),
  };
}

/** The `tied` go around an ellipse, two to a row, so that boxes never overlap however narrow it is. */
export function ring(tied, loose, box, room) {
  const count = tied.length;
  const reach = Math.max(box.width / 2 + 2 * GAP, (Math.min(room, RING.width) - box.width) / 2 - GAP);
  const angle = (row) => (2 * Math.PI * row) / count;
  const levels = [0];
  for (let row = 1; 2 * row <= count; row++) {
    const drop = (RING.height / 2) * (Math.cos(angle(row - 1)) - Math.cos(angle(row)));
    levels.push(levels.at(-1) + Math.max(box.height + 2.5 * GAP, drop));
  }
  // Sides alternate, since services that are listed together tend to be tied, and their edges need room.
  const spot = (at) => {
    const [row, side] = [Math.ceil(at / 2), at % 2 ? 1 : -1];
    if (count === 2) return { x: (side * reach) / (room > RING.width ? 2 : 1), y: 0 };
    const across = Math.max(Math.sin(angle(row)) * reach, Math.min(reach, (reach + box.width) / 2));
    return { x: row === 0 || 2 * row === count ? 0 : side * across, y: levels[row] };
  };
  return framed(new Map(tied.map((name, at) => [name, spot(at)])), loose, box, room);
}

/** In columns, each table to the right of those that it refers to. */
export function layers(tables, box, room) {
  const parents = new Map(tables.map(({ name, refers }) => [name, refers.filter((other) => other !== name)]));
  const depths = new Map();
  function depth(name) {
    if (!depths.has(name)) {
      depths.set(name, 0); // Tables may refer to each other.
      depths.set(name, Math.max(-1, ...parents.get(name).map(depth)) + 1);
    }
    return depths.get(name);
  }
  const related = new Set([...parents].flatMap(([name, own]) => (own.length ? [name, ...own] : [])));
  const columns = [...Map.groupBy(related, depth)].sort(([one], [other]) => one - other);
  const placed = new Map();
  const pull = (name) => {
    const known = parents.get(name).filter((one) => placed.has(one));
    return known.reduce((sum, one) => sum + placed.get(one).y, 0) / (known.length || 1);
  };
  columns.forEach(([, column], across) => {
    column.sort((one, other) => pull(one) - pull(other));
    column.forEach((name, at) => {
      const y = (at - (column.length - 1) / 2) * (box.height + GAP);
      placed.set(name, { x: across * (box.width + 4 * GAP), y });
    });
  });
  return framed(
    placed,
    [...parents.keys()].filter((name) => !related.has(name)),
    box,
    room,
  );
}
