import { InputError } from "../../input-error.ts";
import { treeOf } from "../../taxonomy/own-tree.ts";
import type { Stored } from "../method.ts";
import { Model, type ModelData, type ShippedModels } from "../model.ts";
import { damaged, pack, unpack } from "./stored.ts";

/** The checksum of the first release's word vectors. Its models use them without recording that. */
const FIRST_WORD_VECTORS = 0x693cba92;

export function encodeModel({ data }: Pick<Model, "data">): Uint8Array {
  return pack(data as unknown as Stored);
}

/** Runs `work` on what a file held. Its checksum was right, so an error means that another program wrote it. */
function reportingDamage<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw cause instanceof InputError ? cause : damaged(name, cause);
  }
}

/** A file's tables are too large to check on opening, so damage in one shows only when it is used. */
class StoredModel extends Model {
  constructor(
    data: ModelData,
    shipped: ShippedModels,
    private readonly name: string,
  ) {
    super(data, shipped);
  }

  override rank(...args: Parameters<Model["rank"]>): ReturnType<Model["rank"]> {
    return reportingDamage(this.name, () => super.rank(...args));
  }

  override search(...args: Parameters<Model["search"]>): ReturnType<Model["search"]> {
    return reportingDamage(this.name, () => super.search(...args));
  }
}

/** What a model file holds, without opening the model. `name` is what a message calls the file. */
export function readModelData(bytes: Uint8Array, name: string): ModelData {
  const data = unpack(bytes, name) as unknown as ModelData;
  return reportingDamage(name, () => {
    const { taxonomy } = data;
    if (typeof taxonomy === "string") return data;
    return { ...data, taxonomy: treeOf(taxonomy.concepts, taxonomy.scheme, name) };
  });
}

/** With other word vectors than its own a model would not fail, only answer wrongly: so it is refused. */
export function decodeModel(bytes: Uint8Array, name: string, shipped: ShippedModels): Model {
  const data = readModelData(bytes, name);
  const vectors: ShippedModels["vectors"] = () => {
    if (shipped.vectors().checksum === (data.wordVectors ?? FIRST_WORD_VECTORS))
      return shipped.vectors();
    throw new InputError(
      `${name} was trained with other word vectors than those of this CCS Lens. Train it again or, if it came with CCS Lens, reinstall.`,
    );
  };
  return reportingDamage(name, () => new StoredModel(data, { ...shipped, vectors }, name));
}
