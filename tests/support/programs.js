import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const suffix = process.platform === "win32" ? ".exe" : "";
  const paths = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((dir) => join(dir, name + suffix)),
  );
  return paths.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/** The headless shell needs far less processor time than a full browser. Undefined leaves Playwright to use its own. */
export const findBrowser = () =>
  findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");

export const browserOptions = () => ({
  executablePath: findBrowser(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    // A page lives for a second or two, which is too short for optimizing its script to pay.
    "--js-flags=--max-opt=1 --no-flush-bytecode --min-semi-space-size=32",
  ],
});

/** Milliseconds that a browser step may wait. It only catches a hang, so CI is generous and a developer hears sooner. */
export const PATIENCE = Number(process.env.PATIENCE ?? (process.env.CI ? 45_000 : 10_000));
