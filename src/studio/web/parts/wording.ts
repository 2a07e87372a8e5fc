// Keeps the words that stand in the page in the sheet's language.
import { watch, work } from '../state/work.js';
import { language, type Phrase, setLanguage, translated } from '../words/say.js';

const SPOKEN = ['aria-label', 'title', 'placeholder', 'alt'];
const worded: [node: Text | Attr, english: string][] = [];

function keepWorded<Part extends Text | Attr>(node: Part, english: string): Part {
  worded.push([node, english]);
  node.nodeValue = translated(english);
  return node;
}

/** For an element that is made once. Those that are made again and again use `say`. */
export const phrase = (english: Phrase): Text => keepWorded(new Text(), english);

/** Takes the text of index.html for phrases, so it must run before anything is added to the page. */
export function setUpWording(): void {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT, (node) =>
    node instanceof Element && node.matches('script, [translate="no"]')
      ? NodeFilter.FILTER_REJECT
      : NodeFilter.FILTER_ACCEPT,
  );
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parts =
      node instanceof Element ? SPOKEN.flatMap((name) => node.getAttributeNode(name) ?? []) : [node as Text];
    for (const part of parts) if (part.nodeValue?.trim()) worded.push([part, part.nodeValue.trim()]);
  }
  watch(['page'], () => {
    setLanguage(work.page.lang);
    if (document.documentElement.lang === language) return;
    document.documentElement.lang = language;
    for (const [node, english] of worded) node.nodeValue = translated(english);
  });
}
