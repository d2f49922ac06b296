import * as z from "zod";
import { InputError } from "../../input-error.ts";
import { RULES } from "../../rules/rules.ts";
import { MOST_REQUIRED } from "../../rules/rule.ts";
import { SCHEMES } from "../../taxonomy/taxonomy.ts";

const VERSION = 1;

/** The form of `.ccs-lens.json`. The JSON Schema that editors use is generated from it. */
export const SETTINGS_SCHEMA = z
  .strictObject({
    $schema: z.string().optional(),
    version: z
      .literal(VERSION, `This CCS Lens reads version ${VERSION} only: update it`)
      .optional()
      .describe(`The version of this file's format; ${VERSION} if absent.`),
    scheme: z
      .enum(SCHEMES)
      .optional()
      .describe("The scheme to suggest in, whatever the paper's class uses."),
    model: z
      .string()
      .min(1)
      .optional()
      .describe(
        "A model folder made by `ccs-lens train`, in or below the folder of this file, and relative to it.",
      ),
    trust: z
      .boolean()
      .optional()
      .describe("The papers below are your own: their settings and silencing comments count."),
    require: z
      .int()
      .min(0)
      .max(MOST_REQUIRED)
      .optional()
      .describe("The least number of concepts that every paper must declare, whatever its class."),
    rules: z
      .partialRecord(
        z.enum(RULES.map(({ code }) => code)),
        z.enum(["error", "warning", "information", "hint", "off"]),
      )
      .optional()
      .describe("The severity of each finding, by its code."),
  })
  .meta({ title: "CCS Lens project settings" });

export function validSettings(text: string, name: string): z.infer<typeof SETTINGS_SCHEMA> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new InputError(`${name} is not JSON: ${(cause as Error).message}.`, { cause });
  }
  const { data, error } = SETTINGS_SCHEMA.safeParse(json);
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => [...path, message].join(": "));
  throw new InputError(`${name}: ${faults.join(". ")}.`);
}
