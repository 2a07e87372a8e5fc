import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { sentenceOf } from '../../../src/core/terms.js';
import { type FoundSubject, findSubject } from '../../../src/picture/3-cut-out/subject.js';
import { areaOf } from '../../../src/raster/stencil.js';
import { DUCK, duck, grain, ground, HEIGHT, jpeg, png, rasterOf, svg, WIDTH } from './drawing.js';

const subjectOf = async (bytes: Promise<Uint8Array>, options = {}) => findSubject(await rasterOf(bytes), options);

function covers({ box, width, height, silhouette }: FoundSubject, x: number, y: number) {
  const column = Math.floor(((x + 0.5 - box.x) / box.width) * width);
  const row = Math.floor(((y + 0.5 - box.y) / box.height) * height);
  return column >= 0 && column < width && silhouette.bits[row * width + column] === 1;
}

/** Intersection over union with the shape as the SVG renderer fills it, in place. */
async function matchWith(subject: FoundSubject, shape: string) {
  const truth = await sharp(svg(shape)).extractChannel('alpha').raw().toBuffer();
  let [shared, total] = [0, 0];
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const [found, wanted] = [covers(subject, pixel % WIDTH, Math.floor(pixel / WIDTH)), truth[pixel] >= 128];
    shared += Number(found && wanted);
    total += Number(found || wanted);
  }
  return shared / total;
}

const gradient = (kind: string, from: string, to: string) =>
  `<${kind}Gradient id="g" r="0.7"><stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/></${kind}Gradient>${ground('url(#g)')}`;
const WHITE = ground('#fff');
const CHEQUERS = `<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse"><path d="M0 0h10v20h10v-10h-20z" fill="#ccc"/></pattern>${WHITE}${ground('url(#p)')}`;
const SHADOW = `<filter id="b" x="-0.3" y="-0.3" width="2" height="2"><feGaussianBlur stdDeviation="7"/></filter><path d="${DUCK}" transform="translate(16 18)" opacity="0.4" filter="url(#b)"/>`;
const SHADE = `<linearGradient id="s" y2="0.5"><stop stop-opacity="0"/><stop offset="0.5" stop-opacity="0.08"/><stop offset="0.56" stop-opacity="0.28"/><stop offset="1" stop-opacity="0.4"/></linearGradient>${ground('url(#s)')}`;
const CAPTION = [0, 1, 2, 3, 4, 5]
  .map((i) => `<path d="M${105 + 19 * i} 212h14v5h-9v14h-5z" fill="#e8a010"/>`)
  .join('');
const PAPER = ground('#e9e3d5') + grain(0.1);
const TABLE = `${ground('#6b4a2b')}${grain(0.5, 0.1)}<rect x="40" y="25" width="245" height="210" fill="#eeeae0" transform="rotate(6 160 130)"/>`;
const RULING = Array.from({ length: 17 }, (_, i) => `<path d="M-9 ${17 * i}l340 -10" stroke="#9bd"/>`).join('');

