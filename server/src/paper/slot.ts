import type { AcmScheme } from "../taxonomy/taxonomy.ts";
import type { Choice } from "./paper.ts";

/** What is being typed at the cursor, and how a completion finishes it. */
export interface Slot {
  /** A weight or a descriptor is completed with its own text; a concept with `write`. */
  readonly kind: "concept" | "weight" | "descriptor";
  readonly scheme: AcmScheme;
  /** What a completion replaces. It lies on the cursor's line, and holds the cursor. */
  readonly start: number;
  readonly end: number;
  /** From `start` to the cursor. */
  readonly typed: string;
  /** For a descriptor, the 1998 code that it belongs to, as written. */
  readonly code?: string;
  /** For a 2012 concept, the weight that its entry already has. */
  readonly weight?: number;
  write(choice: Choice): string;
}
