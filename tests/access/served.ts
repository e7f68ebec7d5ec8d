import { createHash } from "node:crypto";

const { routes } = await import(new URL("../../build/server/index.js", import.meta.url).href);

const pathsOf = (route) => (route ? [...pathsOf(routes[route.parentId]), route.path] : []);

/** What the built portal serves, such as `POST /sign-in`, with the id of the route that answers. */
export const SERVED = new Map(
  Object.values(routes)
    .filter(({ path, index }) => path || index)
    .flatMap((route) => {
      const { loader, action, default: page } = route.module;
      const methods = [...(loader || page ? ["GET"] : []), ...(action ? ["POST"] : [])];
      return methods.map((method) => [`${method} /${pathsOf(route).filter(Boolean).join("/")}`, route.id]);
    }),
);

const SELF_CHANGING = ["jobs", "sign_ins", "portal_state", "packages", "stored_objects", "loose_objects"];
const queries = new WeakMap();

/** Made once for each database, since preparing them takes longer than running them. */
function prepare(sqlite) {
  const tables = sqlite.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const rows = tables
    .filter((name) => !SELF_CHANGING.includes(name))
    .map((name) => `SELECT * FROM "${name}"`);
  return [...rows, "SELECT id FROM jobs ORDER BY id"].map((query) => sqlite.prepare(query).raw());
}

/** All that is stored, but for what the server changes by itself. */
export function fingerprint({ db: { $client: sqlite } }) {
  if (!queries.has(sqlite)) queries.set(sqlite, prepare(sqlite));
  const rows = JSON.stringify(queries.get(sqlite).map((query) => query.all()));
  return createHash("sha256").update(rows).digest("hex");
}
