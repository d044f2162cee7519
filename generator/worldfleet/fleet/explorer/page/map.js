// Maps: of services and the rules that tie them, and of one service's tables.

import { svg } from "./dom.js";
import { layers, ring } from "./layouts.js";
import { hue } from "./parts.js";
import { link } from "./routes.js";
import { counted } from "./words.js";

const LANE = 22;
const LETTER = 7.4;

function canvas({ width, height }, kind, label, ...content) {
  const arrow = svg(
    "marker",
    {
      id: "arrow",
      "data-kind": kind,
      viewBox: "0 0 8 8",
      refX: 7,
      refY: 4,
      markerWidth: 6,
      markerHeight: 6,
      orient: "auto",
    },
    svg("path", { d: "M0 0L8 4L0 8z" }),
  );
  return svg(
    "svg.map",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": label },
    svg("defs", arrow),
    content,
  );
}

function node({ x, y }, box, { name, service, href, about }) {
  const most = Math.floor((box.width - 34) / LETTER);
  return svg(
    "a.node",
    {
      href,
      "data-key": href,
      "data-hue": hue(service),
      "aria-label": [name, about].filter(Boolean).join(", "),
    },
    svg("title", name),
    svg(
      "g",
      { transform: `translate(${x - box.width / 2} ${y - box.height / 2})` },
      svg("rect", { ...box, rx: 9 }),
      svg("circle", { cx: 16, cy: about ? 20 : box.height / 2, r: 4 }),
      svg(
        "text.name",
        { x: 27, y: about ? 24.5 : box.height / 2 + 4.5 },
        name.length > most ? `${name.slice(0, most - 1)}…` : name,
      ),
      about && svg("text.about", { x: 12, y: 42 }, about),
    ),
  );
}

/** A curve between two boxes that bows `bend` to one side, and stops short of each. */
function curve(from, to, bend, box) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const side = { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
  const points = Array.from({ length: 121 }, (_, step) => {
    const along = step / 120;
    const off = bend * (0.45 + 2.2 * along * (1 - along));
    return {
      x: from.x + (to.x - from.x) * along + side.x * off,
      y: from.y + (to.y - from.y) * along + side.y * off,
    };
  });
  const outside = (point, centre) =>
    Math.abs(point.x - centre.x) > box.width / 2 + 3 || Math.abs(point.y - centre.y) > box.height / 2 + 3;
  return points.filter((point) => outside(point, from) && outside(point, to));
}

/** One edge for each kind of rule between two services, and for each direction of reactions. */
function edgesOf(rules, order) {
  const ties = rules.flatMap((rule) =>
    rule.pairs
      .filter((pair) => pair[0] !== pair[1] && pair.every((name) => order.includes(name)))
      .map(([from, to]) => {
        const [one, other] = [order.indexOf(from), order.indexOf(to)];
        return {
          rule,
          ends: [Math.min(one, other), Math.max(one, other)],
          back: rule.kind === "reaction" && one > other,
        };
      }),
  );
  const edges = [...Map.groupBy(ties, ({ rule, ends, back }) => `${ends} ${rule.kind} ${back}`).values()];
  return Map.groupBy(edges, ([tie]) => String(tie.ends));
}

export function servicesMap(services, rules, room) {
  const box = { width: room < 520 ? 104 : 160, height: 54 };
  const order = services.map((service) => service.name);
  const bundles = [...edgesOf(rules, order).values()];
  const tied = order.filter((_, at) => bundles.some(([[tie]]) => tie.ends.includes(at)));
  const layout = ring(
    tied,
    order.filter((name) => !tied.includes(name)),
    box,
    room,
  );
  const drawn = bundles.flatMap((bundle) =>
    bundle.map((ties, lane) => {
      const [{ rule, ends, back }] = ties;
      const points = curve(
        ...ends.map((end) => layout.centres.get(order[end])),
        (lane - (bundle.length - 1) / 2) * LANE,
        box,
      );
      const { x, y } = points[Math.floor(points.length / 2)];
      const own = [...new Set(ties.map((tie) => tie.rule))];
      const path = (back ? points.toReversed() : points).map(
        (point) => `${point.x.toFixed(1)},${point.y.toFixed(1)}`,
      );
      const edge = svg(
        "g.edge",
        { "data-kind": rule.kind, "data-broken": own.some((one) => one.breach) },
        svg("title", `${counted(own.length, rule.kind)}: ${own.map((one) => one.name).join(", ")}`),
        svg("polyline", { points: path.join(" ") }),
        svg("circle", { cx: x, cy: y, r: 9 }),
        svg("text", { x, y: y + 3.5 }, own.length),
      );
      return { edge, own };
    }),
  );
  const boxes = services.map(({ name, tools, tables }) => {
    const about = [
      counted(tools, "tool"),
      tables.length > 0 && room >= 520 && counted(tables.length, "table"),
    ]
      .filter(Boolean)
      .join(" · ");
    return node(layout.centres.get(name), box, { name, service: name, href: link("world", [name]), about });
  });
  /** Dims the edges that are not those of the named rule; or none. */
  const stress = (name) =>
    drawn.forEach(({ edge, own }) =>
      edge.classList.toggle("dim", Boolean(name) && !own.some((one) => one.name === name)),
    );
  return {
    node: canvas(
      layout,
      "reaction",
      "Services, and the rules between them",
      drawn.map(({ edge }) => edge),
      boxes,
    ),
    stress,
  };
}

export function tablesMap({ name: service, tables }, room) {
  const box = {
    width: Math.min(200, 44 + LETTER * Math.max(10, ...tables.map((table) => table.name.length))),
    height: 34,
  };
  const layout = layers(tables, box, room);
  const centres = layout.centres;
  const references = tables.flatMap((table) =>
    table.refers
      .filter((name) => name !== table.name)
      .map((name) => {
        const [from, to] = [centres.get(table.name), centres.get(name)];
        const half = (Math.sign(from.x - to.x) * box.width) / 2;
        // One that skips a column arches around the boxes there.
        const lift =
          Math.abs(from.x - to.x) > 2 * box.width ? 1.3 * box.height * (from.y > to.y ? -1 : 1) : 0;
        const pulls = `${from.x - 1.6 * half} ${from.y - lift} ${to.x + 1.6 * half} ${to.y - lift}`;
        const d = `M${from.x - half} ${from.y}C${pulls} ${to.x + half} ${to.y}`;
        return svg("path.reference", { d }, svg("title", `${table.name} refers to ${name}`));
      }),
  );
  const boxes = tables.map(({ name }) =>
    node(centres.get(name), box, { name, service, href: link("data", [service, name]) }),
  );
  return { node: canvas(layout, "reference", `The tables of ${service}`, references, boxes) };
}
