import type { RequestHandler } from "express";
import type { Settings } from "../settings/read-settings.ts";

/** The policy for every response that is not a page. */
const NOTHING_RUNS = "default-src 'none'; base-uri 'none'; frame-ancestors 'none'";
/** A worker takes its policy from its own script, and the PDF viewer's needs its decoders. */
const ASSET_POLICY = `${NOTHING_RUNS}; script-src 'self'; connect-src 'self'`;

export function pagePolicy(nonce: string): string {
  return [
    "default-src 'none'",
    `script-src 'self' 'nonce-${nonce}'`,
    "style-src 'self'",
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    "form-action 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
}

export function securityHeaders(settings: Settings): RequestHandler {
  const headers: Record<string, string> = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "geolocation=(self), microphone=(), camera=()",
  };
  if (settings.baseUrl.startsWith("https:")) {
    headers["Strict-Transport-Security"] = "max-age=31536000; includeSubDomains";
  }
  return (request, response, next) => {
    response.set(headers);
    response.set(
      "Content-Security-Policy",
      request.path.startsWith("/assets/") ? ASSET_POLICY : NOTHING_RUNS,
    );
    // The Today page's service worker is built among the assets, and serves a page outside their folder.
    if (request.path.startsWith("/assets/today-service-worker"))
      response.set("Service-Worker-Allowed", "/operations/");
    if (request.method !== "TRACE") next();
    else
      response
        .status(405)
        .set("Allow", "GET, HEAD, POST")
        .type("text")
        .send("That method is not used here.\n");
  };
}

/** Fills in the headers that a route did not set for itself. */
export function withSafeDefaults(response: Response): Response {
  const headers = new Headers(response.headers);
  if (!headers.has("Cache-Control")) headers.set("Cache-Control", "no-store");
  if (!headers.has("Content-Security-Policy")) {
    headers.set("Content-Security-Policy", NOTHING_RUNS);
  }
  return new Response(response.body, { status: response.status, headers });
}

/** Behind a proxy that rewrites `Host`, the router would join the public name to the private port. */
export const useForwardedHost: RequestHandler = (request, _response, next) => {
  const [forwarded] = request.get("X-Forwarded-Host")?.split(",") ?? [];
  if (forwarded && request.app.enabled("trust proxy")) request.headers.host = forwarded.trim();
  next();
};

/**
 * The defense against cross-site request forgery. A browser always says where a post comes from, in one of
 * two headers that a page cannot set. A program that sends neither has no one's cookies to borrow.
 */
export const refuseCrossSitePosts: RequestHandler = (request, response, next) => {
  const changesNothing =
    ["GET", "HEAD", "OPTIONS"].includes(request.method) || request.path.startsWith("/api/");
  const site = request.get("Sec-Fetch-Site");
  const origin = request.get("Origin");
  const fromElsewhere =
    (site !== undefined && site !== "same-origin" && site !== "none") ||
    (origin !== undefined && origin !== `${request.protocol}://${request.get("Host")}`);
  if (changesNothing || !fromElsewhere) next();
  else response.status(403).type("text").send("This form was sent from another site, so it was refused.\n");
};
