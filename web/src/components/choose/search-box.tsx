import type { VNode } from "preact";
import { searchText } from "../../state/paper.ts";
import { Icon } from "../common/icon.tsx";
import { PRIVATE_TEXT } from "../common/private-text.ts";

export function SearchBox(): VNode {
  return (
    <div class="search" role="search">
      <Icon name="search" />
      <input
        type="search"
        {...PRIVATE_TEXT}
        aria-label="Search all concepts"
        placeholder="Search in your own words"
        value={searchText}
        onInput={({ currentTarget }) => (searchText.value = currentTarget.value)}
      />
    </div>
  );
}
