import { get } from "../api.js";
import { create, download, fork, remove, reset } from "../control.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { live, progress, whenChanged } from "../live.js";
import { badge, button, heading, iconButton, slot } from "../parts.js";
import { link } from "../routes.js";
import { counted, episodeName, figure } from "../words.js";

function row({ id, on_disk: onDisk, steps, task, problem }, refresh) {
  const [name, archived] = [episodeName(id), id.includes("@")];
  const action = (label, symbol, onclick) =>
    button(label, { symbol, onclick, "aria-label": `${label} ${name}`, "data-key": `${label} ${id}` });
  const place = archived
    ? "Archived when the world's schema or seed changed"
    : onDisk
      ? "On disk"
      : "In memory";
  return h(
    "li",
    icon("episodes"),
    h(
      "div",
      h(
        "a",
        { href: link("activity", [], {}, id), title: `Switch to ${name}`, "data-key": id },
        h("strong", name),
      ),
      id === live.episode && badge("accent", "current"),
      task && badge(null, `task ${task}`),
      h("p", problem ?? `${place} · ${counted(steps, "step")}`),
    ),
    h(
      "div.actions",
      !archived &&
        !problem && [
          action("Fork", "episodes", () => fork(id, { nameless: Boolean(task) })),
          action("Reset", "reset", () => reset(id, refresh)),
        ],
      !problem && action("Export", "export", () => download(id)),
      iconButton(
        "delete",
        `Delete ${name}`,
        id === "main" && !problem ? { disabled: true } : { onclick: () => remove(id) },
      ),
    ),
  );
}

export function episodes() {
  const list = slot("div.stack");
  const draw = ({ items, total }) => [
    h(
      "ul.card.rows",
      items.map((one) => row(one, load)),
    ),
    total > items.length && h("p.quiet", `${figure(items.length)} of ${counted(total, "episode")}`),
    h(
      "p.quiet",
      "An export is a plain SQLite file. An episode in memory ends when the fleet stops, or after an idle hour.",
    ),
  ];
  const load = () => list.load(() => get("shelf"), draw);
  load();
  const add = button("New episode", { kind: "primary", symbol: "plus", onclick: create });
  return {
    node: h(
      "div.page",
      heading("Episodes", "Isolated copies of the world. Choose one to watch it.", add),
      list.node,
    ),
    pulse: whenChanged(() => [live.pulse.episodes, progress()], load),
  };
}
