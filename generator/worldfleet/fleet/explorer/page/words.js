export const figure = (number) => number.toLocaleString("en");
export const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Never 0% or 100% unless it is that exactly. */
export const percent = (share) =>
  `${share % 1 ? Math.min(99, Math.max(1, Math.round(share * 100))) : share * 100}%`;

/** An id that cannot be guessed is known by its start. */
export const episodeName = (id) => (/^[0-9a-f]{32}$/.test(id) ? id.slice(0, 8) : id);

/** Episodes keep their clocks in UTC, and so do the rows. */
export const moment = (seconds) =>
  `${new Date(seconds * 1000).toISOString().slice(0, 19).replace("T", " ")} UTC`;
