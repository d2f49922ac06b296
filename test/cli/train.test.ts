import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { diskModels } from "../../server/src/node/models/disk-models.ts";
import { shipped } from "../support/shipped.ts";
import { COMMAND, folderWith, start } from "../support/command.ts";
import { ccsLens } from "./in-process.ts";
import { jsonLines, labPapers, plainPapers } from "../support/corpus.ts";

const PORTUGUESE = fileURLToPath(new URL("../../samples/portuguese", import.meta.url));
const [NEXT_PAPER] = labPapers(1, 999);

describe("ccs-lens train", () => {
  let cwd, env;
  const run = (line, input?) => ccsLens(line.split(" "), { cwd, env, input });
  /** Whether the user's own model, or that in a folder, has learned the lab's labels. */
  const hasLearned = (out?) => {
    const folder = out ? join(cwd, out) : join(env.CCS_LENS_HOME, "models");
    const models = diskModels(shipped);
    const isTrained = models.schemesIn(folder).length > 0;
    const model = isTrained ? models.get("ccs2012", folder) : shipped.model("ccs2012");
    const { suggestions } = model.rank(NEXT_PAPER);
    return suggestions.some(({ id }) => id === NEXT_PAPER.ccs2012[0].id);
  };
  /** Fills `out` with a model of the lab's papers, which is trained once for all tests. */
  let labModel;
  const withLabModel = async () => {
    if (!labModel) {
      labModel = folderWith();
      await ccsLens(["train", "lab.jsonl", "--no-check", "--out", labModel], { cwd });
    }
    cpSync(labModel, join(cwd, "out"), { recursive: true });
  };
  const stored = () =>
    readdirSync(join(cwd, "out")).map((name) => [name, readFileSync(join(cwd, "out", name))]);

  beforeEach(() => {
    env = { CCS_LENS_HOME: folderWith() };
    cwd = folderWith({
      "lab.jsonl": jsonLines([...labPapers(21), { title: "No labels" }]),
      "plain.jsonl": jsonLines(plainPapers(20)),
      "next.jsonl": jsonLines([NEXT_PAPER]),
    });
  });

  it("adapts the shipped model for every command, until --reset", async () => {
    assert.equal(hasLearned(), false);
    const { status, stdout, stderr } = await run("train lab.jsonl");
    assert.equal(status, 0, stderr);
    assert.equal(stderr, "lab.jsonl:22 is skipped: it has no labels.\n");
    assert.match(
      stdout,
      /^Adapted the shipped ccs2012 model to 21 papers\.\n.*against the shipped model/,
    );
    const [, before, after] = /nDCG@5 +(\S+) +(\S+)/.exec(stdout);
    assert.ok(Number(after) > Number(before));
    const [{ suggestions }] = (await run("suggest next.jsonl --format json")).json;
    assert.ok(suggestions.some(({ id }) => id === NEXT_PAPER.ccs2012[0].id));
    assert.match((await run("train --reset")).stdout, /Back to the shipped model for ccs2012/);
    assert.equal(hasLearned(), false);
    assert.match((await run("train --undo")).stdout, /Back to the previous model for ccs2012/);
    assert.equal(hasLearned(), true);
  });

  it("writes --out from standard input, and leaves the user's own model alone", async () => {
    const { json } = await run("train - --out out --format json", jsonLines(labPapers(21)));
    assert.deepEqual([json[0].switched, json[0].papers, json[0].after.papers], [true, 21, 21]);
    assert.deepEqual([hasLearned("out"), hasLearned()], [true, false]);
  });

  it("keeps the old model if the new one is worse, unless told not to check", async () => {
    await withLabModel();
    const before = stored();
    const worse = "train plain.jsonl --out out --method santos";
    const { status, stdout } = await run(worse);
    assert.equal(status, 0);
    assert.match(stdout, /did worse than the earlier model, so it is not used/);
    assert.deepEqual(stored(), before);
    const model = () => readFileSync(join(cwd, "out", "ccs2012.model"));
    const first = model();
    const forced = await run(`${worse} --no-check`);
    assert.match(forced.stdout, /Earlier training is not carried over.*\n.*train --undo --out out/);
    assert.notDeepEqual(model(), first);
    assert.deepEqual((await run("train --undo --out out --format json")).json, [
      { restored: ["ccs2012"] },
    ]);
    assert.deepEqual(model(), first);
  });

  it("does not judge by papers that the earlier model was trained on", async () => {
    await withLabModel();
    const [again] = (await run("train lab.jsonl --out out --format json")).json;
    assert.deepEqual([again.against, again.switched], ["the shipped model", true]);
    const [more] = (await run("train - --out out --format json", jsonLines(labPapers(45)))).json;
    assert.deepEqual([more.against, more.papers, more.after.papers], ["the earlier model", 45, 24]);
  });

  it("puts a model from scratch in a new folder, however it scores", async () => {
    const [result] = (await run("train plain.jsonl --out out --method santos --format json")).json;
    assert.ok(result.after.ndcgAt5 < result.before.ndcgAt5);
    assert.deepEqual([result.switched, result.adapted, result.method], [true, false, "santos"]);
  });

  it("refuses before it writes anything", async () => {
    const refusals = {
      "train lab.jsonl --out .": /holds other files and no model/,
      "train lab.jsonl --out lab.jsonl": /not a directory/,
      "train lab.jsonl --out out --method guess": /no method|guess/,
      "train lab.jsonl --out out --scheme ccs1998": /no labelled paper.*only ccs2012/,
      "train next.jsonl --out out": /One paper is too few/,
      "train lab.jsonl --taxonomy tree.txt": /Give --out/,
      "train lab.jsonl --out out --taxonomy lab.jsonl": /is JSON/,
      "train lab.jsonl --reset": /takes no path/,
      "train --undo": /Nothing to undo/,
      train: /missing required argument/,
    };
    for (const [line, message] of Object.entries(refusals)) {
      const { status, stderr } = await run(line);
      assert.deepEqual([status, message.test(stderr)], [2, true], `${line}: ${stderr}`);
    }
    assert.deepEqual(
      [readdirSync(cwd).length, existsSync(join(env.CCS_LENS_HOME, "models"))],
      [3, false],
    );
  });

  it("leaves the old model as it was when it is killed", async () => {
    await withLabModel();
    const before = stored();
    const child = start("train - --out out --from-scratch".split(" "), { cwd, env });
    child.stdin.end(jsonLines([{ title: "No labels" }, ...labPapers(300)]));
    // The skipped paper is reported when reading ends and training begins.
    await once(child.stderr, "data");
    child.kill("SIGKILL");
    assert.deepEqual(await once(child, "close"), [null, "SIGKILL"]);
    assert.deepEqual(stored(), before);
  });

  it("leaves the old model as it was when the new one does not fit", async function () {
    if (process.platform === "win32") this.skip();
    await withLabModel();
    const before = stored();
    const command = [
      process.execPath,
      COMMAND,
      ..."train plain.jsonl --out out --no-check".split(" "),
    ];
    const { status, stderr } = spawnSync(
      "sh",
      ["-c", 'ulimit -f 1 && exec "$@"', "sh", ...command],
      { cwd, env: { ...process.env, ...env }, encoding: "utf8" },
    );
    assert.deepEqual([status, /ccs2012\.model: file too large/.test(stderr)], [2, true], stderr);
    assert.deepEqual(stored(), before);
  });

  it("takes a Portuguese corpus with its own tree through suggest, search and evaluate", async () => {
    const model = folderWith();
    const inSample = async (line) =>
      (await ccsLens([...line.split(" "), model, "--format", "json"], { cwd: PORTUGUESE })).json[0];
    const trained = await inSample("train treino.csv --taxonomy temas.rdf --language pt --out");
    assert.deepEqual([trained.scheme, trained.papers, trained.skips], ["custom", 36, []]);
    const [best] = (await inSample("suggest artigo.md --model")).suggestions;
    assert.deepEqual(
      [best.id, best.label],
      ["ia.visao", "Inteligência artificial → Visão computacional"],
    );
    assert.equal(
      (await inSample("search deteccao de intrusao --model")).suggestions[0].id,
      "seguranca.intrusao",
    );
    const score = await inSample("evaluate teste.csv --model");
    assert.ok(score.papers === 8 && score.precisionAt1 >= 0.75, JSON.stringify(score));
    const input = jsonLines([{ title: "Chá verde", labels: ["Chá"] }]);
    const options = { cwd: folderWith({ "tree.txt": "Chá\nVinho" }), input };
    const other = await ccsLens(
      [..."train - --no-check --taxonomy tree.txt --out".split(" "), model],
      options,
    );
    assert.deepEqual(
      [other.status, /of another taxonomy/.test(other.stderr)],
      [2, true],
      other.stderr,
    );
  });
});
