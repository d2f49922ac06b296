const { availableParallelism } = require("node:os");

module.exports = {
  "node-option": "import=tsx",
  spec: "test/**/*.test.ts",
  ignore: "test/{editor,typeset,web}/**",
  timeout: 120_000,
  parallel: true,
  // Mocha's default leaves one core idle, and so runs serially on a machine with two.
  jobs: availableParallelism(),
};
