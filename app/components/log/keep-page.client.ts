import { markPhoneUsed } from "./phone-mark.ts";
import { canKeepPages, pageCacheOf } from "./queue.client.ts";
import workerUrl from "./today-service-worker.ts?worker&url";

const assetsIn = (text: string): string[] => text.match(/\/assets\/[\w.-]+/g) ?? [];

/**
 * Keeps the page at `path` with its scripts, styles and fonts, for the service worker to open with no signal.
 * @returns whether the phone now has a fresh copy.
 */
export async function keepPage(path: string, personId: string): Promise<boolean> {
  if (!canKeepPages()) return false;
  markPhoneUsed();
  const response = await fetch(path, { redirect: "manual" });
  const html = await response.clone().text();
  const cache = await pageCacheOf(personId);
  // Every form's token names its person. A slow signal or an old tab can show this page after another has signed in.
  if (response.status === 404 || (response.ok && !html.includes(personId))) {
    await cache.delete(path);
    location.reload();
    return false;
  }
  if (!response.ok) return false;

  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const needed = new Set([
    ...assetsIn(html),
    ...assetsIn(loaded.filter((name) => name.endsWith(".woff2")).join()),
  ]);
  const held = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  await cache.addAll([...needed].filter((asset) => !held.includes(asset)));
  await cache.put(path, response);
  await navigator.serviceWorker.register(workerUrl, { scope: path });
  return true;
}
