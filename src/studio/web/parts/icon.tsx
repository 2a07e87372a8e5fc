// The page's line drawings, on a square of 24.
import type { JSX } from 'preact';

/** Each is its outline, and then any part that is filled. */
const ICONS = {
  undo: ['M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11'],
  redo: ['m15 5 5 5-5 5m5-5H9.5a5 5 0 0 0 0 10H13'],
  left: ['M19 12H5m6-6-6 6 6 6'],
  right: ['M5 12h14m-6-6 6 6-6 6'],
  up: ['M12 19V5m-6 6 6-6 6 6'],
  down: ['M12 5v14m-6-6 6 6 6-6'],
  across: ['M14.5 5v14H21z', 'M9.5 5v14H3z'],
  over: ['M5 14.5h14V21z', 'M5 9.5h14V3z'],
  invert: ['M12 4a8 8 0 0 0 0 16', 'M12 4a8 8 0 0 1 0 16z'],
  clear: ['M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13'],
  mirror: ['M12 3v3m0 4.5v3m0 4.5v3M3 7l5 5-5 5zm18 0-5 5 5 5z'],
  image: ['M6 4h12q3 0 3 3v10q0 3-3 3H6q-3 0-3-3V7q0-3 3-3M4 18l5-6 4 4 3-2 4 4M15.5 9h.1'],
  list: ['M6 4h12q3 0 3 3v10q0 3-3 3H6q-3 0-3-3V7q0-3 3-3M3 9.5h18M3 14.5h18M9 4v16'],
  save: ['M12 4v11m-5-5 5 5 5-5M5 20h14'],
  plus: ['M12 5v14M5 12h14'],
  pen: ['m4 20 1-5L16 4l4 4L9 19zM13 7l4 4'],
  gift: ['M4 8h16v4H4zm2 4v8h12v-8M12 8v12m0-12C9 1 3 6 12 8c9-2 3-7 0 0'],
  die: ['M8 4h8q4 0 4 4v8q0 4-4 4H8q-4 0-4-4V8q0-4 4-4M8.4 8.4l.2.2m3.3 3.3.2.2m3.3 3.3.2.2'],
  book: ['M12 7c-2-2-6-2-9-2v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13'],
  print: ['M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z'],
  home: ['m3 11 9-8 9 8M5.5 9.5V20h13V9.5M10 20v-6h4v6'],
  play: ['M8 5v14l11-7z'],
  close: ['m6 6 12 12M18 6 6 18'],
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  const [outline, filled] = ICONS[name];
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outline} />
      {filled && <path d={filled} fill="currentColor" />}
    </svg>
  );
}
