// JavaScript would round an integer beyond 2^53, so such a number stays as it was spelled.

export const parse = (text) =>
  JSON.parse(text, (_, value, { source }) =>
    typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER ? JSON.rawJSON(source) : value,
  );

export const pretty = (value) => JSON.stringify(value, null, 2);

/** Text as it is, and anything else as JSON. */
export const spelled = (value) => (typeof value === "string" ? value : JSON.stringify(value));

/** As JSON Schema names it; an integer is a `number`. */
export function typeOf(value) {
  if (value === null) return "null";
  if (JSON.isRawJSON(value)) return "number";
  return Array.isArray(value) ? "array" : typeof value;
}
