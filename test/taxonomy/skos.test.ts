import assert from "node:assert/strict";
import { readLabels } from "../../server/src/corpus/labels.ts";
import { readRdfXml } from "../../server/src/taxonomy/rdf-xml.ts";
import { readSkos } from "../../server/src/taxonomy/skos.ts";
import { Taxonomy } from "../../server/src/taxonomy/taxonomy.ts";

const SKOS = "http://www.w3.org/2004/02/skos/core#";
const rdf = (
  body,
  doctype = "",
) => `<?xml version="1.0"?>${doctype && `<!DOCTYPE rdf:RDF [${doctype}]>`}
  <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="${SKOS}"
    xmlns:xl="http://www.w3.org/2008/05/skos-xl#" xml:base="https://example.org/tree/">${body}</rdf:RDF>`;
const concept = (about, label, inner = "") =>
  `<Concept rdf:about="${about}"><prefLabel>${label}</prefLabel>${inner}</Concept>`;
const link = (kind, to) => `<${kind} rdf:resource="${to}"/>`;
const read = async (xml, language = "en") =>
  new Taxonomy(
    readSkos(await readRdfXml(xml, "t.rdf"), { name: "t.rdf", scheme: "custom", language }),
  );
const outline = ({ concepts }) => concepts.map(({ id, label }) => `${id} ${label}`);

describe("a SKOS file", () => {
  const forms = {
    "narrower links": rdf(concept("a", "Fruit", link("narrower", "b")) + concept("b", "Fig")),
    "broader links": rdf(
      concept("b", "Fig", link("broader", "https://example.org/tree/a")) + concept("a", "Fruit"),
    ),
    "both, and a link out of the file": rdf(
      concept("#a", "Fruit", link("narrower", "#b") + link("broader", "urn:food")) +
        concept("#b", "Fig", link("broader", "#a")),
    ),
    "nested concepts in a scheme": rdf(
      `<ConceptScheme rdf:about="s"><hasTopConcept>${concept("a", "Fruit", `<narrower>${concept("b", "Fig")}</narrower>`)}</hasTopConcept></ConceptScheme>`,
    ),
    "descriptions, some with no type": rdf(`
      <rdf:Description rdf:ID="a"><rdf:type rdf:resource="${SKOS}Concept"/></rdf:Description>
      <rdf:Description rdf:about="#a"><prefLabel><![CDATA[Fruit]]></prefLabel></rdf:Description>
      <rdf:Description rdf:about="#b"><prefLabel>Fig</prefLabel>${link("broader", "#a")}</rdf:Description>`),
    "entities within entities": rdf(
      concept("&t;a", "Fruit") +
        concept("&t;b", "F&#105;g", link("broader", "https://example.org/t#a")),
      `<!ENTITY site "https://example.org/"> <!ENTITY t '&site;t#'>`,
    ),
    "SKOS-XL labels": rdf(
      `${concept("a", "Fruit")}<Concept rdf:about="b">${link("broader", "a")}
        <xl:prefLabel><xl:Label><xl:literalForm>Fig</xl:literalForm></xl:Label></xl:prefLabel></Concept>`,
    ),
  };
  for (const [form, xml] of Object.entries(forms)) {
    it(`gives the same tree from ${form}`, async () => {
      assert.deepEqual(outline(await read(xml)), ["a Fruit", "a.b Fig"]);
    });
  }

  const FIG = rdf(`<Concept rdf:about="1.2"><notation>F7</notation>
    <prefLabel xml:lang="en">Fig</prefLabel><prefLabel xml:lang="pt-BR">Figo</prefLabel>
    <definition xml:lang="pt">Uma fruta.</definition></Concept>`);

  it("is read in the language asked for, or else in English", async () => {
    const [{ label, note }] = (await read(FIG, "pt")).concepts;
    assert.deepEqual([label, note], ["Figo", "Uma fruta."]);
    assert.equal((await read(FIG, "fr")).concepts[0].label, "Fig");
  });

  it("lets a corpus name a concept by URI, notation or a label in any language", async () => {
    const taxonomy = await read(FIG, "pt");
    for (const name of ["https://example.org/tree/1.2", "1.2", "f7", "FIGO", "Fig"]) {
      assert.equal(readLabels([name], taxonomy)[0].concept, taxonomy.concepts[0], name);
    }
  });

  it("keeps apart concepts whose URIs end alike", async () => {
    const taxonomy = await read(rdf(concept("x/1", "One") + concept("y/1", "Another")));
    assert.equal(
      readLabels(["https://example.org/tree/y/1"], taxonomy)[0].concept.label,
      "Another",
    );
  });

  const levels = (count, level) =>
    rdf(Array.from({ length: count }, (_, at) => level(at)).join(""));
  const laughs = Array.from(
    { length: 9 },
    (_, at) => `<!ENTITY e${at + 1} "${`&e${at};`.repeat(10)}">`,
  );
  const refused = {
    "has a cycle: A → B → A": rdf(
      concept("a", "A", link("broader", "b")) + concept("b", "B", link("broader", "a")),
    ),
    "limit of 100000 paths": levels(30, (at) =>
      ["l", "r"]
        .map((side) =>
          concept(side + at, side, link("broader", `l${at - 1}`) + link("broader", `r${at - 1}`)),
        )
        .join(""),
    ),
    "limit of 32 levels": levels(5000, (at) =>
      concept(`c${at}`, "C", link("broader", `c${at + 1}`)),
    ),
    "nest deeper than the limit": rdf("<Concept><narrower>".repeat(5000)),
    "entity e3 is longer than the limit": rdf(
      concept("a", "&e9;"),
      `<!ENTITY e0 "ha">${laughs.join("")}`,
    ),
    "entities expand past the limit": rdf(
      concept("a", "&e;".repeat(200_000)),
      `<!ENTITY e "${"x".repeat(999)}">`,
    ),
    "is in another file": rdf(concept("a", "&e;"), `<!ENTITY e SYSTEM "other.txt">`),
    "ends before its last element": rdf(concept("a", "A")).replace("</rdf:RDF>", ""),
    "cannot be read as RDF/XML": rdf("<Concept></Other>"),
    "has no concepts": rdf(""),
  };
  for (const [message, xml] of Object.entries(refused)) {
    it(`is refused with "${message}"`, () =>
      assert.rejects(read(xml), new RegExp(`t\\.rdf .*${message}`)));
  }
});
