import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { live, progress, whenChanged } from "../live.js";
import { empty } from "../parts.js";
import { here, link } from "../routes.js";
import { figure } from "../words.js";
import { byService, deferred, reveal, split } from "./split.js";
import { sqlPage } from "./sql.js";
import { tablePage } from "./table.js";

const schema = () => get("schema", { episode: live.episode });

function browser(tables) {
  const [list, detail] = [h("nav", { "aria-label": "Tables" }), h("div")];
  const node = split("data", "All tables", list, detail);
  let shown, page, refreshing;

  const isSql = () => here().parts.join("/") === "sql";
  function chosen() {
    const [service, name] = here().parts;
    return service ? tables.find((table) => table.service === service && table.name === name) : tables[0];
  }

  function drawList() {
    const entry = ({ service, name, rows }) => [
      link("data", [service, name]),
      h("span", name),
      h("small", figure(rows)),
    ];
    const sql = h(
      "a",
      { href: link("data", ["sql"]), "aria-current": isSql(), "data-key": "sql" },
      icon("tools"),
      h("span", "Query with SQL"),
    );
    fill(list, sql, byService(tables, chosen(), entry));
  }

  function route() {
    const table = chosen();
    node.classList.toggle("chosen", here().parts.length > 0);
    drawList();
    if (!page || shown !== (isSql() || table?.sql)) {
      shown = isSql() || table?.sql;
      if (isSql()) page = sqlPage(tables);
      else
        page = table
          ? tablePage(table, tables)
          : { node: empty("data", "No such table", h("p", "Choose one from the list.")) };
      fill(detail, page.node);
      reveal(node);
    }
    page.route?.();
  }

  /** One at a time, however busy the agent. A failure shows as the page's own, or as the frame's. */
  async function refresh() {
    refreshing = true;
    await page.refresh?.();
    tables = await schema().catch(() => tables);
    if (node.isConnected) drawList();
    refreshing = false;
  }
  const follow = whenChanged(progress, refresh);
  return { node, route, pulse: () => refreshing || follow() };
}

export const data = () => deferred(schema, browser);
