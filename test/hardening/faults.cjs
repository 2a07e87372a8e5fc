// Preloaded into the command line, this makes one thing go wrong, named by FAULT, at a known moment.
const fs = require('node:fs/promises');
const { syncBuiltinESMExports } = require('node:module');
const { isMainThread } = require('node:worker_threads');

const { FAULT } = process.env;

const IN_A_WORKER = {
  error() {
    throw new Error('planted');
  },
  exit: () => process.exit(3),
  memory() {
    const hoard = [];
    for (;;) hoard.push(Array(10_000).fill(0.5));
  },
};

/** Strikes when the second file of the run has its first bytes, so that one file is whole and one is not. */
function inMidWrite(strike) {
  const { open } = fs;
  let opened = 0;
  fs.open = async (path, ...rest) => {
    const file = await open(path, ...rest);
    if (!`${path}`.endsWith('.tmp') || ++opened < 2) return file;
    const writeFile = file.writeFile.bind(file);
    file.writeFile = (chunk) => writeFile(chunk.slice(0, 5)).then(strike);
    return file;
  };
  syncBuiltinESMExports();
}

/** A small heap, so that a worker runs out of it quickly and harms nothing else. */
function withSmallWorkers() {
  const threads = require('node:worker_threads');
  threads.Worker = class extends threads.Worker {
    constructor(file, options) {
      super(file, { ...options, resourceLimits: { maxOldGenerationSizeMb: 64 } });
    }
  };
  syncBuiltinESMExports();
}

/** The new answers cannot be put in place so many times, as when a virus scanner holds them. */
function withLockedAnswers(times) {
  const sync = require('node:fs');
  const { renameSync } = sync;
  let failures = 0;
  sync.renameSync = (from, to) => {
    if (!from.endsWith('.tmp') || !to.includes('answers') || failures++ >= times) return renameSync(from, to);
    throw Object.assign(new Error('locked'), { code: 'EPERM', syscall: 'rename' });
  };
  syncBuiltinESMExports();
}

if (!isMainThread) {
  // A worker posts each finished sheet to the pool, so this strikes with work both done and waiting.
  const { postMessage } = MessagePort.prototype;
  let sheets = 0;
  MessagePort.prototype.postMessage = function (message, ...rest) {
    if (message?.result && ++sheets === 2) queueMicrotask(IN_A_WORKER[FAULT]);
    return postMessage.call(this, message, ...rest);
  };
} else if (FAULT === 'memory') withSmallWorkers();
else if (FAULT.startsWith('locked')) withLockedAnswers(Number(FAULT.split(' ')[1]));
else if (FAULT === 'ENOSPC') {
  inMidWrite(() => Promise.reject(Object.assign(new Error('no space'), { code: FAULT, syscall: 'write' })));
} else if (FAULT.startsWith('SIG')) {
  inMidWrite(() => {
    process.kill(process.pid, FAULT);
    return new Promise((resolve) => setTimeout(resolve, 60_000));
  });
}
