const { availableParallelism } = require("node:os");

module.exports = {
  "node-option": "import=tsx",
  spec: "test/**/*.test.ts",
  ignore: "test/{editor,typeset,web}/**",
  timeout: 120_000,
  parallel: true,
  // One more than the cores, because some tests wait for a lock or a timeout.
  jobs: availableParallelism() + 1,
};
