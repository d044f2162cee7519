import { fill, h, newId } from "./dom.js";
import { button, iconButton, slot, trouble } from "./parts.js";
import { altered, go, here } from "./routes.js";

const TOAST = 6000;

/** Asks before `act`, whose failure is shown in the dialog so that it can be put right. */
export function ask({ title, content, action, danger, act }) {
  const [id, problem] = [newId(), h("div")];
  const submit = button(action, { type: "submit", kind: danger ? "danger" : "primary" });
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    await act().then(
      () => dialog.close(),
      (failure) => fill(problem, trouble(failure.message)),
    );
    submit.disabled = false;
  }
  const dialog = h(
    "dialog.ask",
    { "aria-labelledby": id, role: danger && "alertdialog", onclose: () => dialog.remove() },
    h(
      "form",
      { onsubmit },
      h("h2", { id }, title),
      content,
      problem,
      h("div.actions", button("Cancel", { onclick: () => dialog.close() }), submit),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** A side panel that is open while the address's query has `key`. `draw` gives its title and its content. */
export function drawer(key, fetching, draw) {
  const [title, body] = [h("h2", { id: newId() }), slot("div.drawer-body")];
  const dismiss = () => go(altered({ [key]: null }));
  const node = h(
    "dialog.drawer",
    {
      "aria-labelledby": title.id,
      onclose: () => node.isConnected && !node.open && key in here().query && dismiss(),
      onclick: ({ target }) => target === node && dismiss(),
    },
    h("header", title, iconButton("close", "Close", { onclick: dismiss })),
    body.node,
  );
  function update() {
    const wanted = here().query[key];
    if (wanted === undefined) return node.close();
    if (!node.open) {
      [title, body.node].forEach((part) => fill(part));
      node.showModal();
    }
    body.load(
      () => fetching(wanted),
      (found) => {
        const [name, ...content] = draw(found, wanted);
        fill(title, name);
        return content;
      },
    );
  }
  return { node, update };
}

export const toasts = h("div.toasts", { role: "status" });

export function toast(content) {
  const note = h("div.toast", content);
  fill(toasts, note);
  setTimeout(() => note.remove(), TOAST);
}

export const complain = (failure) => toast(trouble(failure.message));
