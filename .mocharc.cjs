const { availableParallelism } = require("node:os");

module.exports = {
  // Plain `tsx` would load each module twice, once as CommonJS.
  "node-option": "import=tsx/esm",
  spec: "test/**/*.test.ts",
  ignore: "test/{editor,typeset,web}/**",
  timeout: 120_000,
  parallel: true,
  // One more than the cores, because some tests wait for a lock or a timeout.
  jobs: availableParallelism() + 1,
};
