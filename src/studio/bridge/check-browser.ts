// Runs before all else, in any browser. These are the newest features of those that scripts/studio.mjs builds for.
const isRecent =
  'OffscreenCanvas' in window &&
  'adoptedStyleSheets' in document &&
  'toSorted' in [] &&
  CSS.supports('selector(:has(a))') &&
  CSS.supports('height', '1lh');
document.documentElement.className = isRecent ? 'runs' : 'too-old';
