// Blocks of code and JSON, coloured, with a button that copies them.

import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { pretty } from "./json.js";
import { iconButton } from "./parts.js";

const LONGEST_COLOURED = 60_000;
const TEXT = String.raw`"(?:[^"\\\n]|\\.)*"`;
const NUMBER = String.raw`(?<![\w.-])-?\d+(?:\.\d+)?(?![\w-])`;
const among = (words) => String.raw`\b(?:${words.replaceAll(" ", "|")})\b`;

const GRAMMARS = {
  json: { name: `${TEXT}(?=:)`, text: TEXT, value: `${NUMBER}|${among("true false null")}` },
  yaml: {
    note: "^ *#.*",
    name: String.raw`\b\w+(?=:(?: |$))`,
    text: String.raw`${TEXT}|\B'[^'\n]*'`,
    value: `${NUMBER}|${among("true false null")}`,
  },
  python: {
    note: String.raw`#.*|"""[^]*?"""`,
    text: String.raw`${TEXT}|'(?:[^'\\\n]|\\.)*'`,
    word: among("def return if elif else for in not and or is while import from try except raise lambda"),
    value: `${NUMBER}|${among("True False None")}`,
  },
  sql: {
    note: "--.*",
    text: "'[^']*'",
    word: among(
      "SELECT FROM WHERE LEFT JOIN ON USING AND OR NOT EXISTS IN IS AS GROUP ORDER BY HAVING UNION WITH",
    ),
    value: NUMBER,
  },
};

function coloured(text, language) {
  const grammar = GRAMMARS[language];
  if (!grammar || text.length > LONGEST_COLOURED) return text;
  const tokens = new RegExp(
    Object.entries(grammar)
      .map(([kind, pattern]) => `(?<${kind}>${pattern})`)
      .join("|"),
    "gm",
  );
  const parts = [];
  let end = 0;
  for (const found of text.matchAll(tokens)) {
    const kind = Object.keys(grammar).find((one) => found.groups[one]);
    parts.push(text.slice(end, found.index), h("span", { "data-token": kind }, found[0]));
    end = found.index + found[0].length;
  }
  return [parts, text.slice(end)];
}

export function code(text, language) {
  const block = h("pre", { tabindex: 0 }, coloured(text, language));
  async function copy() {
    // A page that came over plain HTTP from another machine has no clipboard.
    if (!navigator.clipboard) return getSelection().selectAllChildren(block);
    await navigator.clipboard.writeText(text);
    fill(copier, icon("check"));
    setTimeout(() => fill(copier, icon("copy")), 1500);
  }
  const copier = iconButton("copy", "Copy", { onclick: copy, "data-key": null });
  return h("div.code", block, copier);
}

/** Text as it is, and anything else as JSON. */
export const valueBlock = (value) => (typeof value === "string" ? code(value) : code(pretty(value), "json"));
