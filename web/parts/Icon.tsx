// The icons, on a grid of 24.
import type { JSX } from "preact";

const SHAPES = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  forward: "M9 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  nextSolution: "M2 7l5 5-5 5M16.5 6l6 6-6 6-6-6z",
  previousSolution: "M22 7l-5 5 5 5M7.5 6l6 6-6 6-6-6z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  right: "M4 13l5 5L20 7",
  unsure: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.4-2 2.9M12 19v.1",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
  race: "M5 21V4M5 4h14l-3 4.5 3 4.5H5",
  quiz: "M4 4h16v13h-9l-5 4v-4H4zM10 8.7a2 2 0 1 1 3.2 1.6c-.7.5-1.2.7-1.2 1.4M12 14.2v.1",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  link: "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3a4 4 0 0 0 5.7 5.7l1.3-1.3",
  dark: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  light: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  keys: "M3 6h18v12H3zM7 10v.1M12 10v.1M17 10v.1M8 14.5h8",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9.5 21h5M9 17v-1.5a6.5 6.5 0 1 1 6 0V17z",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  dice: "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  zoomIn: "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6M7 10h6M10 7v6",
  zoomOut: "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6M7 10h6",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  grow: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  shrink: "M20 10h-6V4M14 10l6-6M4 14h6v6M10 14l-6 6",
  bug: "M8 9h8v6a4 4 0 0 1-8 0zM9 9a3 3 0 0 1 6 0M4 8l4 3M20 8l-4 3M3 14h5M16 14h5M5 20l3.5-3M19 20l-3.5-3",
  chart: "M4 4v16h16M8 16l4-6 3 3 5-7",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3v1a4 4 0 0 0 4 4M17 6h4v1a4 4 0 0 1-4 4M12 15v5M8 20h8",
  stop: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8 12h8",
  again: "M20 12a8 8 0 1 1-2.5-5.8M19 2v5h-5",
  empty: "M4 4h16v16H4zM12 4v16M4 12h16",
  regions: "M4 4h16v16H4zM4 11h7V4M11 11v4h9",
  cross: "M4 4h16v16H4zM9 9l6 6M15 9l-6 6",
  folder: "M3 5h7l2 3h9v11H3z",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  open: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  queen: "M6 16L4 7l5 4 3-6 3 6 5-4-2 9zM6 20h12",
  turn0: "M5 5h14v14H5z",
  turn1: "M12 4a8 8 0 0 1 8 8v2M16.5 11l3.5 3.5 3-4M12 12v.1",
  turn2: "M12 4a8 8 0 0 1 0 16h-2M13 16.5L9.5 20l4 3M12 12v.1",
  turn3: "M12 4a8 8 0 1 1-8 8v-2M7.5 13L4 9.5l-3 4M12 12v.1",
  turn4: "M12 2v20M8 8l-5 4 5 4zM16 8l5 4-5 4z",
  turn5: "M2 12h20M8 8l4-5 4 5zM8 16l4 5 4-5z",
  turn6: "M4 4l16 16M12 5h7v7zM5 12v7h7z",
  turn7: "M20 4L4 20M12 5H5v7zM19 12v7h-7z",
};
export type IconName = keyof typeof SHAPES;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[name]} fill={name === "play" || name === "pause" ? "currentcolor" : undefined} />
    </svg>
  );
}
