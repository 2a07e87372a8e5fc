// Loaded before each test process.

import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

// Threads inherit the flag that loads this file, and run built code.
if (isMainThread) register('./typescript-hooks.mjs', import.meta.url);
