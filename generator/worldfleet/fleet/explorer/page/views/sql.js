import { post } from "../api.js";
import { h } from "../dom.js";
import { live, whenChanged } from "../live.js";
import { button, empty, heading, slot, table } from "../parts.js";
import { altered, go, here } from "../routes.js";
import { value } from "../rows.js";
import { counted } from "../words.js";

function answer({ columns, rows, more }) {
  if (!rows.length) return h("div.card", empty("search", "The query gave no rows"));
  const lines = rows.map((row) =>
    h(
      "tr",
      row.map((held) => h("td", value(held))),
    ),
  );
  return [
    table("Result", columns, lines),
    h(
      "p.quiet",
      { role: "status" },
      more ? `The first ${counted(rows.length, "row")}` : counted(rows.length, "row"),
    ),
  ];
}

export function sqlPage(tables) {
  const result = slot("div.grid");
  const example = tables.length ? `SELECT * FROM ${tables[0].sql} LIMIT 20` : "SELECT 1";
  const onkeydown = (event) =>
    event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.requestSubmit();
  const editor = h(
    "textarea.mono",
    { rows: 4, required: true, spellcheck: "false", "aria-label": "SQL", onkeydown },
    example,
  );

  function run() {
    const { text } = here().query;
    if (!text) return;
    editor.value = text;
    result.load(() => post("sql", { episode: live.episode, text }), answer);
  }

  function onsubmit(event) {
    event.preventDefault();
    if (editor.value === here().query.text) run();
    else go(altered({ text: editor.value }));
  }

  const form = h(
    "form.stack",
    { onsubmit },
    editor,
    h(
      "div.toolbar",
      button("Run", { type: "submit", kind: "primary", symbol: "play" }),
      h("span.quiet", "or Ctrl+Enter"),
    ),
  );
  const about = [
    "One read-only statement in SQLite's dialect, for up to 5 seconds. Tables are named ",
    h("code", "SERVICE_TABLE"),
    ".",
  ];
  run();
  return {
    node: h("div.table-page", heading("Query with SQL", about), form, result.node),
    route: whenChanged(() => here().query.text, run),
  };
}
