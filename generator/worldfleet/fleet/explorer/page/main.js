// A view is a function that gives its `node`, with `route` to be called for each of its addresses,
// and `pulse` whenever `live` has been brought up to date.

import { keepToken } from "./api.js";
import { fill, h } from "./dom.js";
import { applyTheme, cover, frame, tokenForm } from "./frame.js";
import { live, look, watch } from "./live.js";
import { button, empty, trouble } from "./parts.js";
import { here, link } from "./routes.js";
import { activity } from "./views/activity.js";
import { data } from "./views/data.js";
import { episodes } from "./views/episodes.js";
import { runs } from "./views/runs.js";
import { tasks } from "./views/tasks.js";
import { tools } from "./views/tools.js";
import { world } from "./views/world.js";
import { capital } from "./words.js";

const VIEWS = new Map(Object.entries({ world, activity, tools, data, episodes, tasks, runs }));
const OF_NO_EPISODE = ["episodes", "runs"];

let page, view, mounted, routed;

/** The token leaves the address bar, and so stays out of bookmarks and screenshots. */
function takeToken() {
  const [, given] = location.hash.match(/^#token=([\w-]+)/) ?? [];
  if (given) {
    keepToken(given);
    history.replaceState(null, "", location.pathname + (routed ?? ""));
  }
  return Boolean(given);
}

function lost(title, problem) {
  const home = button("Go to main", { href: link("world", [], {}, "main"), kind: "primary" });
  return {
    node: empty(
      "warning",
      title,
      problem,
      h("div.actions", home, button("See all episodes", { href: link("episodes") })),
    ),
  };
}

function mount(name, problem) {
  if (!VIEWS.has(name)) return lost("There is no such view");
  return problem ? lost("This episode cannot be shown", trouble(problem)) : VIEWS.get(name)();
}

function draw(failure) {
  if (failure?.status === 401 || (failure && !page)) {
    page = mounted = null;
    return fill(document.body, failure.status === 401 ? tokenForm() : cover(trouble(failure.message)));
  }
  if (!page) {
    page = frame([...VIEWS.keys()]);
    fill(document.body, page.node);
  }
  page.update(failure);
  const { episode, view: name } = here();
  if (episode !== live.episode) return;
  const problem = !OF_NO_EPISODE.includes(name) && live.pulse.problem;
  const wanted = JSON.stringify([episode, name, live.pulse.edition, problem]);
  if (wanted !== mounted) {
    [mounted, routed, view] = [wanted, null, mount(name, problem)];
    document.title = `${capital(name)} · ${live.world.name}`;
    fill(page.main, view.node).scrollTo(0, 0);
    if (document.activeElement === document.body) page.main.focus();
  }
  if (routed !== location.hash) {
    routed = location.hash;
    view.route?.();
    const search = document.querySelector("input[type=search]:not(:focus)");
    if (search) search.value = here().query.search ?? "";
  }
  view.pulse?.();
}

function start() {
  let failure;
  takeToken();
  addEventListener("hashchange", () =>
    takeToken() || failure || here().episode !== live.episode ? look() : draw(),
  );
  addEventListener("storage", () => {
    applyTheme();
    look();
  });
  addEventListener("keydown", (event) => {
    const search = document.querySelector("input[type=search]");
    if (event.key !== "/" || !search || event.target.matches("input, textarea, select")) return;
    event.preventDefault();
    search.focus();
  });
  watch((latest) => draw((failure = latest)));
}

applyTheme();
if (JSON.rawJSON) start();
else
  fill(document.body, cover(trouble("this browser is too old\nthe explorer needs one from 2025 or later")));
