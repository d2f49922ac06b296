/** The report's only script: the filter and the Copy buttons. It is constant, and writes no markup. */
export const REVIEW_SCRIPT = `
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const filter = document.querySelector("#filter");
const status = document.querySelector("#shown");
const textOf = (row) => [...row.childNodes].filter((part) => part.className !== "message").map((part) => part.textContent).join(" ");
const rows = all("[data-row]").map((row) => [row, textOf(row).toLowerCase()]);
document.body.classList.add("scripted");

function apply() {
  const phrase = filter.value.trim().toLowerCase();
  for (const [row, text] of rows) row.hidden = !text.includes(phrase);
  for (const section of all("section[data-rows]")) section.hidden = all("[data-row]", section).every((row) => row.hidden);
  const shown = rows.filter(([row]) => !row.hidden).length;
  status.textContent = phrase ? shown + " of " + rows.length + " shown" : "";
}
filter.addEventListener("input", apply);

for (const link of all("nav a")) link.addEventListener("click", () => { filter.value = link.dataset.filter ?? ""; apply(); });

for (const button of all("button")) button.addEventListener("click", async () => {
  const details = button.parentElement.querySelector("details");
  const text = details.querySelector("pre");
  const copied = await navigator.clipboard?.writeText(text.textContent).then(() => true, () => false);
  if (!copied) { details.open = true; getSelection().selectAllChildren(text); }
  button.textContent = copied ? "Copied" : "Press Ctrl+C to copy";
  setTimeout(() => { button.textContent = "Copy message"; }, 3000);
});
`;
