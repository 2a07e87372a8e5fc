// What a thread of a pack's pool runs.
import './install.js';

export { draftOrError as default } from '../make/sheets.js';
