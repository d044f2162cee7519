// Calling a tool by hand.

import { post } from "../api.js";
import { valueBlock } from "../code.js";
import { fill, h } from "../dom.js";
import { fields, jsonControl } from "../form.js";
import { parse, typeOf } from "../json.js";
import { live, look, whenChanged } from "../live.js";
import { badge, button, choices, section, slot } from "../parts.js";
import { changeTables, turnNote } from "../rows.js";
import { holds, variants } from "../schema.js";
import { episodeName } from "../words.js";
import { ending, failure } from "./step.js";

const MODES = [
  ["form", "Form"],
  ["json", "JSON"],
];

function objectIn(text) {
  try {
    return typeOf(parse(text)) === "object" ? parse(text) : {};
  } catch {
    return {};
  }
}

/** Reads a form that may be unfinished. What cannot be read yet is pointed out instead. */
function readable(form) {
  const wrong = [...form.elements].find(
    ({ willValidate, validity }) => willValidate && !validity.valid && !validity.valueMissing,
  );
  return !wrong || wrong.reportValidity();
}

/** `given` is JSON for the form to start with. */
export function caller({ service, name, schema }, given) {
  const [shape, ...others] = variants(schema);
  const [modes, body, alarms, outcome] = [h("div"), h("div.fields"), h("div.stack"), slot("div.outcome")];
  const submit = button("Call", { type: "submit", kind: "primary", symbol: "play" });
  let control;

  function show(wanted, value) {
    const mode = !others.length && holds(shape, value) ? wanted : "json";
    control =
      mode === "form"
        ? fields(shape, value)
        : jsonControl(value, { "aria-label": "Arguments as JSON", rows: 6 });
    fill(
      body,
      mode !== wanted && h("p.quiet", "The form cannot show these arguments."),
      control.node.length === 0 ? h("p.quiet", "It takes no arguments.") : control.node,
    );
    fill(
      modes,
      choices("Enter as", MODES, mode, (other) => readable(form) && show(other, control.read() ?? {})),
    );
  }

  const answer = (ended) => [
    section(
      ["Result", ending(ended.outcome) || badge("good", "OK")],
      ended.outcome === "ok" ? valueBlock(ended.result) : failure(ended),
    ),
    ended.outcome === "ok" && section("Changed rows", changeTables(ended.changes)),
  ];

  async function onsubmit(event) {
    event.preventDefault();
    if (outcome.node.hasAttribute("aria-busy")) return;
    const call = { episode: live.episode, service, name, arguments: control.read() ?? {} };
    await outcome.load(() => post("call", call), answer);
    await look();
    outcome.node.querySelector("h2")?.scrollIntoView({ block: "nearest" });
  }

  const note = h("span.quiet", `It is a real call, in ${episodeName(live.episode)}.`);
  const form = h(
    "form.card.caller",
    { onsubmit, "aria-label": "Arguments" },
    h("header", h("h2", "Arguments"), modes),
    body,
    h("footer", submit, note),
  );
  outcome.node.setAttribute("aria-live", "polite");
  show("form", objectIn(given));

  const [before, broken] = [live.pulse.breaches, () => Object.entries(live.pulse.breaches)];
  const newly = () =>
    broken().filter(([invariant, breach]) => breach.count && !Object.hasOwn(before, invariant));
  const pulse = whenChanged(newly, () =>
    fill(
      alarms,
      newly().map(([invariant, breach]) => turnNote({ invariant, way: "broken", ...breach })),
    ),
  );
  return { node: [form, alarms, outcome.node], pulse };
}
