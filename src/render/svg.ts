// A page as SVG. Glyphs are outlines, so it looks the same everywhere; the words lie over them as invisible text.

import { base64 } from '../core/bytes.js';
import { directionsOf } from '../page/bidi.js';
import type { Font } from '../page/look/font.js';
import { type Group, type Page, type Pen, POINTS_OF_STEP, type Shape, type Text } from '../page/page.js';
import { remembered } from '../page/shapes.js';
import { glyphsOf, runsOf } from '../page/text.js';
import { SVG_MARK } from './mark.js';

const UNITS_PER_EM = 1000;

const round = (number: number): number => Math.round(number * 1000) / 1000;
const escaped = (text: string): string => text.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

function penOf({ fill, stroke, lineWidth }: Pen): string {
  return `fill="${fill ?? 'none'}"${stroke ? ` stroke="${stroke}" stroke-width="${round(lineWidth ?? 0)}"` : ''}`;
}

function transformOf({ x = 0, y = 0, turn = 0, scale = 1 }: Pick<Group, 'x' | 'y' | 'turn' | 'scale'>): string {
  const steps = [
    x || y ? `translate(${round(x)} ${round(y)})` : '',
    turn ? `rotate(${turn})` : '',
    scale === 1 ? '' : `scale(${Number(scale.toPrecision(6))})`,
  ].filter(Boolean);
  return steps.length ? ` transform="${steps.join(' ')}"` : '';
}

class SvgWriter {
  readonly #withText: boolean;
  readonly definitions: string[] = [];

  constructor(withText: boolean) {
    this.#withText = withText;
  }

  draw(shape: Shape): string {
    switch (shape.kind) {
      case 'group': {
        const inside = shape.shapes.map((inner) => this.draw(inner)).join('');
        const transform = transformOf(shape);
        return transform ? `<g${transform}>\n${inside}</g>\n` : inside;
      }
      case 'text':
        return this.#text(shape);
      case 'lines': {
        const path = shape.ends.map((number, i) => `${['M', ' ', 'L', ' '][i % 4]}${round(number)}`).join('');
        return `<path d="${path}" ${penOf(shape)}/>\n`;
      }
      case 'path': {
        const left = shape.points.map(round);
        const path = shape.steps.replace(/./g, (step) => step + left.splice(0, 2 * POINTS_OF_STEP[step]).join(' '));
        return `<path d="${path}" ${penOf(shape)}/>\n`;
      }
      case 'polygon':
        return `<polygon points="${shape.points.map(round).join(' ')}" ${penOf(shape)}/>\n`;
      default: {
        const [x, y, width, height] = [shape.x, shape.y, shape.width, shape.height].map(round);
        const box = `x="${x}" y="${y}" width="${width}" height="${height}"`;
        if (shape.kind === 'rect')
          return `<rect ${box}${shape.radius ? ` rx="${round(shape.radius)}"` : ''} ${penOf(shape)}/>\n`;
        return `<image ${box} xlink:href="data:image/png;base64,${base64(shape.bitmap.png)}"/>\n`;
      }
    }
  }

  readonly #glyphIds = remembered((font: Font) =>
    remembered((glyph: number): string => {
      const id = `g${this.definitions.length}`;
      this.definitions.push(`<path id="${id}" d="${font.glyphOutline(glyph, UNITS_PER_EM)}"/>\n`);
      return id;
    }),
  );

  #text(shape: Text): string {
    const { text, x, y, size, turn, fill } = shape;
    const units = (ems: number): number => Math.round(ems * UNITS_PER_EM);
    let pen = 0;
    let outlines = '';
    for (const run of runsOf(shape)) {
      for (const { id, dx, dy, advance, text: characters } of glyphsOf(run).glyphs) {
        const place = `x="${units(pen + dx)}"${dy ? ` y="${units(-dy)}"` : ''}`;
        if (characters !== ' ') outlines += `<use xlink:href="#${this.#glyphIds(run.font)(id)}" ${place}/>`;
        pen += advance;
      }
    }
    const direction = directionsOf(text)?.rightToLeft ? ' direction="rtl" text-anchor="end"' : '';
    const words = this.#withText
      ? `<text font-size="${UNITS_PER_EM}" textLength="${units(pen)}" fill-opacity="0"${direction}>${escaped(text)}</text>`
      : '';
    return `<g${transformOf({ x, y, turn, scale: size / UNITS_PER_EM })} fill="${fill}">${outlines}${words}</g>\n`;
  }
}

export interface SvgOptions {
  title?: string;
  /** Leaves out the invisible text, which a rasteriser would search the system's fonts for. */
  outlinesOnly?: boolean;
}

export function renderSvg(page: Page, { title, outlinesOnly = false }: SvgOptions = {}): string {
  const writer = new SvgWriter(!outlinesOnly);
  const body = page.shapes.map((shape) => writer.draw(shape)).join('');
  const [width, height] = [round(page.width), round(page.height)];
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ',
    `width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}" `,
    'stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif">\n',
    `${SVG_MARK}\n`,
    title ? `<title>${escaped(title)}</title>\n` : '',
    `<defs>\n${writer.definitions.join('')}</defs>\n`,
    `<rect width="${width}" height="${height}" fill="#ffffff"/>\n${body}</svg>\n`,
  ].join('');
}
