// One table's rows, and a drawer for one of them.

import { get } from "../api.js";
import { valueBlock } from "../code.js";
import { drawer } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { spelled, typeOf } from "../json.js";
import { live, whenChanged } from "../live.js";
import {
  badge,
  button,
  empty,
  facts,
  heading,
  pager,
  searchBox,
  section,
  serviceTag,
  several,
  slot,
  table,
} from "../parts.js";
import { altered, here, link } from "../routes.js";
import { recordLink, value } from "../rows.js";

/** The same entity's columns in other services, as [service, table, column]. */
function twins({ service, name }, column) {
  const path = `${service}.${name}.${column}`;
  const pairs = live.world.links.flatMap((one) => [
    [one.column, one.same_as],
    [one.same_as, one.column],
  ]);
  return pairs.filter(([own]) => own === path).map(([, other]) => other.split("."));
}

const filtered = ([service, name, column], held) =>
  link("data", [service, name], { column, value: spelled(held) });

function cell(about, column, held, titles) {
  if (!column.refers || held === null) return value(held);
  const reference = (key) => {
    const known = titles[column.name];
    const title = Object.hasOwn(known, spelled(key)) && known[spelled(key)];
    return h(
      "a.reference",
      { href: recordLink(about.service, column.refers, key) },
      value(key),
      title && h("bdi.quiet", spelled(title)),
    );
  };
  return [held].flat().map(reference);
}

function record(about, tables, { items: [row], titles }, key) {
  if (!row)
    return [
      key,
      empty(
        "search",
        "No such row",
        h("p", `${about.name} has none with that ${about.key}. It may have been deleted.`),
      ),
    ];
  const { cells } = row;
  const whole = (column) => {
    const held = cells[column.name];
    const nested = ["object", "array"].includes(typeOf(held)) && !column.refers && spelled(held).length > 60;
    return [column.name, nested ? valueBlock(held) : cell(about, column, held, titles)];
  };
  const related = (path, held) =>
    h(
      "li",
      h(
        "a",
        { href: filtered(path, held) },
        serviceTag(path[0]),
        path[1],
        h("span.quiet", `by ${path[2]}`),
        icon("right"),
      ),
    );
  const referrers = tables
    .filter((other) => other.service === about.service)
    .flatMap((other) =>
      other.columns
        .filter((column) => column.refers === about.name)
        .map((column) => related([other.service, other.name, column.name], row.key)),
    );
  const elsewhere = about.columns.flatMap(({ name }) =>
    cells[name] === null ? [] : twins(about, name).map((path) => related(path, cells[name])),
  );
  return [
    [
      h("span.quiet", about.name),
      h("bdi", spelled(cells[about.title] ?? row.key)),
      row.changed && badge("accent", "changed"),
    ],
    h("div.card", facts(about.columns.map(whole))),
    referrers.length > 0 && section("Rows that refer to it", h("ul.card.related", referrers)),
    elsewhere.length > 0 && section("The same in other services", h("ul.card.related", elsewhere)),
  ];
}

function columnHead({ name }) {
  const { sort, descending } = here().query;
  const way = sort === name && (descending ? "descending" : "ascending");
  const next = {
    sort: way === "descending" ? null : name,
    descending: way === "ascending" ? 1 : null,
    offset: null,
  };
  return h(
    "th",
    { "aria-sort": way || null },
    h(
      "a",
      { href: altered(next), "data-key": `sort ${name}` },
      name,
      way && icon(descending ? "down" : "up"),
    ),
  );
}

function grid(about, found) {
  const { offset, search, column: filter } = here().query;
  if (!found.items.length) {
    const narrowed = search || filter || offset;
    const all = button("Show all rows", { href: link("data", [about.service, about.name]) });
    return h(
      "div.card",
      narrowed
        ? empty("search", "No row matches", all)
        : empty("data", "This table is empty", h("p", "Rows appear here as tools add them.")),
    );
  }
  const columns = about.columns.toSorted(
    (one, other) => (other.name === about.key) - (one.name === about.key),
  );
  const line = ({ cells, key, changed }) => {
    const opener = h(
      "a.key",
      { href: altered({ open: spelled(key) }), "data-key": `row ${spelled(key)}` },
      value(cells[about.key]),
    );
    const shown = (column) => {
      const held = cells[column.name];
      const [twin] = held === null || column.refers ? [] : twins(about, column.name);
      return twin
        ? h("a", { href: filtered(twin, held), title: `Find it in ${twin[0]}` }, value(held))
        : cell(about, column, held, found.titles);
    };
    return h(
      "tr",
      { "data-changed": changed },
      h("th", { scope: "row" }, opener),
      columns.slice(1).map((column) => h("td", shown(column))),
    );
  };
  const note = found.items.some((row) => row.changed) && h("span.marked", "Differs from the seed");
  return [
    table(about.name, columns.map(columnHead), found.items.map(line)),
    h("div.toolbar", note, pager(found, Number(offset ?? 0))),
  ];
}

export function tablePage(about, tables) {
  const which = { episode: live.episode, service: about.service, table: about.name };
  const [rows, chip] = [slot("div.grid"), h("div")];
  const fetchRow = (key) => get("rows", { ...which, column: about.key, value: key, whole: true });
  const detail = drawer("open", fetchRow, (found, key) => record(about, tables, found, key));
  const selection = () => ({ ...here().query, open: null });

  function load(manner) {
    const { column, value: held = "" } = here().query;
    const clear = {
      href: altered({ column: null, value: null, offset: null }),
      symbol: "close",
      title: "Remove this filter",
    };
    fill(chip, column && button(`${column} is ${held}`, clear));
    return rows.load(
      () => get("rows", { ...selection(), ...which }),
      (found) => grid(about, found),
      manner,
    );
  }
  load();
  const reload = whenChanged(selection, load);
  const title = [several() && serviceTag(about.service), about.name];
  const sql = button("Query", {
    symbol: "tools",
    href: link("data", ["sql"], { text: `SELECT * FROM ${about.sql}` }),
  });
  return {
    node: h(
      "div.table-page",
      heading(title, null, sql),
      h("div.toolbar", searchBox(`Search ${about.name}`), chip),
      rows.node,
      detail.node,
    ),
    route() {
      reload();
      detail.update();
    },
    refresh() {
      detail.update();
      return load({ samePage: true });
    },
  };
}
