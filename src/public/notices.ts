// The export that words a notice for a programmer.
import { isNotice, type Notice, type Terms } from '../core/notice.js';
import { API_TERMS, sentenceIn } from '../core/terms.js';
import { callback, is, optional, record } from './arguments.js';
import { checked } from './checked.js';

/** A notice as a sentence, with options under their names in the API unless you give terms of your own. */
export const describeNotice = checked(
  'describeNotice',
  (notice: Notice, terms: Terms = API_TERMS): string => sentenceIn(terms, notice),
  {
    notice: is("a notice, such as an error's notice", isNotice),
    terms: optional(record('terms', { option: callback, setting: callback, advice: callback })),
  },
);
