// One step of an episode: as a line of the feed, and whole.

import { valueBlock } from "../code.js";
import { fork } from "../control.js";
import { h } from "../dom.js";
import { spelled } from "../json.js";
import { live } from "../live.js";
import { badge, button, iconButton, section, serviceTag, several } from "../parts.js";
import { altered, link } from "../routes.js";
import { changeLines, changeTables, turnNote } from "../rows.js";
import { moment } from "../words.js";

const LONGEST_REPEATED = 4000;
const OTHER_KINDS = { arrange: "Rows were arranged from Python", advance: "The clock was moved forward" };
const ENDINGS = { refused: ["warn", "Refused"], fault: ["bad", "Crashed"] };

export const ending = (outcome) => outcome in ENDINGS && badge(...ENDINGS[outcome]);
export const failure = ({ outcome, error }) => h("p.callout", { "data-tone": ENDINGS[outcome][0] }, error);

const title = (step) => [
  several() && step.service && serviceTag(step.service),
  step.tool ? h("code.tool", step.tool) : OTHER_KINDS[step.kind],
  ending(step.outcome),
];

export function stepLine(step) {
  const given = Object.entries(step.arguments).map(([name, held]) =>
    h("span", h("span.quiet", `${name}: `), h("bdi", spelled(held))),
  );
  const when = h("time", { title: moment(step.time) }, moment(step.time).slice(11, 19));
  const shows = {
    "data-outcome": step.outcome,
    "data-writes": step.changes.total > 0,
    "data-step": step.number,
  };
  return h(
    "li.step",
    shows,
    h(
      "a",
      { href: link("activity", [], { step: step.number }) },
      h("span.number", step.number),
      title(step),
      h("span.given", given),
      when,
    ),
    h(
      "div",
      step.error && h("p.refusal", step.error),
      changeLines(step.changes) || h("p.answer", step.start),
      step.turns.map(turnNote),
    ),
  );
}

export function stepDetail(step) {
  const { number, service, served_as: tool } = step;
  const given = JSON.stringify(step.arguments);
  const again = link("tools", [service, tool], { with: given.length <= LONGEST_REPEATED ? given : null });
  const neighbour = (symbol, label, to) =>
    iconButton(
      symbol,
      label,
      to >= 1 && to <= live.pulse.steps ? { href: altered({ step: to }) } : { "aria-disabled": true },
    );
  const nameless = live.pulse.task && !live.pulse.task.on_disk;
  const result =
    "result" in step ? valueBlock(step.result) : h("p.quiet", "The result was too long to keep.");
  return [
    [h("span.quiet", `Step ${number}`), title(step)],
    h(
      "div.toolbar",
      button("Fork from here", {
        symbol: "episodes",
        onclick: () => fork(live.episode, { after: number, nameless }),
      }),
      tool && button("Call again", { symbol: "play", href: again }),
      h(
        "nav.pager",
        { "aria-label": "Steps" },
        h("time", moment(step.time)),
        neighbour("left", "Previous step", number - 1),
        neighbour("right", "Next step", number + 1),
      ),
    ),
    step.turns.map(turnNote),
    tool && section("Arguments", valueBlock(step.arguments)),
    step.outcome !== "ok"
      ? section("Answer", failure(step))
      : [section("Changed rows", changeTables(step.changes)), tool && section("Result", result)],
  ];
}
