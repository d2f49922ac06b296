import { fieldNamed, rowOf, type BadRow, type Row } from "./fields.ts";

export function* readJsonLines(text: string): Generator<Row | BadRow> {
  for (const [at, json] of text.split("\n").entries()) {
    if (json.trim()) yield readLine(json, at + 1);
  }
}

function readLine(json: string, line: number): Row | BadRow {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return { line, reason: "is not JSON. Each line must hold one whole object" };
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    return { line, reason: "is not a JSON object. Each line must hold one paper" };
  }
  return rowOf(
    line,
    Object.entries(value).map(([name, part]) => [fieldNamed(name), part]),
  );
}
