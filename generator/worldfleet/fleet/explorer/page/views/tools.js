import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { live } from "../live.js";
import { empty, heading, searchBox, slot } from "../parts.js";
import { here, link } from "../routes.js";
import { byService, deferred, reveal, split } from "./split.js";
import { toolPage } from "./tool.js";

const dropped = ({ name, description, reason }) => [
  heading(name, description),
  h("div.callout", { "data-tone": "warn" }, h("div", h("strong", "This tool is not served"), h("p", reason))),
];

/** Those that have every word in their names come first. */
function matching(all, search = "") {
  const words = search.toLowerCase().split(/\s+/);
  const has = (text) => words.every((word) => text.toLowerCase().includes(word));
  const named = (tool) => has(`${tool.service} ${tool.name}`);
  const found = all.filter((tool) => has(`${tool.service} ${tool.name} ${tool.description}`));
  return found.sort((one, other) => named(other) - named(one));
}

function browser(all) {
  const [list, detail] = [h("nav", { "aria-label": "Tools" }), slot()];
  const node = split("tools", "All tools", [searchBox("Search tools"), list], detail.node);
  let shown, page;

  function route() {
    const { parts, query } = here();
    const [service, name] = parts;
    const found = matching(all, query.search);
    const chosen = name ? all.find((tool) => tool.service === service && tool.name === name) : found[0];
    const entry = (tool) => [
      link("tools", [tool.service, tool.name], { search: query.search }),
      h("code", tool.name),
      h("small", { "data-effect": tool.effect }, tool.effect),
    ];
    node.classList.toggle("chosen", Boolean(name));
    fill(list, found.length ? byService(found, chosen, entry) : h("p.quiet", "No tool matches."));
    const wanted = JSON.stringify([chosen?.service, chosen?.name, query.with]);
    if (wanted === shown) return page?.route();
    [shown, page] = [wanted, null];
    reveal(node);
    if (!chosen || chosen.effect === "dropped") {
      return detail.load(
        async () => chosen,
        (tool) =>
          tool ? dropped(tool) : empty("search", "No such tool", h("p", "Choose one from the list.")),
      );
    }
    const which = { episode: live.episode, service: chosen.service, name: chosen.name };
    detail.load(
      () => get("tool", which),
      (tool) => (page = toolPage(tool, query.with)).node,
    );
  }
  return { node, route, pulse: () => page?.pulse() };
}

export const tools = () => deferred(() => get("toolbox", { episode: live.episode }), browser);
