import { expect, it } from 'vitest';
import { grainOdds, grainsOf } from '../../../src/picture/3-cut-out/1-foreground/colour-model.js';

const SIDE = 24;
const at = (x: number, y: number): number => y * SIDE + x;

it('tells a smoothly shaded subject from a speckled ground that is as light', () => {
  const subject = new Uint8Array(SIDE * SIDE).map((_, pixel) => Number(pixel % SIDE < SIDE / 2));
  const speckle = (pixel: number): number => 0.1 * Math.sin(pixel ** 2);
  const light = Float32Array.from(subject, (on, pixel) => 0.4 + pixel / SIDE ** 2 / 5 + (on ? 0 : speckle(pixel)));
  const grains = grainsOf(light, SIDE);
  const background = subject.map((on) => 1 - on);
  const odds = grainOdds(grains, subject, background);
  expect(odds[grains[at(5, 12)]]).toBeGreaterThan(2);
  expect(odds[grains[at(18, 12)]]).toBeLessThan(-2);
});
