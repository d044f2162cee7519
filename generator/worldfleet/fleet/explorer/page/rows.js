// Showing values, changed rows and rows in breach.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { spelled, typeOf } from "./json.js";
import { live } from "./live.js";
import { badge, several, table } from "./parts.js";
import { link } from "./routes.js";
import { counted, figure } from "./words.js";

const OPS = { insert: ["plus", "Added"], update: ["edit", "Changed"], delete: ["minus", "Deleted"] };
const TURNS = {
  broke: ["bad", "Broke"],
  broken: ["bad", "Now broken:"],
  worsened: ["bad", "Broke again"],
  eased: ["warn", "Partly mended"],
  mended: ["good", "Mended"],
};

export const value = (held) =>
  h("bdi.value", { "data-type": held === "" ? "null" : typeOf(held) }, held === "" ? '""' : spelled(held));

export const recordLink = (service, name, key) => link("data", [service, name], { open: spelled(key) });

function changeTitle({ service, table: name, op, key, reaction }) {
  const [symbol, verb] = OPS[op];
  return [
    h("span.op", { "data-op": op, role: "img", "aria-label": verb, title: verb }, icon(symbol)),
    h("span.quiet", several() ? `${service}.${name}` : name),
    op === "delete"
      ? h("code", spelled(key))
      : h("a", { href: recordLink(service, name, key) }, h("code", spelled(key))),
    reaction &&
      h(
        "span",
        { title: "Made by a reaction, and not by the tool" },
        badge("accent", icon("reaction"), reaction),
      ),
  ];
}

const unlisted = ({ items, total }, tag) =>
  total > items.length && h(`${tag}.quiet`, `and ${counted(total - items.length, "more row")}`);

/** A line for each. */
export function changeLines(changes) {
  const moved = ({ column, before, after }) =>
    h("span.moved", h("span.quiet", column), h("del", value(before)), "→", h("ins", value(after)));
  const lines = changes.items.map((one) =>
    h("li", changeTitle(one), one.op === "update" ? one.altered.map(moved) : h("bdi.gist", one.gist)),
  );
  return changes.total > 0 && h("ul.changes", lines, unlisted(changes, "li"));
}

/** Each row whole, before and after. */
export function changeTables(changes) {
  if (!changes.total) return h("p.quiet", "It changed nothing.");
  return [changes.items.map(changeTable), unlisted(changes, "p")];
}

function changeTable(change) {
  const { before, after } = change;
  const moved = new Set(change.altered.map((one) => one.column));
  const line = (column) => {
    const side = (row, tag) =>
      row && h("td", moved.has(column) ? h(tag, value(row[column])) : value(row[column]));
    return h("tr", h("th", { scope: "row" }, column), side(before, "del"), side(after, "ins"));
  };
  const sides = (columns) =>
    table(
      `${change.table} ${spelled(change.key)}`,
      ["Column", before && "Before", after && "After"].filter(Boolean),
      columns.map(line),
    );
  const columns = Object.keys(after ?? before);
  const same = moved.size ? columns.filter((column) => !moved.has(column)) : [];
  return h(
    "div.change",
    h("header", changeTitle(change)),
    sides(moved.size ? [...moved] : columns),
    same.length > 0 && h("details", h("summary", counted(same.length, "unchanged column")), sides(same)),
  );
}

export function breachRows({ rows, count }) {
  if (!count) return null;
  const lines = rows.map((row) =>
    h(
      "tr",
      Object.values(row).map((held) => h("td", value(held))),
    ),
  );
  return [
    table("Rows in breach", Object.keys(rows[0]), lines),
    count > rows.length && h("p.quiet", `${figure(rows.length)} of ${counted(count, "row")} in breach`),
  ];
}

/** What a step did to an invariant. */
export function turnNote(turn) {
  const [tone, verb] = TURNS[turn.way];
  const policy = live.world.invariants.find((one) => one.name === turn.invariant)?.policy;
  return h(
    "div.callout.turn",
    { "data-tone": tone },
    icon(turn.count ? "broken" : "holds"),
    h("div", h("strong", `${verb} ${turn.invariant}`), turn.count > 0 && h("p", policy), breachRows(turn)),
  );
}
