import { h } from "../dom.js";
import { icon } from "../icons.js";
import { verdicts } from "../parts.js";
import { capital, counted } from "../words.js";

/** A reward, with each check explained. */
export function score({ reward, checks }) {
  const [passed, met] = [reward === 1, checks.filter((check) => check.passed).length];
  const title = h("strong", `${passed ? "Passed" : "Not passed"}: reward ${reward}`);
  return [
    h(
      "div.callout",
      { "data-tone": passed ? "good" : "bad" },
      icon(passed ? "check" : "close"),
      h("div", title, h("p", `${met} of ${counted(checks.length, "check")} met. A reward of 1 needs all.`)),
    ),
    verdicts(
      checks.map(({ name, passed, explanation }) => ({
        name: capital(name),
        passed,
        note: capital(explanation),
      })),
    ),
  ];
}
