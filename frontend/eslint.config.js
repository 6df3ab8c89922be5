import css from "@eslint/css";
import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

import { scripts } from "./compat/scripts.js";
import { styles } from "./compat/styles.js";

const compat = { rules: { scripts, styles } };

export default defineConfig(
  { ignores: ["**/*.generated.ts"] },
  {
    files: ["**/*.{js,ts,tsx}"],
    extends: [js.configs.recommended, typescript.configs.strict, reactHooks.configs.flat.recommended],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["**/*.test.ts", "**/testing.ts"],
    plugins: { compat },
    rules: { "compat/scripts": "error" },
  },
  {
    files: ["src/**/*.css"],
    language: "css/css",
    plugins: { css, compat },
    rules: { "compat/styles": "error" },
  },
);
