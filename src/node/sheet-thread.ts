// What a thread of a pack's pool runs.
import './install.js';

export { default } from '../make/pack/sheet-task.js';
