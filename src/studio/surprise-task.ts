// Makes a surprise, in a worker.
import { DicepressError, type ErrorKind, type GeneratedPuzzle, makeSurprise } from '../index.js';

export type SurpriseTask = Parameters<typeof makeSurprise>[0];
/** An error crosses between threads as plain data. */
export type SurpriseResult = GeneratedPuzzle | { message: string; kind: ErrorKind };

export default async function runSurprise(task: SurpriseTask): Promise<SurpriseResult> {
  return makeSurprise(task).catch((error) => {
    if (error instanceof DicepressError) return { message: error.message, kind: error.kind };
    throw error;
  });
}
