import { get, post } from "../api.js";
import { code, valueBlock } from "../code.js";
import { connections, connectPanel } from "../connect.js";
import { reset } from "../control.js";
import { ask, complain } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { live, progress, whenChanged } from "../live.js";
import {
  badge,
  button,
  empty,
  heading,
  pager,
  searchBox,
  section,
  serviceTag,
  slot,
  trouble,
} from "../parts.js";
import { go, here, link } from "../routes.js";
import { counted, episodeName } from "../words.js";
import { score } from "./score.js";

const labels = ({ id, kind, difficulty }) =>
  h("div.tags", h("code.quiet", id), badge(null, kind), badge(null, difficulty));

async function start(key, onDisk) {
  go(link("tasks", [], {}, await post("start", { key, on_disk: onDisk })));
}

function startOnDisk(key, name) {
  const replaced = live.pulse.episodes.disk.includes(name);
  const content = [
    h(
      "p",
      "A client that starts its own servers, as Claude Desktop does, reaches only episodes on disk. So the task is set up in ",
      h("code", name),
      ". Connect the client to that episode once, and it sees each task that you start this way.",
    ),
    replaced && h("p", h("strong", "What that episode holds now is deleted.")),
  ];
  ask({
    title: "Try it from a stdio client",
    content,
    action: replaced ? "Replace and start" : "Start",
    danger: replaced,
    act: () => start(key, true),
  });
}

/** Its content is fetched when it is opened. */
function fold(title, fetching, draw) {
  const { node, load } = slot("div.stack");
  return h(
    "details.fold",
    { ontoggle: ({ target }) => target.open && load(fetching, draw) },
    h("summary", title),
    node,
  );
}

function solution({ solution: steps, answer }) {
  const step = ({ service, tool, arguments: given }) =>
    h(
      "li",
      h(
        "a",
        { href: link("tools", [service, tool], { with: JSON.stringify(given) }) },
        serviceTag(service),
        h("code", tool),
        h("code.quiet", JSON.stringify(given)),
      ),
    );
  return [
    h("ol.card.related", steps.map(step)),
    answer !== null && section("Its answer", valueBlock(answer)),
  ];
}

function attempt(task) {
  const [verdict, count] = [slot("div.stack"), h("a", { href: link("activity") })];
  const answer = h("textarea", { rows: 1 });
  function onsubmit(event) {
    event.preventDefault();
    verdict.load(() => post("score", { episode: live.episode, answer: answer.value.trim() || null }), score);
  }
  function moved() {
    fill(count, `${counted(live.pulse.steps, "call")} so far`);
    fill(verdict.node);
  }
  moved();
  verdict.node.setAttribute("aria-live", "polite");
  const node = h(
    "section.card.attempt",
    { "aria-label": "Your attempt" },
    h("header", h("h2", `Your attempt, in ${episodeName(live.episode)}`), labels(task)),
    h("p.instruction", task.instruction),
    task.on_disk &&
      task.view &&
      h(
        "p.callout",
        { "data-tone": "warn" },
        "This task hides, renames or disrupts tools, but on disk they are all served as usual. Its checks are the same.",
      ),
    h(
      "div.toolbar",
      button("Call tools by hand", { href: link("tools"), symbol: "tools" }),
      button("Start over", { symbol: "reset", onclick: () => reset(live.episode) }),
      count,
    ),
    h(
      "form",
      { onsubmit },
      h("label.field", h("span", "Your answer, if the task asks for one"), answer),
      button("Score", { type: "submit", kind: "primary" }),
    ),
    verdict.node,
    h(
      "div",
      fold("Connect a client to this attempt", connections, connectPanel),
      fold("Show the reference solution", () => get("solution", { episode: live.episode }), solution),
    ),
  );
  return { node, pulse: whenChanged(progress, moved) };
}

function offers(found) {
  const problems = found.problems.map((problem) => trouble(problem));
  if (!found.offered) {
    const command = code(`worldfleet tasks ${live.world.name} --count 10 --out tasks.jsonl`);
    const about = h(
      "p",
      "Make some in the workspace, or name a file with ",
      h("code", "worldfleet up --tasks FILE"),
      ".",
    );
    return [problems, h("div.card", empty("tasks", "No tasks yet", about, command))];
  }
  const row = (task) =>
    h(
      "li",
      h("div", h("p.instruction", task.instruction), labels({ ...task, id: task.key })),
      h(
        "div.actions",
        button("Try", {
          "data-key": task.key,
          "aria-label": `Try ${task.id}`,
          symbol: "play",
          onclick: () => start(task.key, false).catch(complain),
        }),
        button("From stdio…", {
          "data-key": `stdio ${task.key}`,
          kind: "quiet",
          onclick: () => startOnDisk(task.key, found.on_disk),
        }),
      ),
    );
  const offset = Number(here().query.offset ?? 0);
  return [
    problems,
    found.total
      ? [h("ul.card.rows", found.items.map(row)), pager(found, offset)]
      : h("div.card", empty("search", "No task matches")),
  ];
}

export function tasks() {
  const [top, list] = [h("div"), slot("div.stack")];
  const search = searchBox("Search tasks");
  let current;
  function drawAttempt() {
    current = live.pulse.task && attempt(live.pulse.task);
    fill(top, current?.node).scrollIntoView({ block: "nearest" });
  }
  drawAttempt();
  const retask = whenChanged(() => live.pulse.task, drawAttempt);
  function route() {
    list.load(
      () => get("tasks", { search: here().query.search, offset: here().query.offset }),
      (found) => {
        search.hidden = !found.offered;
        return offers(found);
      },
    );
  }
  const refresh = button("Refresh", { symbol: "reset", onclick: route });
  return {
    node: h(
      "div.page",
      heading("Tasks", "Try one as an agent would, and see how it is scored.", refresh),
      top,
      h("div.stack", search, list.node),
    ),
    route,
    pulse() {
      retask();
      current?.pulse();
    },
  };
}
