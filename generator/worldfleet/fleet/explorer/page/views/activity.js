import { get } from "../api.js";
import { complain, drawer, toast } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { breachOf, live, whenChanged } from "../live.js";
import { badge, button, choices, empty, heading, trouble } from "../parts.js";
import { go, link } from "../routes.js";
import { breachRows } from "../rows.js";
import { counted, episodeName } from "../words.js";
import { stepDetail, stepLine } from "./step.js";

const FILTERS = [
  ["all", "All"],
  ["writes", "Changes"],
  ["refusals", "Refusals"],
];
const MOST_KEPT = 1000;

async function findBreaker(invariant) {
  const step = await get("breaker", { episode: live.episode, invariant });
  if (step) go(link("activity", [], { step }));
  else toast("No call broke it: the clock did, or the episode began that way.");
}

function standings() {
  const { invariants } = live.world;
  if (live.episode.includes("@")) return h("p.quiet", "Invariants are not checked on an archived episode.");
  const broken = invariants.filter(({ name }) => breachOf(name));
  const alarm = ({ name, policy }) => {
    const { problem } = breachOf(name);
    const find = button("Find the call", {
      "data-key": name,
      onclick: () => findBreaker(name).catch(complain),
    });
    return h(
      "li",
      { "data-state": "broken" },
      icon("broken"),
      h("div", h("strong", name), h("p", problem ?? policy), !problem && [breachRows(breachOf(name)), find]),
    );
  };
  const holding = invariants.filter((one) => !broken.includes(one));
  return [
    h(
      "h2",
      "Invariants",
      broken.length ? badge("bad", `${broken.length} broken`) : badge("good", "All hold"),
    ),
    h(
      "ul",
      broken.map(alarm),
      holding.map(({ name, policy }) =>
        h("li", { "data-state": "holds", title: policy }, icon("holds"), name),
      ),
    ),
  ];
}

const waiting = () =>
  empty(
    "activity",
    "Waiting for the first call",
    h(
      "p",
      `Calls to ${episodeName(live.episode)} appear here as they are made, from any client, with the rows that they change.`,
    ),
    h(
      "div.actions",
      button("Call a tool by hand", { href: link("tools"), kind: "primary" }),
      button("Connect a client", { href: link("world", [], { connect: 1 }) }),
    ),
  );

/** The list holds a run of steps with no gap, from `newest` back. */
function feed() {
  const { episode } = live;
  const [list, foot] = [h("ol.feed", { "aria-label": "Steps, newest first" }), h("div.older")];
  let [era, newest, busy] = [null, 0, false];
  const oldest = () => newest - list.children.length + 1;

  async function fetchSteps(after, until, place) {
    if (busy) return;
    busy = true;
    list.setAttribute("aria-busy", true);
    try {
      const found = await get("steps", { episode, after, until });
      if (found.era === era && found.steps.length) place(found.steps);
      drawFoot();
    } catch (failure) {
      fill(foot, trouble(failure.message));
    }
    list.removeAttribute("aria-busy");
    busy = false;
  }

  function drawFoot() {
    const onclick = () => fetchSteps(0, oldest() - 1, (steps) => list.append(...steps.map(stepLine)));
    fill(
      foot,
      !live.pulse.steps
        ? waiting()
        : oldest() > 1 &&
            button(`Show older (${counted(oldest() - 1, "step")})`, { onclick, "data-key": "older" }),
    );
  }

  function addNewer(steps) {
    const lines = steps.map(stepLine);
    if (steps.at(-1).number > newest + 1) fill(list);
    else if (newest) lines.forEach((line) => line.classList.add("fresh"));
    list.prepend(...lines);
    while (list.children.length > MOST_KEPT) list.lastChild.remove();
    newest = steps[0].number;
  }

  function update() {
    if (live.pulse.era !== era) {
      [era, newest] = [live.pulse.era, 0];
      fill(list);
      drawFoot();
    }
    if (live.pulse.steps > newest) fetchSteps(newest, live.pulse.steps, addNewer);
  }
  return { list, foot, update };
}

export function activity() {
  const steps = feed();
  const detail = drawer("step", (number) => get("step", { episode: live.episode, number }), stepDetail);
  const [filters, rail] = [
    h("div"),
    h("aside.card.rail", { "aria-label": "Invariants", "aria-live": "polite" }, standings()),
  ];
  function filter(only) {
    steps.list.dataset.only = only;
    fill(filters, choices("Show", FILTERS, only, filter));
  }
  filter("all");
  const restand = whenChanged(
    () => live.pulse.breaches,
    () => fill(rail, standings()),
  );
  const none = h("p.unmatched", "None of the steps that are loaded is of that kind.");
  const columns = h(
    "div.columns",
    live.world.invariants.length > 0 && rail,
    h("div.card", steps.list, none, steps.foot),
  );
  return {
    node: h(
      "div.page.wide",
      heading("Activity", "Each call, and what it did to the world.", filters),
      columns,
      detail.node,
    ),
    route: detail.update,
    pulse() {
      steps.update();
      restand();
    },
  };
}
