import { svg } from "./dom.js";

const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const SHIELD = "M8 1.8l5 1.9v4c0 3-2 5.3-5 6.5-3-1.2-5-3.5-5-6.5v-4z";

const PATHS = {
  world: `${circle(8, 3.5, 1.8)}${circle(3.3, 12, 1.8)}${circle(12.7, 12, 1.8)}M7 5.2l-2.8 5.2M9 5.2l2.8 5.2M5.2 12h5.6`,
  activity: "M1.5 8h3l2-5 3 10 2-5h3",
  tools: "M2 3h12v10H2zM4.8 6.2L6.8 8l-2 1.8M8.6 10h2.6",
  data: "M2 3h12v10H2zM2 6.5h12M2 9.8h12M6 6.5V13",
  episodes: `${circle(4, 3.5, 1.6)}${circle(4, 12.5, 1.6)}${circle(12, 4.5, 1.6)}M4 5.1v5.8M12 6.1c0 3-8 1.5-8 4.5`,
  tasks: "M2.5 2.5h11v11h-11zM5.4 8.2l1.9 1.9 3.4-4",
  runs: "M2 13.5h12M4 11V8M8 11V3M12 11V6",
  holds: `${SHIELD}M5.9 8l1.6 1.6 2.7-3.1`,
  broken: `${SHIELD}M8 5v3.2M8 10.6v.1`,
  reaction: "M9 1.5L3 9h4.5L7 14.5 13 7H8.5z",
  link: "M6.5 9.5l3-3M7.5 4.5l1-1a2.8 2.8 0 0 1 4 4l-1 1M8.5 11.5l-1 1a2.8 2.8 0 0 1-4-4l1-1",
  search: `${circle(7, 7, 4.5)}M10.4 10.4L14 14`,
  check: "M3 8.5l3.2 3.2L13 4.5",
  close: "M4 4l8 8M12 4l-8 8",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  edit: "M2.8 13.2l.7-3L10.7 3l2.3 2.3-7.2 7.2z",
  left: "M10 3.5L5.5 8l4.5 4.5",
  right: "M6 3.5L10.5 8 6 12.5",
  up: "M8 13V3M4.5 6.5L8 3l3.5 3.5",
  down: "M8 3v10M4.5 9.5L8 13l3.5-3.5",
  copy: "M5.5 5.5h8v8h-8zM10.5 5.5v-3h-8v8h3",
  play: "M4.5 2.8v10.4L13 8z",
  reset: "M2.5 3v3.5H6M2.8 6.3A5.5 5.5 0 1 1 2.8 9.8",
  export: "M8 2v8M4.8 7L8 10.2 11.2 7M2.5 11v2.5h11V11",
  delete: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
  warning: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1",
  theme: `${circle(8, 8, 5.8)}M8 2.2v11.6M8 5h4.8M8 8h5.8M8 11h4.8`,
};

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 16 16", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
