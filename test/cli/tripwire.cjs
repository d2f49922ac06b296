// Preloaded into every thread of the command: notes and refuses each way onto a network.
const { appendFileSync } = process.getBuiltinModule("node:fs");
const builtin = process.getBuiltinModule;

const WAYS = [
  [builtin("node:net").Socket.prototype, ["connect"]],
  [builtin("node:net").Server.prototype, ["listen"]],
  [builtin("node:dgram").Socket.prototype, ["bind", "connect", "send"]],
  [builtin("node:dns"), ["lookup", "resolve"]],
  [builtin("node:dns").promises, ["lookup", "resolve"]],

  [builtin("node:child_process"), ["spawnSync", "execSync", "execFileSync"]],
];

function trip(name) {
  appendFileSync(process.env.TRIPWIRE_LOG, `${name}\n`);
  throw new Error(`The tripwire refused ${name}`);
}

for (const [owner, names] of WAYS) for (const name of names) owner[name] = () => trip(name);

// Another program would be out of sight, unless it is Node with this file preloaded too.
const { prototype } = builtin("node:child_process").ChildProcess;
const { spawn } = prototype;
prototype.spawn = function (options) {
  const isWired = options.envPairs.includes(`NODE_OPTIONS=${process.env.NODE_OPTIONS}`);
  return options.file === process.execPath && isWired ? spawn.call(this, options) : trip("spawn");
};
builtin("node:module").syncBuiltinESMExports();
