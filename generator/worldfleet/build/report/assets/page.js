"use strict";

const [controls, search, filter, order, count, list] = ["controls", "search", "filter", "order", "count", "services"]
  .map((id) => document.getElementById(id));
const tagsOf = (element) => element.dataset.tags.split(" ");
// Without the labels, which every tool has.
const textOf = (tool) => [...tool.querySelectorAll(".name, .badge, .why, dd:not(.size)")]
  .map((part) => part.textContent).join(" ");
// Opening more than this at once makes typing lag.
const MOST_OPENED = 300;

const services = [...list.children].map((element, rank) => {
  const deferred = element.querySelector("template")?.content;
  if (deferred) element.addEventListener("toggle", () => element.append(deferred), { once: true });
  const keys = { name: rank, clean: Number(element.dataset.clean), size: -element.dataset.size };
  return { element, keys, rows: [...(deferred ?? element).querySelectorAll(".tool")], tools: null };
});
const total = services.reduce((sum, service) => sum + service.rows.length, 0);

function toolsOf(service) {
  service.tools ??= service.rows.map((element) => ({
    element,
    tags: [...tagsOf(element), ...tagsOf(service.element)],
    text: `${service.element.dataset.name} ${textOf(element)}`.toLowerCase(),
  }));
  return service.tools;
}

function narrow() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const narrowed = words.length > 0 || filter.value !== "";
  let shown = 0;
  for (const service of services) {
    const before = shown;
    for (const { element, tags, text } of toolsOf(service)) {
      const fits = (!filter.value || tags.includes(filter.value)) && words.every((word) => text.includes(word));
      element.hidden = !fits;
      shown += fits;
    }
    service.element.hidden = narrowed && shown === before;
  }
  for (const { element } of services) {
    element.open = services.length === 1 || (narrowed && !element.hidden && shown <= MOST_OPENED);
  }
  showCount(shown);
}

function showCount(shown) {
  count.value = `${shown.toLocaleString("en")} of ${total.toLocaleString("en")} tools`;
}

function sort() {
  services.sort((a, b) => a.keys[order.value] - b.keys[order.value] || a.keys.name - b.keys.name);
  list.append(...services.map((service) => service.element));
}

search.addEventListener("input", narrow);
filter.addEventListener("change", narrow);
order.addEventListener("change", sort);
controls.hidden = false;
showCount(total);
