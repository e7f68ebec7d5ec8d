import type { RequestHandler } from "express";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { matchRoutes, type RouteObject, type ServerBuild } from "react-router";

function routeTree(routes: ServerBuild["routes"], parentId?: string): RouteObject[] {
  return Object.values(routes).flatMap((route) =>
    route && route.parentId === parentId ? [{ path: route.path, children: routeTree(routes, route.id) }] : [],
  );
}

/** Logs a route's pattern and never the address, because links in mail and calendar feeds carry secrets. */
export function logRequests(log: Logger, routes: ServerBuild["routes"]): RequestHandler {
  const tree = routeTree(routes);
  // Matching ranks every route again, so each answer is kept for all the addresses that differ only by an id.
  const patterns = new LRUCache<string, string>({
    max: 500,
    memoMethod(path) {
      const matches = matchRoutes(tree, path.replace(/(\/_)?\.data$/, "") || "/");
      return matches ? `/${matches.flatMap((match) => match.route.path || []).join("/")}` : "unknown";
    },
  });
  return (request, response, next) => {
    const { method, ip, path } = request;
    const started = performance.now();
    response.on("close", () => {
      const status = response.statusCode;
      const level = status >= 500 ? "warn" : status >= 400 || method !== "GET" ? "info" : "debug";
      if (!log.isLevelEnabled(level)) return;
      const ms = Math.round(performance.now() - started);
      const route = patterns.memo(path.replace(/[0-9a-f]{24}/g, "0"));
      log[level]({ method, route, status, ms, ip, user: response.locals.user as unknown });
    });
    next();
  };
}
