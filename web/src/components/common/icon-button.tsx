import type { VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface Props {
  icon: IconName;
  label: string;
  /** Without it the button is shown as disabled, but it keeps the focus. */
  onClick?: (event: MouseEvent) => void;
}

export function IconButton({ icon, label, onClick }: Props): VNode {
  return (
    <button
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
