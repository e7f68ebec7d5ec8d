import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { reactRouter } from "@react-router/dev/vite";
import { defineConfig, type Plugin } from "vite";

const workers = ["app", "uploads"].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".worker.ts"))
    .map((file) => [basename(file, ".ts"), join(folder, file)]),
);

// The router's plugin would call every entry index.js. A worker is found by its name, beside the chunks.
const fixedEntryNames: Plugin = {
  name: "fixed-entry-names",
  applyToEnvironment: (environment) => environment.name === "ssr",
  outputOptions: (options) => ({
    ...options,
    entryFileNames: "[name].js",
    chunkFileNames: "[name]-[hash].js",
  }),
};

// Nearly every page uses these. As thirty small files they compress badly, and each costs a request.
const SHARED =
  /app.components.(ui.|site.sign-out)|phone-mark|lib.(core|dnr|dates.(calendar|wisconsin))|preload-helper|node_modules.react/;
const DEADLINES = /lib.deadlines.|app.components.deadlines.time/;

export default defineConfig({
  plugins: [reactRouter(), fixedEntryNames],
  // The content security policy takes fonts and scripts only as files.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  environments: {
    client: {
      build: {
        rollupOptions: {
          output: {
            codeSplitting: {
              groups: [
                { name: "shared", test: SHARED },
                { name: "deadlines", test: DEADLINES },
              ],
            },
          },
        },
      },
    },
    ssr: {
      // Each is hundreds of small files, which a command would spend most of its time finding and loading.
      resolve: {
        noExternal: ["zod", /pdf-lib/, "pako", "tslib", "jschardet"],
      },
      build: {
        // One build for the command, the pages and the workers, so that each module loads once.
        rollupOptions: {
          // The package needs only pdf-lib's core, and its fonts and image decoders are slow to load.
          treeshake: { moduleSideEffects: [{ test: /node_modules.@?pdf-lib/, sideEffects: false }] },
          input: {
            index: "virtual:react-router/server-build",
            cafo: "app/cli/main.ts",
            ...Object.fromEntries(workers),
          },
        },
      },
    },
  },
});
