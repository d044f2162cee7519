// Asks the fleet what is new. Other processes write to the same episodes, so the fleet itself can only look.

import { get } from "./api.js";
import { here } from "./routes.js";

const PAUSE = { visible: 400, hidden: 3000, failed: 1500 };

/** `pulse` is the latest word on `episode`, and `world` what the fleet serves. */
export const live = { episode: null, pulse: null, world: null };

let timer, report;
let turn = 0;

/** `listener` gets a failure, or nothing once `live` is up to date. */
export function watch(listener) {
  report = listener;
  document.addEventListener("visibilitychange", look);
  look();
}

export async function look() {
  clearTimeout(timer);
  const [mine, episode, started] = [++turn, here().episode, performance.now()];
  let failure;
  try {
    const pulse = await get("pulse", { episode });
    const world = pulse.edition === live.pulse?.edition ? live.world : await get("world");
    if (mine === turn) Object.assign(live, { episode, pulse, world });
  } catch (error) {
    failure = error;
  }
  if (mine !== turn) return;
  // Where looking is slow, it leaves most of the fleet's time to the agent.
  const pause = Math.max(
    PAUSE[failure ? "failed" : document.visibilityState],
    3 * (performance.now() - started),
  );
  if (failure?.status !== 401) timer = setTimeout(look, pause);
  report(failure);
}

/** Gives a function that calls `act` whenever what `read` gives has changed. */
export function whenChanged(read, act) {
  let seen = JSON.stringify(read());
  return () => {
    const before = seen;
    seen = JSON.stringify(read());
    if (seen !== before) act();
  };
}

export const breachOf = (invariant) =>
  Object.hasOwn(live.pulse.breaches, invariant) && live.pulse.breaches[invariant];

/** It differs whenever the episode's rows may. */
export const progress = () => [live.pulse.era, live.pulse.steps];
