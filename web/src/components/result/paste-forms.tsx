import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { FormName, Forms } from "../../../../server/src/service/authoring/types.ts";
import { paper, scheme } from "../../state/paper.ts";
import { forms } from "../../state/selection.ts";
import { settled } from "../../state/settled.ts";
import { CopyButton } from "../common/copy-button.tsx";
import { Notice } from "../common/notice.tsx";
import { Tabs } from "../common/tabs.tsx";
import { RichLine, richHtml } from "./rich-line.tsx";

const NAMES: Record<FormName, string> = {
  latex: "LaTeX",
  line: "Word",
  xml: "XML",
  arxiv: "arXiv",
};

const PLACES: Record<FormName, string> = {
  latex:
    "Paste it beside your keywords, in place of any old block. In acmart, that is before \\maketitle.",
  line: "Paste it below the abstract, in place of the template’s example. Keep any bold and italics: they show relevance.",
  xml: "Paste it into the submission form’s field for CCS concepts. In Word, it goes into File › Info › Properties › Comments.",
  arxiv: "Paste it into the field “ACM class” of arXiv’s form.",
};

/** The forms that hold only one scheme. */
const SCHEMES: Partial<Record<FormName, string>> = { xml: "ccs2012", arxiv: "ccs1998" };

function clipboardContent(form: FormName): Record<string, Promise<string>> {
  const latest = settled().then(() => forms.value.value);
  return {
    "text/plain": latest.then((it) => it?.[form] ?? ""),
    ...(form === "line" && { "text/html": latest.then((it) => richHtml(it?.runs ?? [])) }),
  };
}

export function PasteForms({ shown }: { shown: Forms }): VNode {
  const tab = useSignal<FormName>("latex");
  const usualForm = paper.value.value?.usualForm ?? "latex";
  useEffect(() => {
    tab.value = usualForm;
  }, [tab, usualForm]);
  const form = tab.value;
  const isConverted = (SCHEMES[form] ?? scheme.value) !== scheme.value;
  return (
    <Tabs label="Forms to copy" names={NAMES} current={tab}>
      {shown[form] ? (
        <>
          <CopyButton
            key={form}
            label={form === "xml" ? "Copy the XML" : `Copy for ${NAMES[form]}`}
            primary={!paper.value.value?.mendable}
            content={() => clipboardContent(form)}
          />
          <p class="hint">
            {PLACES[form]}
            {isConverted && " It was converted from the other scheme, so read it first."}
          </p>
          <div
            class={`output ${form}`}
            role="group"
            aria-label={`Text for ${NAMES[form]}`}
            tabIndex={0}
          >
            {form === "line" ? <RichLine runs={shown.runs} /> : shown[form]}
          </div>
        </>
      ) : (
        <Notice kind="information">These concepts cannot be written in this form.</Notice>
      )}
    </Tabs>
  );
}
