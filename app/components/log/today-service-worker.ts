// Opens the Today page from the phone's copy when the portal cannot be reached. The page itself keeps that copy.

interface FetchEvent extends Event {
  request: Request;
  respondWith: (response: Promise<Response>) => void;
}

/** With a weak signal a request hangs, and the copy is then better than the wait. */
const PATIENCE_MS = 4000;

const kept = (path: string): Promise<Response | undefined> => caches.match(path, { ignoreVary: true });

async function page(request: Request, path: string): Promise<Response> {
  const copy = await kept(path);
  if (!copy) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : copy),
    () => copy,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy))]);
}

addEventListener(
  "install",
  () => void (self as unknown as { skipWaiting: () => Promise<void> }).skipWaiting(),
);

addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && pathname.endsWith("/today"))
    (event as FetchEvent).respondWith(page(request, pathname));
  else if (pathname.startsWith("/assets/"))
    (event as FetchEvent).respondWith(kept(pathname).then((copy) => copy ?? fetch(request)));
});
