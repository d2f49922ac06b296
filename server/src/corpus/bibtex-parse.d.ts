declare module "bibtex-parse" {
  export type Value =
    | { datatype: "braced" | "quoted" | "number" | "identifier"; value: string }
    | { datatype: "concatinate"; value: Value[] }
    | { datatype: "null" };

  export type Item =
    | { itemtype: "entry"; key: string | null; fields: ({ name: string } & Value)[] }
    | ({ itemtype: "string"; name: string } & Value)
    | { itemtype: "comment" | "preamble" };

  const bibtex: { parse(text: string, options: { number: "string" }): Item[] };
  export default bibtex;
}
