import { parse } from "./json.js";

const TOKEN = "worldfleet.token";

export const token = () => localStorage.getItem(TOKEN);
export const keepToken = (value) => localStorage.setItem(TOKEN, encodeURIComponent(value));

/** `status` is 0 where the fleet did not answer. */
class Failure extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export async function request(method, path, body) {
  if (!token()) throw new Failure(401, "there is no token");
  let response;
  try {
    response = await fetch(path, {
      method,
      body: JSON.stringify(body),
      headers: { Authorization: `Bearer ${token()}` },
    });
  } catch {
    throw new Failure(0, "the fleet does not answer\nstart it again with worldfleet up");
  }
  if (response.ok) return response;
  const explained = await response.json().catch(() => null);
  throw new Failure(
    response.status,
    explained?.error?.message ?? `the fleet failed (${response.status})\nits terminal says why`,
  );
}

const read = async (response) => parse(await (await response).text());

export function get(route, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  return read(request("GET", `/api/explorer/${route}?${new URLSearchParams(given)}`));
}

export const post = (route, body) => read(request("POST", `/api/explorer/${route}`, body));
