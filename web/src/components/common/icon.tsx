import type { VNode } from "preact";

const CIRCLE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";
const PATHS = {
  back: "M19 12H5m6-6-6 6 6 6",
  chat: "M4 5h16v11h-9l-4 4v-4H4zM8.5 9h7m-7 3.5h4",
  check: "m5 12.5 4.5 4.5L19 7.5",
  chevron: "m9.5 6 6 6-6 6",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M12 5v14m-5-5 5 5 5-5",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
  error: `${CIRCLE}M9 9l6 6m0-6-6 6`,
  file: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6m-6 4h6",
  information: `${CIRCLE}M12 11v5.5M12 7.8h.01`,
  list: "M10 6h10M10 12h10M10 18h10M3.5 6l1.2 1.2L7 4.8M3.5 12l1.2 1.2L7 10.8M5 18h.01",
  lock: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  plus: "M12 5v14M5 12h14",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m4.7 11.2L20 20",
  success: `${CIRCLE}M8 12.3l2.8 2.8L16 9.5`,
  up: "M12 19V5m-5 5 5-5 5 5",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 20h14",
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.3h.01",
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
