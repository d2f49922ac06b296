import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { searchText } from "../../state/paper.ts";
import { selection } from "../../state/selection.ts";
import { Icon } from "../common/icon.tsx";
import { ModelStatus } from "../common/model-status.tsx";
import { focusStep, Step } from "../common/step.tsx";
import { Tabs } from "../common/tabs.tsx";
import { Assistant } from "./assistant.tsx";
import { SchemeSwitch } from "./scheme-switch.tsx";
import { SearchBox } from "./search-box.tsx";
import { SearchResults } from "./search-results.tsx";
import { Suggestions } from "./suggestions.tsx";
import { Tree } from "./tree.tsx";

const TABS = { suggested: "Suggested", tree: "Browse all", assistant: "Ask your AI" };

export function ChooseStep(): VNode {
  const tab = useSignal<keyof typeof TABS>("suggested");
  const count = selection.value.length;
  return (
    <Step number={2} title="Choose concepts" aside={<SchemeSwitch />}>
      <SearchBox />
      <ModelStatus />
      {searchText.value.trim() ? (
        <SearchResults />
      ) : (
        <Tabs label="Ways to choose" names={TABS} current={tab}>
          {{ suggested: <Suggestions />, tree: <Tree />, assistant: <Assistant /> }[tab.value]}
        </Tabs>
      )}
      {count > 0 && (
        <button class="button primary jump" onClick={() => focusStep(3, { scroll: true })}>
          {count} ticked: go to step 3 <Icon name="down" />
        </button>
      )}
    </Step>
  );
}
