import { data, isRouteErrorResponse, type DataStrategyResult, type MiddlewareFunction } from "react-router";
import { forgetTyping, plainPath, typingKey } from "./kept-typing.ts";

declare global {
  interface WindowEventMap {
    /** `failure` says why no answer came. `savedKey` is the typing that the portal has now accepted. */
    "form-sent": CustomEvent<{ form: string; failure?: string; savedKey?: string }>;
  }
}

type Results = Record<string, DataStrategyResult>;

/** The `actionData` that the page shows, which a failed request must leave as it is. */
export const shown: { answer?: unknown } = {};

/** Why a request got no answer from its route, if trying again may help. */
function failureOf({ type, result }: DataStrategyResult): string | undefined {
  if (type !== "error") return undefined;
  // The router wraps a thrown error in `data`.
  const error = (result as { data?: unknown }).data;
  if (error instanceof TypeError) {
    return "The portal could not be reached. Your typing is still here: check your signal, then try again.";
  }
  const passing = isRouteErrorResponse(result)
    ? result.status >= 500 || result.status === 429
    : error instanceof Error;
  return passing
    ? "The portal could not do that right now. Your typing is still here: try again in a minute."
    : undefined;
}

/** A form is saved unless it was refused, or the person was sent to sign in first. */
function wasSaved({ type, result }: DataStrategyResult): boolean {
  if (result instanceof Response) return !/[?&]next=/.test(result.headers.get("location") ?? "");
  return type === "data" && ((result as { init?: ResponseInit | null }).init?.status ?? 200) < 400;
}

/** Without a signal, the router would put an error page in place of the form and all that was typed. */
export const keepThePage: MiddlewareFunction<Results> = async ({ request, url }, next) => {
  const here = plainPath(url.pathname) === plainPath(location.pathname);
  if (request.method === "GET") {
    const reloading = here && url.search === location.search;
    const results = await next();
    // A route that gets no result keeps the data that it has.
    return reloading && Object.values(results).some(({ result }) => result instanceof TypeError)
      ? {}
      : results;
  }

  const sent = await request.clone().formData();
  const results = await next();
  const [[routeId, outcome] = []] = Object.entries(results);
  const [form, token] = [sent.get("_form"), sent.get("_token")];
  if (!routeId || !outcome || typeof form !== "string" || typeof token !== "string") return results;
  if (request.signal.aborted) return results;

  const failure = here ? failureOf(outcome) : undefined;
  const savedKey = wasSaved(outcome)
    ? typingKey(token.split(".")[1] ?? "", location.pathname, form)
    : undefined;
  if (savedKey) forgetTyping(savedKey);
  dispatchEvent(new CustomEvent("form-sent", { detail: { form, failure, savedKey } }));
  return failure ? { [routeId]: { type: "data", result: data(shown.answer, 503) } } : results;
};
