// One tool: a form that calls it, its code, its tests and what the gate found.

import { code, valueBlock } from "../code.js";
import { fill, h } from "../dom.js";
import { badge, empty, facts, heading, section, serviceTag, several, tabs, verdicts } from "../parts.js";
import { here, link } from "../routes.js";
import { caller } from "./caller.js";

const KINDS = {
  stateful: "Stateful: it works on the service's stored rows.",
  computed: "Computed: its answer follows from its arguments.",
  lookup: "Look-up: it selects from invented rows.",
};
const ORIGINS = {
  blueprint: [
    "Tests from the blueprint",
    "They come from the same guess as the code, so they show only that the two agree.",
  ],
  independent: ["Independent tests", "They were written apart from the code."],
  recording: ["Tests from a recording", "They repeat what the real server answered."],
};

const passes = (cases) => cases.filter((one) => one.failure === null).length;
const share = (count, total) => badge(count === total ? "good" : "warn", `${count} of ${total}`);
const file = ({ path, text }, language) => section(h("code", path), code(text.trim(), language));
const fileless = () =>
  empty(
    "tools",
    "This tool is part of worldfleet",
    h("p", "It serves the world's policies, and has no files in the workspace."),
  );

function tests(tool) {
  const cases = tool.verdict.cases.map(({ name, origin, failure }) => ({
    name,
    tag: origin,
    passed: failure === null,
    note: failure,
  }));
  return [verdicts(cases), file(tool.tests, "yaml")];
}

function quality({ service, verdict, repairs, built_in: builtIn }) {
  const { kind, cases, reads, writes, destructive, agreement } = verdict;
  const tables = (names) =>
    names.length
      ? h(
          "span.tags",
          names.map((name) => h("a", { href: link("data", [service, name]) }, name)),
        )
      : "Nothing";
  const byOrigin = [...Map.groupBy(cases, (one) => one.origin)].map(([origin, some]) => [
    ORIGINS[origin][0],
    [share(passes(some), some.length), h("p.quiet", ORIGINS[origin][1])],
  ]);
  const unrecorded = [
    "Not measured. ",
    h("code", "worldfleet record"),
    " compares a twin with its real server.",
  ];
  return [
    h(
      "div.card",
      facts([
        ["Kind", KINDS[kind]],
        ...byOrigin,
        ["Agrees with the real server", agreement ? share(agreement.agreed, agreement.calls) : unrecorded],
        ["Reads", tables(reads)],
        ["Writes", [tables(writes), destructive && h("p.quiet", "It was seen to delete or overwrite.")]],
        repairs.length > 0 && ["Repairs to its schema", repairs.map((repair) => h("p", repair))],
      ]),
    ),
    !builtIn &&
      section(
        "The full report, with mutation and the use of each parameter",
        code(`worldfleet report ${service}`),
      ),
  ];
}

export function toolPage(tool, given) {
  const { service, name, description, effect, verdict } = tool;
  const call = caller(tool, given);
  const panels = new Map([
    ["", () => call.node],
    ["schema", () => valueBlock(tool.schema)],
    ["code", () => (tool.code ? file(tool.code, "python") : fileless())],
    ["tests", () => (tool.code ? tests(tool) : fileless())],
    ["quality", () => (tool.code ? quality(tool) : fileless())],
  ]);
  const tally = verdict.cases.length > 0 && ` ${passes(verdict.cases)}/${verdict.cases.length}`;
  const labels = [
    ["", "Call"],
    ["schema", "Schema"],
    ["code", "Code"],
    ["tests", ["Tests", tally]],
    ["quality", "Quality"],
  ];
  const [bar, panel] = [h("div.toolbar"), h("div.stack")];
  let shown;
  function route() {
    const tab = panels.has(here().query.tab) ? here().query.tab : "";
    fill(bar, tabs("About the tool", "tab", labels, tab));
    if (tab !== shown) fill(panel, panels.get((shown = tab))());
  }
  route();
  const title = [
    several() && serviceTag(service),
    h("code", name),
    badge(effect === "writes" && "accent", effect),
  ];
  return { node: h("div.tool-page", heading(title, description), bar, panel), route, pulse: call.pulse };
}
