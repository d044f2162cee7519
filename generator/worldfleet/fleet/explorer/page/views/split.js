// A list beside what is chosen from it. A narrow window shows one at a time.

import { h } from "../dom.js";
import { button, serviceTag, several, slot } from "../parts.js";
import { link } from "../routes.js";

export function split(view, everything, side, detail) {
  const back = button(everything, { href: link(view), symbol: "left", kind: "back" });
  return h("div.split", h("div.master", { onkeydown }, side), h("div.detail", back, detail));
}

/** A view that is made from what `fetching` gives. It is routed once it is in the document. */
export function deferred(fetching, make) {
  const { node, load } = slot("div.whole");
  let view;
  load(fetching, (found) => {
    view = make(found);
    queueMicrotask(view.route);
    return view.node;
  });
  return { node, route: () => view?.route(), pulse: () => view?.pulse() };
}

/** Brings what has just been chosen into view, on both sides. */
export function reveal(node) {
  node.querySelector(".master [aria-current=true]")?.scrollIntoView({ block: "nearest" });
  node.querySelector(".detail").scrollTo(0, 0);
}

/** The arrow keys move through the list, so that Tab need not. */
function onkeydown(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const stops = [...event.currentTarget.querySelectorAll("input, a")];
  stops[stops.indexOf(event.target) + step]?.focus();
  event.preventDefault();
}

/** `entry` gives an item's address and content. Only the current item is a stop for Tab. */
export function byService(items, current, entry) {
  const stop = items.includes(current) ? current : items[0];
  const anchor = (item) => {
    const [href, ...content] = entry(item);
    const key = `${item.service}/${item.name}`;
    return h(
      "li",
      h(
        "a",
        {
          href,
          title: item.name,
          "aria-current": item === current,
          tabindex: item === stop ? 0 : -1,
          "data-key": key,
        },
        content,
      ),
    );
  };
  return [...Map.groupBy(items, (item) => item.service)].map(([service, some]) => [
    several() && h("h2", serviceTag(service)),
    h("ul", some.map(anchor)),
  ]);
}
