// The parts of a path, whichever system it was written on.

/** `C:\Pictures\cat.png` gives `cat.png`. */
export function fileName(path: string): string {
  return (
    path
      .replace(/^[a-z]:/i, '')
      .split(/[/\\]/)
      .findLast(Boolean) ?? ''
  );
}

/** `C:\Pictures\cat.png` gives `cat`. A dot at the start begins no extension. */
export function fileStem(path: string): string {
  const name = fileName(path);
  const dot = name.lastIndexOf('.');
  return dot > 0 ? name.slice(0, dot) : name;
}
