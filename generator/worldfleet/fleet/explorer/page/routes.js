// Every view has an address: #/EPISODE/VIEW/PART/PART?QUERY

function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function here() {
  const [path, query = ""] = location.hash.slice(2).split(/\?(.*)/);
  const [episode, view, ...parts] = path.split("/").map(decoded);
  return {
    episode: episode || "main",
    view: view || "world",
    parts,
    query: Object.fromEntries(new URLSearchParams(query)),
  };
}

export function link(view, parts = [], query = {}, episode = here().episode) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  const path = [episode, view, ...parts].map(encodeURIComponent).join("/");
  return `#/${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

/** The present address, with some of its query changed. */
export function altered(changes) {
  const { view, parts, query } = here();
  return link(view, parts, { ...query, ...changes });
}

export const go = (address) => location.assign(address);

/** As `go`, but the back button passes over it. */
export const redirect = (address) => location.replace(address);
