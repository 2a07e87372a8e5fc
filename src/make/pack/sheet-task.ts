// Drafts one sheet. It runs in a worker or in the main thread, with the same result.
import { DicepressError, type ErrorData, errorData } from '../../core/errors.js';
import { draftSheet, type Sheet, type SheetOrder } from '../sheet.js';

export type SheetTask = SheetOrder;
export type SheetResult = Sheet | { error: ErrorData };

export default async function runSheetTask(task: SheetTask): Promise<SheetResult> {
  try {
    return await draftSheet(task);
  } catch (error) {
    if (!(error instanceof DicepressError)) throw error;
    return { error: errorData(error) };
  }
}
