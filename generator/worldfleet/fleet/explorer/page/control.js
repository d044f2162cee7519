// What can be done to episodes, through the public control API.

import { request } from "./api.js";
import { ask, complain, toast } from "./dialogs.js";
import { h } from "./dom.js";
import { live, look } from "./live.js";
import { go, link } from "./routes.js";
import { episodeName } from "./words.js";

const path = (id, action = "") => `/api/episodes/${encodeURIComponent(id)}${action}`;

function askName({ title, about, action, nameless, make }) {
  const name = h("input", { placeholder: "what-if", autocomplete: "off", spellcheck: "false" });
  const hint =
    "With a name it is kept on disk, and stdio clients can use it. Without one it lives in memory.";
  async function act() {
    const wanted = name.value.trim() || null;
    if (live.pulse.episodes.disk.includes(wanted))
      throw new Error(`there is already an episode "${wanted}"\nchoose another name`);
    const { id } = await (await make(wanted)).json();
    go(link("activity", [], {}, id));
    toast(`You are now in ${episodeName(id)}. Clients stay on the episode that they were given.`);
  }
  ask({
    title,
    action,
    act,
    content: [
      h("p", about),
      !nameless && h("label.field", h("span", "Name (optional)"), name, h("small", hint)),
    ],
  });
}

export const create = () =>
  askName({
    title: "New episode",
    about: `A fresh copy of ${live.world.name}, as it was seeded.`,
    action: "Create",
    make: (name) => request("POST", "/api/episodes", { name }),
  });

/** A task's episode forks only in memory, and so is `nameless`. */
export const fork = (id, { after = null, nameless }) =>
  askName({
    title: `Fork ${episodeName(id)}`,
    about: `An independent copy, ${after === null ? "as it is now" : `as it was just after step ${after}`}.`,
    action: "Fork",
    nameless,
    make: (name) => request("POST", path(id, "/fork"), { name, after }),
  });

export const reset = (id, done = look) =>
  ask({
    title: `Reset ${episodeName(id)}?`,
    content: h(
      "p",
      "Its calls are forgotten, and its rows go back to how they began. This cannot be undone: fork it first to keep a copy.",
    ),
    action: "Reset",
    danger: true,
    async act() {
      await request("POST", path(id, "/reset"));
      toast(`${episodeName(id)} was reset.`);
      done();
    },
  });

export const remove = (id) =>
  ask({
    title: `Delete ${episodeName(id)}?`,
    content: h(
      "p",
      "Its calls and rows are lost, and clients that use it will no longer find it. This cannot be undone.",
    ),
    action: "Delete",
    danger: true,
    async act() {
      await request("DELETE", path(id));
      if (id === live.episode) go(link("episodes", [], {}, "main"));
      look();
    },
  });

/** A plain link could not send the token. */
export async function download(id) {
  try {
    const href = URL.createObjectURL(await (await request("GET", path(id, "/export"))).blob());
    h("a", { href, download: `${live.world.name}-${episodeName(id)}.sqlite` }).click();
    URL.revokeObjectURL(href);
  } catch (failure) {
    complain(failure);
  }
}
