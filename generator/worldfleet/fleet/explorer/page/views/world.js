import { code } from "../code.js";
import { connections, connectPanel } from "../connect.js";
import { drawer } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { breachOf, live, whenChanged } from "../live.js";
import { servicesMap, tablesMap } from "../map.js";
import { badge, button, empty, heading, section, serviceTag, several } from "../parts.js";
import { altered, go, here, link } from "../routes.js";
import { breachRows } from "../rows.js";
import { capital, counted, episodeName } from "../words.js";

const KINDS = {
  invariant: "What must hold across services. Keeping to them is the agent's job.",
  reaction: "What happens by itself, within the call that causes it.",
  link: "Columns of different services that mean the same thing.",
};

const serviceOf = (path) => path.split(".")[0];

/** `pairs` are the services that a rule ties together. */
function rulesOf({ invariants, reactions, links }) {
  return [
    ...invariants.map(({ name, policy, sql, services, blocking }) => ({
      kind: "invariant",
      name,
      about: policy,
      blocking,
      breach: breachOf(name),
      pairs: services.flatMap((one, at) => services.slice(at).map((other) => [one, other])),
      detail: () => code(sql.trim(), "sql"),
    })),
    ...reactions.map(({ name, description, table, after, when, targets }) => ({
      kind: "reaction",
      name,
      about: description,
      pairs: [table, ...targets].map((target) => [serviceOf(table), serviceOf(target)]),
      detail: () => [
        h("p", `After ${after.join(" or ")} on ${table}, it uses ${targets.join(", ") || "nothing"}.`),
        when && code(when.trim(), "sql"),
      ],
    })),
    ...links.map(({ column, same_as: source, also }) => ({
      kind: "link",
      name: `${column} = ${source}`,
      pairs: [[serviceOf(column), serviceOf(source)]],
      detail: () =>
        h(
          "p",
          `Seeded rows take their ${[column.split(".")[2], ...Object.keys(also)].join(" and ")} from ${source.split(".", 2).join(".")}.`,
        ),
    })),
  ];
}

function ruleRow(rule, stress) {
  const { kind, name, about, breach, blocking } = rule;
  const [on, off] = [() => stress(name), () => stress(null)];
  const symbol = kind === "invariant" ? (breach ? "broken" : "holds") : kind;
  return h(
    "details.rule",
    {
      "data-state": symbol,
      open: Boolean(breach),
      onmouseenter: on,
      onmouseleave: off,
      onfocusin: on,
      onfocusout: off,
    },
    h(
      "summary",
      { "data-key": name },
      icon(symbol),
      h(
        "div",
        h("strong", name),
        breach && badge("bad", breach.problem ? "cannot run" : "broken"),
        blocking && badge(null, "blocking"),
        about && h("p", about),
      ),
      h("span.tags", [...new Set(rule.pairs.flat())].map(serviceTag)),
    ),
    h("div.stack", breach && (breach.problem ? h("p", breach.problem) : breachRows(breach)), rule.detail()),
  );
}

const legend = () =>
  h(
    "ul.legend",
    [
      ["link", "Links"],
      ["reaction", "Reactions"],
      ["invariant", "Invariants"],
      ["broken", "Broken"],
    ].map(([kind, text]) => h("li", { "data-kind": kind }, text)),
  );

export function world() {
  const { name, description, company, services, policies } = live.world;
  const [caption, picture, lists] = [h("header"), h("div.picture"), h("div")];
  const clients = drawer("connect", connections, (found) => [
    `Connect a client to ${episodeName(live.episode)}`,
    connectPanel(found),
  ]);
  const tools = services.reduce((sum, service) => sum + service.tools, 0);
  const sizes = `${counted(services.length, "service")} and ${counted(tools, "tool")}.`;
  const reach = button("Connect a client", {
    kind: "primary",
    symbol: "link",
    onclick: () => go(altered({ connect: 1 })),
  });
  const node = h(
    "div.page",
    heading(name, [company && `${company}. `, description || sizes], reach),
    h("figure.card.atlas", caption, picture),
    lists,
    clients.node,
  );
  const chosen = () => services.find((one) => !several() || one.name === here().parts[0]);
  let map;

  function drawMap() {
    const [service, room] = [chosen(), picture.clientWidth];
    if (!service) map = servicesMap(services, rulesOf(live.world), room);
    else if (service.tables.length) map = tablesMap(service, room);
    else
      map = {
        node: empty("data", "This service has no tables", h("p", "Its tools answer from their own code.")),
      };
    fill(picture, map.node);
  }

  function draw() {
    const service = chosen();
    const back = several() && button("All services", { href: link("world"), symbol: "left", kind: "quiet" });
    const own = service && [
      h("h2", back, serviceTag(service.name), h("span.quiet", counted(service.tables.length, "table"))),
      button(counted(service.tools, "tool"), {
        href: link("tools", [], { search: several() ? service.name : null }),
        symbol: "tools",
      }),
    ];
    fill(caption, own || [h("h2", counted(services.length, "service")), legend()]);
    drawMap();
    const rules = rulesOf(live.world).filter((rule) => !service || rule.pairs.flat().includes(service.name));
    rules.sort((one, other) => Boolean(other.breach) - Boolean(one.breach));
    const groups = [...Map.groupBy(rules, (rule) => rule.kind)].map(([kind, some]) =>
      section(
        [`${capital(kind)}s`, badge(null, some.length)],
        h("p.quiet", KINDS[kind]),
        h(
          "div.card",
          some.map((rule) => ruleRow(rule, (one) => map.stress?.(one))),
        ),
      ),
    );
    const none = h(
      "p",
      "They tie services together. Make a world that has some with ",
      h("code", "worldfleet compose"),
      ", or see ",
      h("code", "worldfleet up saas"),
      ".",
    );
    const pages = policies.map((one) => h("div.rule", h("strong", one.name), h("p", one.policy)));
    fill(
      lists,
      groups.length
        ? groups
        : section("Rules", h("div.card", empty("holds", "No invariants, reactions or links here", none))),
      !service &&
        pages.length > 0 &&
        section(
          "Other policies",
          h("p.quiet", "Pages of the handbook that no query checks."),
          h("div.card", pages),
        ),
    );
  }

  const resized = whenChanged(
    () => picture.clientWidth,
    () => requestAnimationFrame(drawMap),
  );
  new ResizeObserver(() => picture.isConnected && resized()).observe(picture);
  const redraw = whenChanged(() => [here().parts, live.pulse.breaches], draw);
  function route() {
    if (!map) draw();
    clients.update();
  }
  return { node, route, pulse: redraw };
}
