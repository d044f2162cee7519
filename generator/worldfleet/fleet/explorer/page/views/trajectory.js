// Stepping through one attempt: what the agent was told, each of its calls, and its score.

import { code, valueBlock } from "../code.js";
import { fill, h } from "../dom.js";
import { parse } from "../json.js";
import { badge, button, heading, section, trouble } from "../parts.js";
import { altered, here, redirect } from "../routes.js";
import { counted } from "../words.js";
import { score } from "./score.js";

const TONES = { passed: "good", failed: "bad", error: "warn" };
const STOPS = {
  turns: "It ran out of turns.",
  tokens: "It ran out of tokens.",
  context: "It filled the model's context.",
};

export const outcomeBadge = (outcome) => badge(TONES[outcome], outcome);

/** The agent was given text, which is usually JSON. */
function given(text) {
  try {
    return valueBlock(parse(text));
  } catch {
    return code(text);
  }
}

const said = (text) => text && section("The agent said", h("p.instruction", text));

function callStep(call, text) {
  const name = call.tool ?? call.name;
  const mark = call.outcome !== "ok" && badge("warn", call.outcome);
  const called = section(["It called", h("code", call.name), mark], valueBlock(call.arguments));
  return {
    label: [h("code", name), mark],
    draw: () => [said(text), called, section("The result", given(call.result))],
  };
}

function stepsOf(attempt) {
  const { instruction, system, turns, answer, stop, error } = attempt;
  const opening = () => [
    section("Instruction", h("p.instruction", instruction ?? attempt.task)),
    system && section("System message", code(system)),
  ];
  const closing = () => [
    STOPS[stop] && h("p.callout", { "data-tone": "warn" }, STOPS[stop]),
    answer !== null && section("Its answer", valueBlock(answer)),
    error ? trouble(`no score, because of an error of the ${error.kind}\n${error.message}`) : score(attempt),
  ];
  const middle = turns.flatMap(({ text, calls }) =>
    calls.length
      ? calls.map((call, at) => callStep(call, at === 0 && text))
      : text
        ? [{ label: "Reply", draw: () => said(text) }]
        : [],
  );
  return [
    { label: "Instruction", draw: opening },
    ...middle,
    { label: ["Score", outcomeBadge(attempt.outcome)], draw: closing },
  ];
}

export function trajectory(attempt) {
  const steps = stepsOf(attempt);
  const [list, panel] = [h("ol.card.stations", { "aria-label": "Steps" }), h("div.stack")];
  const current = () => Math.min(Math.max(parseInt(here().query.step) || 0, 0), steps.length - 1);
  const move = (by) => steps[current() + by] && redirect(altered({ step: current() + by }));

  function route() {
    const at = current();
    const station = ({ label }, number) =>
      h(
        "li",
        h(
          "a",
          { href: altered({ step: number }), "aria-current": number === at && "step", "data-key": number },
          label,
        ),
      );
    const turn = (label, symbol, by) =>
      button(label, { symbol, "aria-disabled": !steps[at + by], onclick: () => move(by) });
    fill(list, steps.map(station));
    fill(
      panel,
      h(
        "div.toolbar",
        turn("Previous", "left", -1),
        turn("Next", "right", 1),
        h("span.quiet", { role: "status" }, `${at + 1} of ${steps.length}`),
      ),
      steps[at].draw(),
    );
  }
  route();
  const onkeydown = ({ key, altKey, target }) =>
    !altKey && !target.matches("pre") && move({ ArrowLeft: -1, ArrowRight: 1 }[key]);
  const calls = attempt.turns.reduce((sum, turn) => sum + turn.calls.length, 0);
  const about = [
    attempt.world,
    attempt.kind,
    attempt.difficulty,
    counted(calls, "call"),
    `${attempt.seconds.toFixed(1)} s`,
  ].join(" · ");
  return {
    node: [
      heading([attempt.task, outcomeBadge(attempt.outcome)], about),
      h("div.stepper", { onkeydown }, list, panel),
    ],
    route,
  };
}
