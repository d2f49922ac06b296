/** What the service says of the page's paper. */
import { computed, signal } from "@preact/signals";
import { modelFiles } from "../host/downloads.ts";
import { ask } from "../host/workers.ts";
import { subject } from "./input.ts";
import { query } from "./query.ts";

export const paper = query((signal) => {
  const [about] = [subject.value, modelFiles.value];
  return ask((api) => api.view(about), { signal });
});

export const scheme = computed(() =>
  paper.value.value?.schemes[0] === "ccs1998" ? "ccs1998" : "ccs2012",
);

export const searchText = signal("");

export const searchResults = query((signal) => {
  const [about, words] = [subject.value, searchText.value.trim(), modelFiles.value];
  return words ? ask((api) => api.search(about, words), { signal }) : undefined;
});

export const tree = query((signal) => {
  const shown = scheme.value;
  return ask((api) => api.tree(shown), { signal });
});

const hasTerms = computed(() => paper.value.value?.schemes.includes("terms"));

export const generalTerms = query((signal) =>
  hasTerms.value ? ask((api) => api.tree("terms"), { signal }) : undefined,
);
