/** The properties whose names in the code differ from those in files. A stored name must never change. */
const STORED_NAMES = new Map(
  Object.entries({
    params: "learnt",
    adaptations: "habits",
    paperIndex: "shelf",
    quantizedIdf: "rarity",
    unseenIdf: "unseenRarity",
    medianIdf: "usualRarity",
    softmax: "meanings",
    labelEmbeddings: "directions",
    sourcePriors: "spreads",
    labelCounts: "uses",
    postings: "owners",
    minSupport: "leastSupport",
    nameOffsets: "firstNames",
    nodes: "forks",
    classIds: "turns",
    classSizes: "taken",
    task: "question",
    tasks: "questions",
    binary: "yesOrNo",
  }),
);
const CODE_NAMES = new Map([...STORED_NAMES].map(([code, stored]) => [stored, code]));

const renaming =
  (names: ReadonlyMap<string, string>) =>
  (value: unknown): unknown =>
    typeof value !== "object" || value === null || Array.isArray(value)
      ? value
      : Object.fromEntries(
          Object.entries(value).map(([key, part]) => [names.get(key) ?? key, part]),
        );

/** Each renames the properties of one object, and not those of the objects inside it. */
export const [withStoredNames, withCodeNames] = [renaming(STORED_NAMES), renaming(CODE_NAMES)];