describe('a solid subject', () => {
  it.each([
    ['white', WHITE],
    ['a dark colour', ground('#14213d')],
    ['a colour as light as itself', ground('#60c0c0')],
    ['a gradient', gradient('linear', '#8ecae6', '#fde2e4')],
    ['a glow', gradient('radial', '#fff', '#9ab')],
    ['a painted chequerboard', CHEQUERS],
    ['white, with a drop shadow', WHITE + SHADOW],
    ['white, with specks', `${WHITE}<circle cx="20" cy="30" r="2"/><circle cx="290" cy="230" r="3"/>`],
    ['white, with a caption in its own colour', WHITE + CAPTION],
    [
      'white, in a frame',
      `${WHITE}<rect x="12" y="10" width="296" height="240" rx="6" fill="none" stroke="#222" stroke-width="4"/>`,
    ],
    ['white, with a dark strip along one edge', `${WHITE}<rect width="4" height="100%"/>`],
    ['a card on a dark page', `${ground('#333')}<rect x="40" y="15" width="240" height="225" fill="#fff"/>`],
    ['a round badge', `${WHITE}<circle cx="160" cy="130" r="125" fill="#bde"/>`],
    ['unevenly lit paper', PAPER + SHADE],
    ['a sheet askew on a table', TABLE],
    ['gravel', ground('#777') + grain(0.9, 0.2)],
    ['grass under a sky', `${ground('#4a7c2a')}${grain(0.6, 0.3)}<rect width="100%" height="90" fill="#9cf"/>`],
  ])('is found in a JPEG on %s', async (_, background) => {
    const subject = await subjectOf(jpeg(background + duck()));
    expect(await matchWith(subject, duck())).toBeGreaterThan(0.92);
    expect(subject.strokes).toBeUndefined();
    expect(subject.advice).toEqual([]);
  });

  it.each([
    ['white on transparency', duck('#fff')],
    ['black on transparency', duck('#000')],
    ['on transparency, with a shadow', SHADOW + duck()],
    ['faint on transparency', `<g opacity="0.3">${duck()}</g>`],
    ['pale grey on white', WHITE + duck('#ededed')],
    [
      'on an opaque card in a transparent margin',
      `<rect x="30" y="20" width="260" height="220" rx="8" fill="#cdf"/>${duck()}`,
    ],
  ])('is found %s', async (_, picture) => {
    expect(await matchWith(await subjectOf(png(picture)), duck())).toBeGreaterThan(0.94);
  });

  it.each([
    ['white', WHITE],
    ['gravel', ground('#777') + grain(0.9, 0.2)],
  ])('is found where it runs off a picture of %s', async (name, background) => {
    const low = `<g transform="translate(0 85)">${duck()}</g>`;
    const subject = await subjectOf(jpeg(background + low));
    expect(await matchWith(subject, low)).toBeGreaterThan(0.9);
    expect(subject.advice.map(sentenceOf).join().includes('runs off')).toBe(name === 'gravel');
  });

  it('is not joined by a band of sea that crosses the picture behind it', async () => {
    const shore = `${ground('#cb9')}<rect width="100%" height="95" fill="#bde"/><rect y="95" width="100%" height="70" fill="#278"/>`;
    const subject = await subjectOf(jpeg(shore + grain(0.5, 0.2) + duck('#b33')));
    expect(await matchWith(subject, duck())).toBeGreaterThan(0.9);
  });

  it('is cropped, and keeps its proportions and colours', async () => {
    const { box, width, height, data } = await subjectOf(png(WHITE + duck()));
    for (const [key, value] of Object.entries({ x: 70, y: 50, width: 180, height: 150 })) {
      expect(Math.abs(box[key as keyof typeof box] - value)).toBeLessThan(3);
    }
    expect(width / height).toBeCloseTo(180 / 150, 1);
    const belly = 4 * (Math.floor(0.8 * height) * width + Math.floor(width / 2));
    expect([...data.subarray(belly, belly + 4)]).toEqual([0xe8, 0xa0, 0x10, 255]);
  });
});

describe('what only carries the picture', () => {
  const SMALL_DUCK = `<g transform="translate(64 54) scale(0.6)">${duck()}</g>`;
  const rosette = Array.from({ length: 24 }, (_, i) => {
    const [reach, angle] = [i % 2 ? 102 : 122, (i * Math.PI) / 12];
    return `${160 + reach * Math.sin(angle)} ${130 + reach * Math.cos(angle)}`;
  });
  const SHIELD = 'M60 20H260V150Q260 220 160 250Q60 220 60 150Z';

  it.each([
    ['a shield', `<path d="${SHIELD}" fill="#27c"/>`],
    ['a shield with an outline', `${WHITE}<path d="${SHIELD}" fill="#bde" stroke="#223" stroke-width="6"/>`],
    ['a hexagon', `${WHITE}<path d="M100 25h120l60 105l-60 105h-120l-60 -105z" fill="#14213d"/>`],
    ['a rosette', `<path d="M${rosette.join('L')}Z" fill="#085"/>`],
    ['an empty ring', '<circle cx="160" cy="130" r="110" fill="none" stroke="#223" stroke-width="12"/>'],
  ])('looks past %s', async (_, badge) => {
    expect(await matchWith(await subjectOf(png(badge + SMALL_DUCK)), SMALL_DUCK)).toBeGreaterThan(0.9);
  });

  it.each([
    ['transparency', ''],
    ['a colour', ground('#4a8')],
  ])("looks past a sticker's border on %s", async (_, background) => {
    const border = `<path d="${DUCK}" fill="#fff" stroke="#fff" stroke-width="26" stroke-linejoin="round"/>`;
    expect(await matchWith(await subjectOf(png(background + border + duck())), duck())).toBeGreaterThan(0.93);
  });

  it('does not take a pale thing with seams for a badge', async () => {
    const body = '<path d="M100 20h100l20 20v200h-120z" fill="#e4d8ee"/>';
    const seams = '<path d="M200 20v220M100 170h100M106 158h36M106 182h36" stroke="#000" stroke-width="3"/>';
    expect(await matchWith(await subjectOf(png(body + seams)), body)).toBeGreaterThan(0.93);
  });
});

