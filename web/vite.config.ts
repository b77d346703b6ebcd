import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/parley/server/client",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    license: { fileName: "licenses.md" },
    rolldownOptions: { input: ["index.html", "api.html"] },
  },
});
