// The small pieces that views share.

import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { live } from "./live.js";
import { altered, here, redirect } from "./routes.js";
import { capital, figure } from "./words.js";

const HUES = 8;
const TYPING = 200;

export const hue = (service) => live.world.services.findIndex((one) => one.name === service) % HUES;
export const serviceTag = (service) => h("span.service", { "data-hue": hue(service) }, service);

/** In a world of one service, naming it everywhere would only be noise. */
export const several = () => live.world.services.length > 1;

/** `tone` is good, bad, warn or accent; or nothing, for grey. */
export const badge = (tone, ...content) => h("span.badge", { "data-tone": tone }, content);

export function button(label, { symbol, kind, ...attributes } = {}) {
  const tag = attributes.href ? "a" : "button";
  const plain = {
    type: tag === "button" && "button",
    "data-kind": kind,
    "data-key": label || attributes["aria-label"],
  };
  return h(`${tag}.button`, { ...plain, ...attributes }, symbol && icon(symbol), label);
}

export const iconButton = (symbol, label, attributes) =>
  button("", { symbol, kind: "quiet", "aria-label": label, title: label, ...attributes });

export const heading = (title, about, ...actions) =>
  h(
    "header.heading",
    h("div", h("h1", title), about && h("p", about)),
    actions.length > 0 && h("div.actions", actions),
  );

export const section = (title, ...content) => h("section.section", h("h2", title), content);

export const empty = (symbol, title, ...content) => h("div.empty", icon(symbol), h("h2", title), content);

/** The fleet's messages give the cause on one line, and the remedy on the next. */
export function trouble(message, ...actions) {
  const [cause, ...remedy] = message.split("\n");
  const said = h(
    "div",
    h("strong", capital(cause)),
    remedy.map((line) => h("p", capital(line.trim()))),
  );
  return h("div.callout", { "data-tone": "bad", role: "alert" }, icon("warning"), said, actions);
}

export const facts = (pairs) =>
  h(
    "dl.facts",
    pairs.filter(Boolean).map(([name, value]) => [h("dt", name), h("dd", value)]),
  );

export const table = (label, headings, rows) =>
  h(
    "div.table",
    { role: "region", "aria-label": label, tabindex: 0, "data-key": label },
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          headings.map((one) => (one instanceof Node ? one : h("th", one))),
        ),
      ),
      h("tbody", rows),
    ),
  );

/** Tests and a task's checks look alike. */
export const verdicts = (items) =>
  h(
    "ul.card.verdicts",
    items.map(({ passed, name, note, tag }) =>
      h(
        "li",
        { "data-passed": String(passed) },
        h(
          "span",
          { role: "img", "aria-label": passed ? "Passed" : "Failed" },
          icon(passed ? "check" : "close"),
        ),
        h("div", h("strong", name), note && h("p", note)),
        tag && badge(null, tag),
      ),
    ),
  );

/** It keeps its text in the address, as `search`. */
export function searchBox(label) {
  let timer;
  const oninput = ({ target }) => {
    clearTimeout(timer);
    timer = setTimeout(
      () => target.isConnected && redirect(altered({ search: target.value, offset: null })),
      TYPING,
    );
  };
  const input = h("input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    maxlength: 200,
    value: here().query.search,
    oninput,
  });
  return h("label.search", icon("search"), input, h("kbd", { "aria-hidden": true }, "/"));
}

/** Links that set one key of the address's query. `options` are pairs of value and label. */
export const tabs = (label, key, options, current, also = {}) =>
  h(
    "nav.tabs",
    { "aria-label": label },
    options.map(([value, text]) =>
      h(
        "a",
        {
          href: altered({ ...also, [key]: value }),
          "aria-current": value === (current ?? ""),
          "data-key": `${key}=${value}`,
        },
        text,
      ),
    ),
  );

/** Buttons of which one is pressed. */
export const choices = (label, options, current, choose) =>
  h(
    "div.tabs",
    { role: "group", "aria-label": label },
    options.map(([value, text]) =>
      h(
        "button",
        {
          type: "button",
          "aria-pressed": value === current,
          "data-key": value,
          onclick: () => choose(value),
        },
        text,
      ),
    ),
  );

export function pager({ items, total, size, more }, offset) {
  const turn = (symbol, label, to, possible) =>
    iconButton(
      symbol,
      label,
      possible ? { href: altered({ offset: to || null }) } : { "aria-disabled": true },
    );
  const shown = items.length ? `${figure(offset + 1)}–${figure(offset + items.length)}` : "0";
  return h(
    "nav.pager",
    { "aria-label": "Pages" },
    h("span", `${shown} of ${figure(total)}${more ? "+" : ""}`),
    turn("left", "Previous page", Math.max(0, offset - size), offset > 0),
    turn("right", "Next page", offset + size, offset + size < total),
  );
}

/** An element whose content is fetched. What it shows stays until the latest request has ended. */
export function slot(selector = "div") {
  const node = h(selector);
  let turn = 0;
  async function load(fetching, draw, { samePage } = {}) {
    const mine = ++turn;
    if (!node.hasChildNodes())
      fill(node, h("div.skeleton", { role: "status", "aria-label": "Loading" }, h("i"), h("i"), h("i")));
    node.setAttribute("aria-busy", true);
    const content = await fetching().then(
      (found) => () => draw(found),
      // Asking again would not put bad input right.
      ({ status, message }) =>
        () =>
          trouble(
            message,
            (!status || status >= 500) && button("Try again", { onclick: () => load(fetching, draw) }),
          ),
    );
    if (mine !== turn) return;
    node.removeAttribute("aria-busy");
    const { scrollLeft = 0, scrollTop = 0 } = node.querySelector(".table") ?? {};
    fill(node, content());
    node.querySelector(".table")?.scrollTo(scrollLeft, samePage ? scrollTop : 0);
  }
  return { node, load };
}
