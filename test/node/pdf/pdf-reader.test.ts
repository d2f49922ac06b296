import assert from "node:assert/strict";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../../server/src/input-error.ts";
import { createPdfReader } from "../../../server/src/node/pdf/pdf-reader.ts";
import { compressionBomb, endlessPdf } from "../../support/costly-pdfs.ts";
import { pdfOf, run } from "../../support/pdf.ts";

describe("the PDF process", () => {
  const endless = Buffer.from(endlessPdf());
  let reader, children;
  const record = ({ process }) => children.push(process);
  const echo = async (text) =>
    (await reader.pdfPages(pdfOf([[run(text, 50, 700)]]))).pages[0][0].text;
  const refusal = (cause) => (error) => error instanceof InputError && cause.test(error.message);
  /** A process has an exit signal only once its parent has collected it. */
  const signals = () => children.map(({ signalCode }) => signalCode);

  beforeEach(() => {
    children = [];
    subscribe("child_process", record);
  });
  afterEach(() => {
    unsubscribe("child_process", record);
    return reader.close();
  });

  for (const [limits, cause] of [
    [{ cpuSeconds: 0.2 }, /limit of 0.2 seconds of CPU time to read/],
    [{ clockSeconds: 0.2 }, /limit of 0.2 seconds to read/],
  ]) {
    it(`is ended at the limit of ${Object.keys(limits)}`, async () => {
      reader = createPdfReader(limits);
      await assert.rejects(reader.pdfPages(endless), refusal(cause));
      assert.deepEqual(signals(), ["SIGKILL"]);
    });
  }

  it("is ended at the limit of memory, and the next PDFs are read, several at once", async () => {
    reader = createPdfReader({ megabytes: 150 });
    const bomb = Buffer.from(compressionBomb());
    await assert.rejects(reader.pdfPages(bomb), refusal(/limit of 150 MB of memory/));
    assert.deepEqual(await Promise.all(["One", "Two"].map(echo)), ["One", "Two"]);
  });

  it("names a PDF's error, serves the next PDF too, and ends when closed", async () => {
    reader = createPdfReader();
    await assert.rejects(reader.pdfPages(new Uint8Array()), refusal(/empty/));
    assert.equal(await echo("Sound"), "Sound");
    await reader.close();
    await assert.rejects(echo("Late"), /closed/);
    assert.deepEqual(signals(), ["SIGKILL"]);
  });

  it("leaves no zombie when it is cancelled", async () => {
    reader = createPdfReader();
    await assert.rejects(reader.pdfPages(endless, AbortSignal.timeout(50)), { name: "AbortError" });
    assert.deepEqual(signals(), ["SIGKILL"]);
  });

  it("says so when the system ends it", async () => {
    reader = createPdfReader();
    const pages = reader.pdfPages(endless);
    children[0].kill("SIGKILL");
    await assert.rejects(pages, refusal(/reader was stopped/));
  });

  it("reads a sound PDF on a machine that rarely lets it run", async function () {
    if (process.platform === "win32") this.skip();
    reader = createPdfReader({ cpuSeconds: 2 });
    const starve = async () => {
      for (let turn = 0; turn < 150; turn++) {
        children[0].kill("SIGSTOP");
        await sleep(20);
        children[0].kill("SIGCONT");
        await sleep(1);
      }
    };
    assert.equal((await Promise.all([echo("Sound"), starve()]))[0], "Sound");
  });
});