describe('holes and white parts', () => {
  const KEY =
    '<circle cx="100" cy="130" r="36" fill="none" stroke="#c90" stroke-width="34"/><path d="M145 118h120v50h-25v-26h-95z" fill="#c90"/>';

  it.each([
    ['transparency', ''],
    ['white', WHITE],
    ['a colour', ground('#235')],
  ])("keeps a key's hole on %s", async (_, background) => {
    const key = await subjectOf(png(background + KEY));
    expect([covers(key, 100, 130), covers(key, 100, 95)]).toEqual([false, true]);
  });

  it('keeps a white face on white', async () => {
    const face =
      '<circle cx="160" cy="130" r="100" fill="#a33"/><circle cx="160" cy="130" r="50" fill="#fff"/><circle cx="140" cy="115" r="8"/><circle cx="180" cy="115" r="8"/>';
    expect(covers(await subjectOf(jpeg(WHITE + face)), 160, 150)).toBe(true);
  });

  it('keeps the white half of an outlined cartoon', async () => {
    const cup =
      '<path d="M80 60h80v140h-50z" fill="#36c"/><path d="M80 60h160l-30 140h-100z" fill="none" stroke="#000" stroke-width="5"/>';
    expect(covers(await subjectOf(jpeg(WHITE + cup)), 195, 110)).toBe(true);
  });

  it('does not take a face for a badge', async () => {
    const face =
      '<circle cx="160" cy="130" r="110" fill="#fc4"/><circle cx="120" cy="90" r="13"/><circle cx="200" cy="90" r="13"/><path d="M90 140a70 70 0 0 0 140 0z"/>';
    expect((await subjectOf(png(face))).box.width).toBeGreaterThan(215);
  });

  it('does not take a flag for a framed photo', async () => {
    const flag =
      '<path d="M30 50h260v80h-260z" fill="#36c"/><path d="M30 130h260v80h-260z" fill="#fc0"/><circle cx="160" cy="130" r="40" fill="#d22"/>';
    expect((await subjectOf(png(WHITE + flag))).box.width).toBeGreaterThan(255);
  });

  it('does not take a pale envelope for a sheet of paper', async () => {
    const body =
      '<rect x="30" y="40" width="260" height="180" rx="24" fill="#ccd6dd"/><path d="M50 40h220l20 20l-130 115l-130 -115z" fill="#e1e8ed"/>';
    const folds =
      '<path d="M34 62l126 116l126 -116M42 208l76 -70M278 208l-76 -70" fill="none" stroke="#99aab5" stroke-width="14"/>';
    expect(await matchWith(await subjectOf(png(body + folds)), body)).toBeGreaterThan(0.95);
  });

  it('does not take an envelope for a frame', async () => {
    const envelope =
      '<path d="M30 40h260v180h-260zM30 40l130 100l130 -100" fill="none" stroke="#000" stroke-width="20" stroke-linejoin="round"/>';
    const subject = await subjectOf(png(WHITE + envelope));
    expect(subject.box.width).toBeGreaterThan(275);
    expect(subject.strokes).toBeDefined();
  });
});

