import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { until } from "../support/until.ts";
import { closeEditors, editorOn, has } from "./editor.ts";
import { acmart } from "./papers.ts";

const framed = (body) => `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;

describe("the server's process", () => {
  afterEach(closeEditors);

  it("survives malformed messages", async () => {
    const editor = await editorOn();
    const textDocument = { uri: editor.uri("never-opened.tex") };
    const methods = ["didOpen", "didChange", "didClose"].map((name) => `textDocument/${name}`);
    methods.push("workspace/didChangeWatchedFiles", "workspace/didChangeConfiguration");
    for (const body of ["{", "null", "[]", '{"jsonrpc":"2.0"}', '{"id":99,"result":1}']) {
      editor.server.stdin.write(framed(body));
    }
    for (const params of [
      {},
      { textDocument },
      { textDocument: { uri: 7, text: 7 }, settings: 7 },
    ]) {
      for (const method of methods) await editor.notify(method, params);
      for (const method of [
        "textDocument/hover",
        "textDocument/codeAction",
        "ccsLens/review",
        "nothing",
      ]) {
        await editor.connection.sendRequest(method, params).catch(() => {});
      }
    }
    await assert.rejects(editor.execute({ command: "toString", arguments: [] }), /not a command/);
    editor.server.stdin.write("Content-Length: many\r\n\r\n");
    await editor.open("main.tex", acmart());
    // After a bad header, the reader goes on when more arrives.
    await until(async () => {
      await editor.notify("$/setTrace", { value: "off" });
      return editor
        .sent("textDocument/publishDiagnostics")
        .some(({ diagnostics }) => has("missing-ccs")(diagnostics));
    });
  });

  it("exits with 0 after a shutdown", async () => {
    const editor = await editorOn();
    await editor.connection.sendRequest("shutdown");
    await editor.notify("exit");
    assert.deepEqual(await editor.exited, [0, null]);
  });

  it("exits when its input ends", async () => {
    const editor = await editorOn();
    await editor.open("main.tex", acmart());
    editor.server.stdin.end();
    assert.deepEqual(await editor.exited, [1, null]);
  });

  it("exits when its client dies, though the pipes stay open", async () => {
    const client = spawn(process.execPath, ["-e", "process.stdin.resume()"]);
    const editor = await editorOn({}, { processId: client.pid });
    client.kill();
    await once(client, "exit");
    assert.deepEqual(await editor.exited, [1, null]);
  });
});
