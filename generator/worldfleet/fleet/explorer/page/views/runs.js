import { get } from "../api.js";
import { code } from "../code.js";
import { fill, h } from "../dom.js";
import { badge, button, empty, heading, pager, section, slot, table, tabs } from "../parts.js";
import { here, link } from "../routes.js";
import { capital, counted, figure, percent } from "../words.js";
import { outcomeBadge, trajectory } from "./trajectory.js";

const GROUPS = { by_world: "World", by_kind: "Kind", by_difficulty: "Difficulty" };

const agentOf = ({ agent, model }) => model ?? `the ${agent} agent`;
const about = (run) =>
  `${capital(agentOf(run))} on ${counted(run.tasks, "task")}${run.started && `, ${run.started.slice(0, 16).replace("T", " ")} UTC`}`;

function meter(group) {
  const [estimate] = group.pass_at_k;
  return estimate
    ? h(
        "span.meter",
        h("progress", { value: estimate.value, "aria-label": "pass@1" }),
        percent(estimate.value),
      )
    : h("span.quiet", "No score");
}

function listing(all) {
  const row = (run) =>
    h(
      "li",
      h(
        "div",
        run.problem
          ? h("strong", run.name)
          : h("a", { href: link("runs", [run.name]) }, h("strong", run.name)),
        h("p", run.problem ?? about(run)),
      ),
      run.summary
        ? meter(run.summary.overall)
        : badge(run.problem ? "bad" : "warn", run.problem ? "unreadable" : "unfinished"),
    );
  const none = empty(
    "runs",
    "No runs yet",
    h("p", "Evaluate an agent on a file of tasks, and its run appears here."),
    code("worldfleet eval tasks.jsonl --agent reference"),
  );
  return all.length ? h("ul.card.rows", all.map(row)) : h("div.card", none);
}

function tiles({ summary, counts, tasks, samples }) {
  const tile = (label, number, note) =>
    h("div.card.tile", h("dt", label), h("dd", number), note && h("dd.quiet", note));
  const estimate = (label, one) =>
    one && tile(`${label}${one.k}`, percent(one.value), `95% CI: ${percent(one.low)}–${percent(one.high)}`);
  const pending = tasks * samples - counts.passed - counts.failed - counts.error;
  const { overall, usage } = summary ?? {};
  return h(
    "dl.tiles",
    overall && estimate("pass@", overall.pass_at_k[0]),
    overall?.pass_at_k.length > 1 && [
      estimate("pass@", overall.pass_at_k.at(-1)),
      estimate("pass^", overall.pass_hat_k.at(-1)),
    ],
    tile("Passed", figure(counts.passed)),
    tile("Failed", figure(counts.failed)),
    tile("Errors", figure(counts.error), "Never scored"),
    pending > 0 && tile("Pending", figure(pending)),
    usage?.input > 0 && tile("Tokens", figure(usage.input + usage.output)),
  );
}

function breakdowns(summary) {
  const line = ([name, group]) =>
    h("tr", h("th", { scope: "row" }, name), h("td", figure(group.tasks)), h("td", meter(group)));
  const varied = Object.entries(GROUPS).filter(([key]) => Object.keys(summary[key]).length > 1);
  return h(
    "div.breakdowns",
    varied.map(([key, label]) =>
      table(`By ${label}`, [label, "Tasks", "pass@1"], Object.entries(summary[key]).map(line)),
    ),
  );
}

function report(run) {
  const { outcome, offset } = here().query;
  const row = (one) =>
    h(
      "li",
      h(
        "div",
        h("a.instruction", { href: link("runs", [run.name, one.line]) }, one.instruction ?? one.task),
        h(
          "p",
          [
            one.task,
            run.samples > 1 && `sample ${one.sample + 1}`,
            one.kind,
            one.difficulty,
            counted(one.calls, "call"),
          ]
            .filter(Boolean)
            .join(" · "),
        ),
      ),
      outcomeBadge(one.outcome),
    );
  const filters = tabs(
    "Outcome",
    "outcome",
    [
      ["", "All"],
      ["passed", "Passed"],
      ["failed", "Failed"],
      ["error", "Errors"],
    ],
    outcome,
    { offset: null },
  );
  const { items } = run.attempts;
  return [
    heading(run.name, about(run)),
    tiles(run),
    run.summary && breakdowns(run.summary),
    section(
      "Attempts",
      filters,
      items.length
        ? [h("ul.card.rows", items.map(row)), pager(run.attempts, Number(offset ?? 0))]
        : h("div.card", empty("search", "No such attempts")),
    ),
  ];
}

export function runs() {
  const [crumbs, { node, load }] = [h("div.crumbs"), slot()];
  let shown, stepper;
  function route() {
    const { parts, query } = here();
    const [name, line] = parts;
    const same = shown === parts.join("/");
    shown = parts.join("/");
    if (same && stepper) return stepper.route();
    if (!same) fill(node);
    stepper = null;
    fill(
      crumbs,
      name &&
        button(line ? name : "All runs", {
          href: link("runs", line ? [name] : []),
          symbol: "left",
          kind: "quiet",
          "data-key": "up",
        }),
    );
    if (line)
      load(
        () => get("trajectory", { name, line }),
        (found) => (stepper = trajectory(found)).node,
      );
    else if (name) load(() => get("run", { name, outcome: query.outcome, offset: query.offset }), report);
    else
      load(
        () => get("evaluations"),
        (all) => [
          heading(
            "Runs",
            "Evaluations in this workspace.",
            button("Refresh", { symbol: "reset", onclick: route }),
          ),
          listing(all),
        ],
      );
  }
  return { node: h("div.page", crumbs, node), route };
}
