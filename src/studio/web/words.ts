// Names as the page writes them.

/** `large-print` is `Large print`. */
export function sentenceCase(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
}

export function languageName(code: string): string {
  return sentenceCase(new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code);
}
