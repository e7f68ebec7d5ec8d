import { prefix, relative, type RouteConfigEntry } from "@react-router/dev/routes";

const { route } = relative("app/routes/log");

export default prefix("operations/:id", [
  route("today", "today.tsx"),
  route("today/queue", "queue.ts"),
  route("log", "log.tsx"),
  route("log/export", "export.ts"),
  route("log/entries/:entryId", "entry.tsx"),
  route("log/structures", "structures.tsx"),
  route("log/import", "import.tsx"),
]) satisfies RouteConfigEntry[];
