// What stands around every view: the navigation, the episode's switcher and the state of the fleet.

import { keepToken, token } from "./api.js";
import { toasts } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { live, look, whenChanged } from "./live.js";
import { badge, button, iconButton, trouble } from "./parts.js";
import { go, here, link } from "./routes.js";
import { capital, counted, episodeName } from "./words.js";

const THEME = "worldfleet.theme";

const logo = () => h("img", { src: "/_explorer/icon.svg", alt: "", width: 26, height: 26 });

export function applyTheme() {
  document.documentElement.dataset.theme = localStorage.getItem(THEME) ?? "";
}

/** Going back to the system's own choice follows the system again. */
function switchTheme() {
  const other = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
  localStorage.setItem(THEME, document.documentElement.dataset.theme === other ? "" : other);
  applyTheme();
}

export function frame(views) {
  const main = h("main", { tabindex: -1 });
  const [name, nav, status, notice, task] = [
    h("strong"),
    h("nav", { "aria-label": "Views" }),
    h("span.status", { role: "status" }),
    h("div.notice"),
    h("div"),
  ];
  const switcher = h("select", { onchange: () => go(link(here().view, [], {}, switcher.value)) });
  const node = h(
    "div.frame",
    button("Skip to the content", { "data-kind": "skip", onclick: () => main.focus() }),
    h(
      "header.side",
      h("div.brand", logo(), name),
      h("label.switcher", h("span", "Episode"), switcher),
      nav,
      h("div.foot", status, iconButton("theme", "Switch between light and dark", { onclick: switchTheme })),
    ),
    h("div.stage", notice, task, main),
    toasts,
  );

  function drawEpisodes() {
    const { disk, memory } = live.pulse.episodes;
    const unlisted = [...disk, ...memory].includes(live.episode) ? [] : [live.episode];
    const options = (ids) =>
      ids.map((id) => h("option", { value: id, selected: id === live.episode }, episodeName(id)));
    const group = (label, ids) => ids.length > 0 && h("optgroup", { label }, options(ids));
    fill(switcher, options(unlisted), group("On disk", disk), group("In memory", memory));
  }

  function drawPlace() {
    const broken = Object.keys(live.pulse.breaches).length;
    const alarm =
      broken > 0 &&
      h(
        "span",
        { role: "img", "aria-label": counted(broken, "broken invariant") },
        badge("bad", icon("broken"), broken),
      );
    const entry = (view) =>
      h(
        "a",
        { href: link(view), "aria-current": view === here().view && "page", "data-key": view },
        icon(view),
        capital(view),
        view === "activity" && alarm,
      );
    fill(name, live.world.name);
    fill(nav, views.map(entry));
    nav.querySelector("[aria-current=page]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const brief = here().view !== "tasks" && live.pulse.task;
    fill(
      task,
      brief &&
        h(
          "aside.brief",
          { "aria-label": "Your task" },
          icon("tasks"),
          h("p", brief.instruction),
          button("Score it", { href: link("tasks") }),
        ),
    );
  }

  let failure;
  function drawStatus() {
    status.dataset.tone = failure ? "bad" : "good";
    fill(status, failure ? "Not live" : "Live");
    const stopped =
      "the fleet has stopped\nwhat you see may be out of date. Run worldfleet up again, and open its new link";
    fill(notice, failure && trouble(failure.status ? failure.message : stopped));
  }

  const parts = [
    [() => [live.episode, live.pulse.episodes], drawEpisodes],
    [
      () => [live.episode, here().view, live.world.name, Object.keys(live.pulse.breaches), live.pulse.task],
      drawPlace,
    ],
    [() => failure?.message, drawStatus],
  ];
  parts.forEach(([, draw]) => draw());
  const watchers = parts.map(([read, draw]) => whenChanged(read, draw));
  function update(latest) {
    failure = latest;
    watchers.forEach((watcher) => watcher());
  }
  return { node, main, update };
}

/** The whole page, while there is nothing to show in the frame. */
export const cover = (...content) => h("main.cover", h("div.card", logo(), content));

export function tokenForm() {
  const input = h("input", { type: "password", required: true, autocomplete: "off", autofocus: true });
  function onsubmit(event) {
    event.preventDefault();
    keepToken(input.value.trim().split("#token=").at(-1));
    look();
  }
  return cover(
    h("h1", token() ? "That token does not open this fleet" : "This fleet needs its token"),
    h(
      "p",
      token() && "A fleet makes a new token each time that it starts. ",
      "Open the link that ",
      h("code", "worldfleet up"),
      " printed, or paste it here.",
    ),
    h(
      "form",
      { onsubmit },
      h("label.field", h("span", "Link or token"), input),
      button("Open the explorer", { type: "submit", kind: "primary" }),
    ),
  );
}
