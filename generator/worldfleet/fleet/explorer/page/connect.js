// Configuration that puts a client in the present episode.

import { get } from "./api.js";
import { code } from "./code.js";
import { fill, h } from "./dom.js";
import { live } from "./live.js";
import { choices } from "./parts.js";

const WAYS = { stdio: "stdio", http: "HTTP" };

export const connections = () => get("connections", { episode: live.episode, origin: location.origin });

export function connectPanel({ url, token, clients }) {
  const usable = clients.filter((one) => Object.keys(one.ways).length);
  const settings = h("div.stack");
  function show(client, wanted) {
    const way = wanted in client.ways ? wanted : Object.keys(client.ways)[0];
    const { text, command } = client.ways[way];
    const onchange = ({ target }) => show(usable[target.selectedIndex], way);
    fill(
      settings,
      h(
        "div.toolbar",
        h(
          "select",
          { "aria-label": "Client", "data-key": "client", onchange },
          usable.map((one) => h("option", { selected: one === client }, one.title)),
        ),
        choices(
          "Transport",
          Object.keys(client.ways).map((one) => [one, WAYS[one]]),
          way,
          (chosen) => show(client, chosen),
        ),
      ),
      h("p.quiet", `Run this, and restart ${client.title}:`),
      code(command),
      h("p.quiet", "Or add this to ", h("code", client.file), ":"),
      code(text, text.startsWith("{") && "json"),
    );
  }
  show(usable[0], "stdio");
  return h(
    "div.connect",
    h(
      "div.stack",
      h("p.quiet", "Any client that speaks Streamable HTTP gets every tool at:"),
      code(url),
      token && [
        h("p.quiet", "This fleet is open to the network, so each request over HTTP needs the header:"),
        code(`Authorization: Bearer ${token}`),
      ],
    ),
    settings,
  );
}
