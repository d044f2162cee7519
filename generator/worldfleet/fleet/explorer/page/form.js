// A form from a JSON Schema. A control is its `node` and `read`, which gives `undefined` for "not given".

import { fill, h, newId } from "./dom.js";
import { parse, pretty, spelled } from "./json.js";
import { button, iconButton } from "./parts.js";
import { holds, typeName, variants } from "./schema.js";

const NUMBER = String.raw`-?(0|[1-9]\d*)(\.\d+)?([eE][+\-]?\d+)?`;

export function jsonControl(value, attributes) {
  const read = () => (node.value.trim() ? parse(node.value) : undefined);
  function oninput() {
    try {
      read();
      node.setCustomValidity("");
    } catch (error) {
      node.setCustomValidity(`This is not JSON: ${error.message}`);
    }
  }
  const node = h(
    "textarea.mono",
    { rows: 2, spellcheck: "false", placeholder: "JSON", oninput, ...attributes },
    pretty(value),
  );
  return { node, read };
}

function choice(options, value, attributes) {
  const option = (one, at) =>
    h("option", { value: at, selected: JSON.stringify(one) === JSON.stringify(value) }, spelled(one) || '""');
  const node = h(
    "select",
    attributes,
    h("option", attributes.required ? "Choose…" : "Not given"),
    options.map(option),
  );
  node.options[0].value = "";
  return { node, read: () => options[node.selectedIndex - 1] };
}

/** Its text is sent as it was typed, so no digit is lost. */
function number(value, attributes) {
  const node = h("input", {
    pattern: NUMBER,
    title: "A number",
    autocomplete: "off",
    value: JSON.stringify(value),
    ...attributes,
  });
  return { node, read: () => (node.value ? JSON.rawJSON(node.value) : undefined) };
}

/** Blank is "not given". This box tells it from an empty text or list. */
function emptyBox(checked, onchange) {
  const box = h("input", { type: "checkbox", checked, onchange });
  return [box, h("label.blank", box, "Send it empty")];
}

function text(value, attributes) {
  function onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    area.form.requestSubmit();
  }
  const area = h(
    "textarea",
    { rows: 1, placeholder: " ", spellcheck: "false", onkeydown, ...attributes, disabled: value === "" },
    value,
  );
  const [box, label] = emptyBox(value === "", () => (area.disabled = box.checked));
  return { node: [area, label], read: () => (box.checked ? "" : area.value || undefined) };
}

function list(shape, value, { required, id }, name) {
  const [items, rows] = [new Set(), h("div.items")];
  function add(held) {
    const item = control(shape.items, held, { required: true, "aria-label": `An item of ${name}` }, name);
    function onclick() {
      items.delete(item);
      row.remove();
      adder.focus();
    }
    const row = h(
      "div.item",
      h("div.control", item.node),
      iconButton("close", `Remove this item of ${name}`, { onclick }),
    );
    items.add(item);
    rows.append(row);
    return row;
  }
  const adder = button("Add an item", {
    id,
    symbol: "plus",
    "aria-label": `Add an item to ${name}`,
    onclick: () => enter(add()),
  });
  const [box, label] = emptyBox(value?.length === 0);
  value?.forEach(add);
  const read = () =>
    items.size || required || box.checked ? [...items].map((item) => item.read()) : undefined;
  return { node: [rows, adder, !required && label], read };
}

/** One that is optional has no fields until it is added, so that its required ones hold nobody up. */
function group(shape, value, { required, id }, name) {
  const node = h("div");
  let inner;
  function show(given) {
    inner = given ? fields(shape, value) : null;
    const label = given ? `Leave out ${name}` : `Add ${name}`;
    const toggle = button(label, {
      id,
      symbol: given ? "minus" : "plus",
      "aria-label": label,
      "data-key": id,
      onclick: () => show(!given),
    });
    fill(
      node,
      !required && toggle,
      inner && h("div.nested", { role: "group", "aria-label": name }, inner.node),
    );
  }
  show(required || value !== undefined);
  return { node, read: () => inner?.read() };
}

function union(shapes, value, attributes, name) {
  const holder = h("div.control");
  let inner;
  function show(shape, held) {
    inner = single(shape, held, attributes, name);
    fill(holder, inner.node);
  }
  const first = shapes.find((shape) => holds(shape, value)) ?? shapes[0];
  const label = (shape) =>
    [
      typeName(shape),
      Object.keys(shape.properties ?? {})
        .slice(0, 3)
        .join(", "),
    ]
      .filter(Boolean)
      .join(": ");
  const onchange = ({ target }) => show(shapes[target.selectedIndex]);
  const picker = h(
    "select",
    { "aria-label": `The type of ${name}`, onchange },
    shapes.map((shape) => h("option", { selected: shape === first }, label(shape))),
  );
  show(first, value);
  return { node: h("div.union", picker, holder), read: () => inner.read() };
}

function single(shape, value, attributes, name) {
  if (value !== undefined && !holds(shape, value)) return jsonControl(value, attributes);
  if (shape.enum) return choice(shape.enum, value, attributes);
  if (shape.type === "boolean") return choice([true, false], value, attributes);
  if (shape.type === "integer" || shape.type === "number") return number(value, attributes);
  if (shape.type === "string") return text(value, attributes);
  if (shape.type === "array") return list(shape, value, attributes, name);
  if (shape.type === "null") return { node: h("code", "null"), read: () => null };
  return Object.keys(shape.properties ?? {}).length
    ? group(shape, value, attributes, name)
    : jsonControl(value, attributes);
}

/** The fleet takes null for "not given", so only a required field offers it. */
function shapesOf(schema, required) {
  const shapes = variants(schema);
  const offered = shapes.filter((shape) => required || shape.type !== "null");
  return offered.length ? offered : [shapes[0] ?? {}];
}

function control(schema, value, attributes, name) {
  const shapes = shapesOf(schema, attributes.required);
  return shapes.length > 1
    ? union(shapes, value, attributes, name)
    : single(shapes[0], value, attributes, name);
}

const enter = (node) => node.querySelector("input, textarea, select, button").focus();

function field(name, schema, value, required) {
  const [id, about] = [newId(), newId()];
  const { node, read } = control(schema, value, { id, required, "aria-describedby": about }, name);
  const types = [...new Set(shapesOf(schema, required).map(typeName))].join(" or ");
  const fallback = schema?.default != null && ` Default: ${JSON.stringify(schema.default)}.`;
  const title = h(
    "div.field-title",
    h("label", { for: id }, name),
    h("span.quiet", types),
    required && h("span.required", "required"),
  );
  return {
    read,
    node: h(
      "div.field",
      title,
      h("div.control", node),
      h("small", { id: about }, String(schema?.description ?? ""), fallback),
    ),
  };
}

/** The fields of an object, with the required ones first. */
export function fields(shape, value = {}) {
  const needs = (name) => Array.isArray(shape.required) && shape.required.includes(name);
  const made = Object.entries(shape.properties ?? {})
    .sort(([one], [other]) => needs(other) - needs(one))
    .map(([name, schema]) => [
      name,
      field(name, schema, Object.hasOwn(value, name) ? value[name] : undefined, needs(name)),
    ]);
  const read = () =>
    Object.fromEntries(
      made.map(([name, one]) => [name, one.read()]).filter(([, held]) => held !== undefined),
    );
  return { node: made.map(([, one]) => one.node), read };
}
