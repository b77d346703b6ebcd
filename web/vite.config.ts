import { defineConfig } from "vite";

export default defineConfig({
  // Assets find each other by relative links, so one build serves under any path. The server fixes the pages' own.
  base: "./",
  builder: {},
  build: {
    outDir: "../src/parley/server/client",
    // index.html names these to anyone whose browser is older.
    target: ["safari16", "ios16", "chrome108", "edge108", "firefox121"],
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
  },
  environments: {
    client: {
      build: {
        emptyOutDir: true,
        license: { fileName: "licenses.md" },
        rolldownOptions: { input: ["index.html", "api.html"] },
      },
    },
    // Built apart, so that phones never load it, and `parley print` finds one script and one style sheet.
    print: {
      consumer: "client",
      build: { emptyOutDir: false, rolldownOptions: { input: "print.html" } },
    },
  },
});
