"use strict";

const [controls, search, filter, order, count, list] = ["controls", "search", "filter", "order", "count", "services"]
  .map((id) => document.getElementById(id));
const tagsOf = (element) => element.dataset.tags.split(" ");
// Opening more than this at once makes typing lag.
const MOST_OPENED = 300;

const services = [...list.children].map((element, rank) => ({
  element,
  keys: { name: rank, clean: Number(element.dataset.clean), size: -element.dataset.size },
  tools: [...element.querySelectorAll(".tool")].map((tool) => ({
    element: tool,
    tags: [...tagsOf(tool), ...tagsOf(element)],
    text: `${element.dataset.name} ${tool.textContent}`.toLowerCase(),
  })),
}));
const total = services.reduce((sum, service) => sum + service.tools.length, 0);

function narrow() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const narrowed = words.length > 0 || filter.value !== "";
  let shown = 0;
  for (const service of services) {
    const before = shown;
    for (const { element, tags, text } of service.tools) {
      const fits = (!filter.value || tags.includes(filter.value)) && words.every((word) => text.includes(word));
      element.hidden = !fits;
      shown += fits;
    }
    service.element.hidden = narrowed && shown === before;
  }
  for (const { element } of services) {
    element.open = services.length === 1 || (narrowed && shown <= MOST_OPENED);
  }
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
narrow();
