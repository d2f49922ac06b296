import type { VNode } from "preact";
import { Icon } from "./common/icon.tsx";

export function Header(): VNode {
  return (
    <header class="masthead">
      <img src="icon.svg" alt="" width="40" height="40" />
      <div>
        <h1>CCS Lens</h1>
        <p>Find, check and copy the ACM CCS concepts for your paper.</p>
      </div>
      <p class="privacy">
        <Icon name="lock" /> Your paper never leaves this page.
      </p>
    </header>
  );
}
