import { Tokenizer } from "@huggingface/tokenizers";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { appendFile, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import type * as Onnx from "onnxruntime-common";

const REPOSITORY = "https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main";
const PINNED = {
  "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
};
const DIMENSIONS = 384;
/** The length that the encoder was published for; it reads no further. */
const MAX_TOKENS = 256;
const KEY_BYTES = 32;
const ENTRY_BYTES = KEY_BYTES + DIMENSIONS * Float32Array.BYTES_PER_ELEMENT;

const sha256 = (data: string | Uint8Array): Buffer => createHash("sha256").update(data).digest();

async function fetchPinned(name: keyof typeof PINNED, cache: string): Promise<Buffer> {
  const path = join(cache, basename(name));
  if (!existsSync(path)) {
    const response = await fetch(`${REPOSITORY}/${name}`);
    if (!response.ok) throw new Error(`${response.url} answered ${String(response.status)}`);
    await writeFile(path, Buffer.from(await response.arrayBuffer()));
  }
  const bytes = await readFile(path);
  if (sha256(bytes).toString("hex") !== PINNED[name]) {
    throw new Error(`${path} does not have the pinned hash. Delete it to fetch it again.`);
  }
  return bytes;
}

async function openEncoder(cache: string): Promise<(text: string) => Promise<Float32Array>> {
  // The native runtime is 300 MB, so `npm run models` installs it in the cache, not in the project.
  const onnx = createRequire(join(cache, "package.json"))("onnxruntime-node") as typeof Onnx;
  const network = await fetchPinned("onnx/model_quantized.onnx", cache);
  const session = await onnx.InferenceSession.create(network, { intraOpNumThreads: 1 });
  const definition = (await fetchPinned("tokenizer.json", cache)).toString();
  const tokenizer = new Tokenizer({ ...(JSON.parse(definition) as object), padding: null }, {});
  const row = (values: number[]): Onnx.Tensor =>
    new onnx.Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);

  return async (text) => {
    const ids = tokenizer.encode(text).ids;
    ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
    const output = await session.run({
      input_ids: row(ids),
      attention_mask: row(ids.map(() => 1)),
      token_type_ids: row(ids.map(() => 0)),
    });
    const states = output.last_hidden_state?.data as Float32Array;
    const sum = new Float32Array(DIMENSIONS);
    for (let at = 0; at < states.length; at++) sum[at % DIMENSIONS]! += states[at]!;
    const length = Math.hypot(...sum);
    return sum.map((value) => value / length);
  };
}

/** The sentence encoder's unit vector for each text. They are slow to make, so `cache` keeps them. */
export async function encodeAll(texts: readonly string[], cache: string): Promise<Float32Array[]> {
  const path = join(cache, "embeddings.bin");
  const stored = new Uint8Array(existsSync(path) ? await readFile(path) : []).buffer;
  const known = new Map<string, Float32Array>();
  for (let at = 0; at + ENTRY_BYTES <= stored.byteLength; at += ENTRY_BYTES) {
    const key = Buffer.from(stored, at, KEY_BYTES).toString("hex");
    known.set(key, new Float32Array(stored, at + KEY_BYTES, DIMENSIONS));
  }

  const encode = await openEncoder(cache);
  const embeddings: Float32Array[] = [];
  for (const text of texts) {
    const key = sha256(text);
    let embedding = known.get(key.toString("hex"));
    if (!embedding) {
      embedding = await encode(text);
      known.set(key.toString("hex"), embedding);
      await appendFile(path, Buffer.concat([key, new Uint8Array(embedding.buffer)]));
    }
    embeddings.push(embedding);
  }
  return embeddings;
}
