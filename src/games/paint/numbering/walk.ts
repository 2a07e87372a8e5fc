// A local search by threshold accepting: small random changes, of which fewer and fewer bad ones are kept.

/** What a walk changes: a cut, or headers. */
export interface Changing {
  /** False if it changed nothing, or broke a limit. */
  change(): boolean;
  keep(): void;
  undo(): void;
}

/** The parts take turns. A change stays unless it loses more than a threshold, which sinks from `threshold` to nothing. */
export function walk(parts: readonly Changing[], steps: number, threshold: number, judge: () => number): void {
  let merit = judge();
  for (let step = parts.length > 0 ? steps : 0; step > 0; step--) {
    const part = parts[step % parts.length];
    const next = part.change() ? judge() : Number.NEGATIVE_INFINITY;
    if (next >= merit - (threshold * step) / steps) {
      merit = next;
      part.keep();
    } else part.undo();
  }
}
