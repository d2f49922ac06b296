import type { Fields } from "./fields.ts";
import { isObject, textOf } from "./values.ts";

/** People are text, or objects with an `email`, as in HotCRP's JSON. */
const addressesIn = (people: readonly unknown[]): string[] =>
  people
    .flatMap((person) => textOf(isObject(person) ? person.email : person).split(/[\s,;|<>()"]+/))
    .filter((word) => /^[^@]+@[^@]+$/.test(word));

/** The addresses of a submission's contacts, or else of its first author who has one. */
export function contactOf(fields: Fields): string | undefined {
  const authors = fields.authors?.flat() ?? [];
  const marked = authors.filter((author) => isObject(author) && author.contact);
  const contacts = new Set(addressesIn([...(fields.contact?.flat() ?? []), ...marked]));
  return [...contacts].join(", ") || addressesIn(authors)[0];
}
