import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** What each folder of the core and the service may import. docs/architecture.md gives the reasons. */
const CORE = {
  taxonomy: [],
  paper: ["taxonomy"],
  formats: ["taxonomy", "paper"],
  model: ["taxonomy"],
  rules: ["taxonomy", "paper", "formats", "model"],
  corpus: ["taxonomy", "paper", "formats"],
  evaluate: ["taxonomy", "model"],
  report: ["taxonomy", "paper", "formats", "model", "rules", "evaluate"],
  service: ["taxonomy", "paper", "formats", "model", "rules", "corpus", "report"],
};
const OUTER = ["node", "collect", "lsp", "mcp", "cli"];
const NETWORK = {
  regex: "^node:(https?|http2|net|tls|dns|dgram)",
  message: "Only collect opens a connection.",
};
const NODE_ONLY = "The service and the core also run in a browser. Use the host's ports.";

/** `portable` also forbids whatever only Node has. */
const forbid = (files, folders, portable = false) => ({
  files,
  rules: {
    "no-restricted-globals": [
      "error",
      { name: "fetch", message: NETWORK.message },
      ...(portable ? ["Buffer", "process"] : []).map((name) => ({ name, message: NODE_ONLY })),
    ],
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          { regex: `^(\\.\\./)+(${folders.join("|")})/` },
          portable ? { regex: "^node:", message: NODE_ONLY } : NETWORK,
        ],
      },
    ],
  },
});

export default defineConfig(
  { ignores: ["**/dist", ".cache", ".vscode-test"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["**/*.{ts,tsx}"], extends: [typescript.configs.recommended] },
  { files: ["test/**"], languageOptions: { globals: globals.mocha } },
  {
    files: ["{server,client}/src/**/*.ts", "{training,bench}/**/*.ts", "web/src/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    // Numeric code indexes typed arrays in loops that bound the index.
    files: ["server/src/{model,evaluate}/**/*.ts", "training/**/*.ts"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
  {
    // An event handler is often one call that gives nothing.
    files: ["web/src/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  Object.entries(CORE).map(([folder, allowed]) => {
    const others = Object.keys(CORE).filter((other) => ![folder, ...allowed].includes(other));
    return forbid([`server/src/${folder}/**`], [...others, ...OUTER], true);
  }),
  forbid(["server/src/node/**"], ["collect", "lsp", "mcp", "cli"]),
  forbid(["server/src/lsp/**"], ["collect", "mcp", "cli"]),
  forbid(["server/src/mcp/**"], ["collect", "lsp", "cli"]),
  forbid(
    ["web/src/**/*.{ts,tsx}"],
    OUTER.map((folder) => `server/src/${folder}`),
    true,
  ),
  forbid(["client/src/**"], ["server/src/(?!lsp/protocol).*"]),
);
