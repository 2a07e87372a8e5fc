// The process that decode/apart.ts starts: it answers each job with its pixels.
import { type PixelJob, pixelsOf } from './decode/pixels.js';

const MOST_BYTES = 2e9;
const WATCH_MILLISECONDS = 100;

// An ordinary exit would wait for the decoder.
const die = (): boolean => process.kill(process.pid, 'SIGKILL');

process.on('disconnect', die);
process.on('message', async (job: PixelJob) => {
  const watch = setInterval(() => process.memoryUsage.rss() > MOST_BYTES && die(), WATCH_MILLISECONDS);
  const reply = await pixelsOf(job).catch((error: Error) => error.message);
  clearInterval(watch);
  process.send?.(reply, (error: Error | null) => error && die());
});
if (!process.connected) die();