describe('line art', () => {
  const pen = (attributes = '') => `<path d="${DUCK}" fill="none" stroke="#335" stroke-width="2" ${attributes}/>`;

  it.each([
    ['on white', WHITE + pen()],
    ['with gaps', WHITE + pen('stroke-dasharray="110 9"')],
    ['in faint pencil on shaded paper', PAPER + pen('opacity="0.35"') + SHADE],
    ['in dashes', WHITE + pen('stroke-dasharray="12 7"')],
    ['on ruled paper', PAPER + RULING + pen() + SHADE],
    ['on a sheet askew on a table', TABLE + pen()],
    ['in chalk', `${ground('#243')}<path d="${DUCK}" fill="none" stroke="#fff" stroke-width="3"/>`],
  ])('is filled, and keeps its strokes, %s', async (_, picture) => {
    const subject = await subjectOf(jpeg(picture, 85));
    expect(await matchWith(subject, duck())).toBeGreaterThan(0.9);
    expect(areaOf(subject.strokes) / areaOf(subject.silhouette)).toBeGreaterThan(0.03);
    expect(areaOf(subject.strokes) / areaOf(subject.silhouette)).toBeLessThan(0.25);
  });

  it('leaves the space between legs open', async () => {
    const figure =
      '<g fill="none" stroke="#000" stroke-width="3"><circle cx="160" cy="80" r="50"/><path d="M150 130v110M170 130v110"/></g>';
    const subject = await subjectOf(png(WHITE + figure));
    expect([covers(subject, 160, 80), covers(subject, 160, 190)]).toEqual([true, false]);
  });
});

describe('separate parts', () => {
  it("keeps a sun's rays", async () => {
    const rays = [0, 60, 120, 180, 240, 300].map(
      (angle) => `<path d="M153 20h14v30h-14z" transform="rotate(${angle} 160 130)"/>`,
    );
    const sun = `<g fill="#fa0"><circle cx="160" cy="130" r="55"/>${rays.join('')}</g>`;
    expect(await matchWith(await subjectOf(png(WHITE + sun)), sun)).toBeGreaterThan(0.93);
  });

  it('takes the larger of two things far apart, and says so', async () => {
    const subject = await subjectOf(png(`${WHITE}<circle cx="70" cy="130" r="40"/><circle cx="260" cy="130" r="32"/>`));
    expect([covers(subject, 70, 130), covers(subject, 260, 130)]).toEqual([true, false]);
    expect(subject.advice.map(sentenceOf)).toEqual([expect.stringContaining('--crop')]);
  });
});

describe('options', () => {
  const TWO_GREYS = `${ground('#888')}<circle cx="100" cy="130" r="50" fill="#222"/><circle cx="215" cy="130" r="50" fill="#eee"/>`;

  it('takes what is darker than the threshold, or lighter when inverted', async () => {
    const dark = await subjectOf(png(TWO_GREYS), { threshold: 100 });
    const light = await subjectOf(png(TWO_GREYS), { threshold: 200, invert: true });
    expect([covers(dark, 100, 130), covers(dark, 215, 130)]).toEqual([true, false]);
    expect([covers(light, 100, 130), covers(light, 215, 130)]).toEqual([false, true]);
  });

  it.each([
    [{ threshold: 10 }, /^none .* higher/],
    [{ threshold: 250 }, /^all .* lower/],
    [{ threshold: 10, invert: true }, /^none .* higher/],
  ])('says which way to move a threshold that parts nothing: %o', async (options, message) => {
    await expect(subjectOf(png(TWO_GREYS), options)).rejects.toThrow(message);
  });

  it('inverts to a negative with a rim', async () => {
    const negative = await subjectOf(png(WHITE + duck()), { invert: true });
    expect([covers(negative, 150, 170), covers(negative, 90, 70), covers(negative, 160, 208)]).toEqual([
      false,
      true,
      true,
    ]);
  });
});

describe('pictures without a subject', () => {
  it.each([
    ['white', WHITE],
    ['black', ground('#000')],
    ['transparent', ''],
    ['bare paper', PAPER],
  ])('refuses one that is %s', async (_, picture) => {
    await expect(subjectOf(png(picture))).rejects.toThrow('blank');
  });

  it('warns of clutter in the colours of the subject', async () => {
    const colours = ['#e8a010', '#2f9e44', '#1971c2', '#c2255c', '#fff3bf'];
    const balls = Array.from(
      { length: 150 },
      (_, i) => `<circle cx="${(i * 97) % 331}" cy="${(i * 61) % 263}" r="22" fill="${colours[i % 5]}"/>`,
    );
    expect((await subjectOf(jpeg(WHITE + balls.join('') + duck()))).advice.map(sentenceOf)).toEqual([
      expect.stringContaining('busy'),
    ]);
  });

  it('warns of a busy one', async () => {
    const clutter =
      '<filter id="c"><feTurbulence baseFrequency="0.04"/></filter><rect width="100%" height="100%" filter="url(#c)"/>';
    expect((await subjectOf(jpeg(WHITE + clutter))).advice.map(sentenceOf)).toEqual([expect.stringContaining('busy')]);
  });
});
