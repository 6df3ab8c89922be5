/// <reference types="vitest/config" />
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

import { BUILD_TARGET } from "./compat/browsers.js";
import { languages, linkPreviews } from "./languages/plugin.ts";

export default defineConfig({
  // Every address is relative to <base>, which the server rewrites under a sub-path.
  base: "./",
  plugins: [react(), languages(), linkPreviews(), compression({ include: /^assets\/.*\.(js|css|svg)$/ })],
  build: {
    target: BUILD_TARGET,
    outDir: "../service/parlour/static",
    emptyOutDir: true,
    // The content policy allows no data: fonts.
    assetsInlineLimit: 0,
  },
  worker: { format: "es", plugins: () => [languages()] },
  // The limit is for a test that hangs. They run beside pytest, at a fraction of their own speed.
  test: { testTimeout: 400_000, hookTimeout: 400_000, setupFiles: "src/testSetup.ts" },
  server: {
    fs: { allow: [".", "../sql/games"] },
    proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } },
  },
});
