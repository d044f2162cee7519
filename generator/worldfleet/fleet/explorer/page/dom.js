// The only place where elements are made. A string always becomes a text node, so nothing is ever parsed as markup.

const SVG = "http://www.w3.org/2000/svg";

/** `h("a.button", {href, onclick}, ...children)`. The attributes may be left out. */
export const h = (selector, ...rest) => build((tag) => document.createElement(tag), selector, rest);
export const svg = (selector, ...rest) => build((tag) => document.createElementNS(SVG, tag), selector, rest);

function build(create, selector, children) {
  const [tag, ...classes] = selector.split(".");
  const node = create(tag);
  if (classes.length) node.classList.add(...classes);
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) {
      if (typeof value === "function") node.addEventListener(name.slice(2), value);
      else if (name.startsWith("aria-") ? value != null : shown(value)) node.setAttribute(name, value);
    }
  }
  node.append(...nodes(children));
  return node;
}

const shown = (value) => value != null && value !== false && value !== "";
const nodes = (children) => children.flat(Infinity).filter(shown);

/** Replace an element's children. The keyboard's focus stays on the control that has the same `data-key`. */
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...nodes(children));
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return parent;
}

let ids = 0;
export const newId = () => `id-${++ids}`;
