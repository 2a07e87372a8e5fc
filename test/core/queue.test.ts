import { expect, it } from 'vitest';
import { Queue } from '../../src/core/queue.js';

it('runs jobs in order and two at a time, whether or not they fail', async () => {
  const queue = new Queue(2);
  const started = [];
  let [running, most] = [0, 0];
  const job = async (number) => {
    started.push(number);
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
    if (number % 2) throw new Error('odd');
  };
  const results = await Promise.allSettled([0, 1, 2, 3, 4, 5].map((number) => queue.run(() => job(number))));
  expect([started, most]).toEqual([[0, 1, 2, 3, 4, 5], 2]);
  expect(results.filter(({ status }) => status === 'rejected')).toHaveLength(3);
});
