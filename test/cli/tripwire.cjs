// Preloaded into every thread of the command: notes and refuses each way onto a network.
const { appendFileSync } = process.getBuiltinModule("node:fs");
const builtin = process.getBuiltinModule;

const WAYS = [
  [builtin("node:net").Socket.prototype, ["connect"]],
  [builtin("node:net").Server.prototype, ["listen"]],
  [builtin("node:dgram").Socket.prototype, ["bind", "connect", "send"]],
  [builtin("node:dns"), ["lookup", "resolve"]],
  [builtin("node:dns").promises, ["lookup", "resolve"]],
  // Another program would be out of this one's sight.
  [builtin("node:child_process").ChildProcess.prototype, ["spawn"]],
  [builtin("node:child_process"), ["spawnSync", "execSync", "execFileSync"]],
];

for (const [owner, names] of WAYS) {
  for (const name of names) {
    owner[name] = () => {
      appendFileSync(process.env.TRIPWIRE_LOG, `${name}\n`);
      throw new Error(`The tripwire refused ${name}`);
    };
  }
}
builtin("node:module").syncBuiltinESMExports();
