// From parsed YAML to plain values, with aliases and merges (<<), in time that grows only with the file's length.
//
// The parser's own toJS takes time by the square of the aliases, and lets through loops and copies of long text.
// Here an alias shares its anchor's value and adds that value's full size to a count, so an explosion is refused long
// before anything walks it. An anchor is known only once its value is complete, so no value can contain itself.
import { isAlias, isMap, isScalar, isSeq, type Node, type Scalar, type YAMLMap } from 'yaml';
import { badInput } from '../core/errors.js';
import { type Fields, isFields } from '../core/fields.js';
import { atLine } from '../core/notice.js';
import { MOST, overLimit, repeatedKey } from './entry.js';

/** Long text counts as several values, since every copy of it is read. */
const CHARACTERS_A_VALUE = 50;

export class ValueBuilder {
  readonly #anchors = new Map<string, { value: unknown; size: number }>();
  readonly #name: string;
  readonly #lineAt: (offset?: number) => number;
  readonly #asTyped: boolean;
  #size = 0;

  constructor(name: string, lineAt: (offset?: number) => number, asTyped: boolean) {
    [this.#name, this.#lineAt, this.#asTyped] = [name, lineAt, asTyped];
  }

  valueOf(node: unknown): unknown {
    if (isAlias(node)) return this.#copy(node.source, node);
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return null;
    const before = this.#size++;
    if (isSeq(node) && node.items.length > MOST.items) throw overLimit('items', this.#name, this.#lineOf(node));
    let value: unknown;
    if (isScalar(node)) value = this.#scalar(node);
    else value = isSeq(node) ? node.items.map((item) => this.valueOf(item)) : this.#fields(node);
    if (node.anchor) this.#anchors.set(node.anchor, { value, size: this.#size - before });
    return value;
  }

  #lineOf(node: unknown): number {
    return this.#lineAt((node as Node | null)?.range?.[0]);
  }

  #refuse(node: unknown, why: 'alias' | 'key' | 'merge'): never {
    throw badInput(atLine(this.#name, this.#lineOf(node)), `not-yaml.${why}`);
  }

  #copy(anchor: string, node: Node): unknown {
    const found = this.#anchors.get(anchor);
    if (!found) this.#refuse(node, 'alias');
    this.#size += found.size;
    if (this.#size > MOST.copies) throw overLimit('copies', this.#name, this.#lineOf(node));
    return found.value;
  }

  #scalar({ value, source }: Scalar): unknown {
    this.#size += Math.floor((source?.length ?? 0) / CHARACTERS_A_VALUE);
    const isPlainNumber = typeof value === 'number' && `${value}` === source;
    return this.#asTyped && value !== null && !isPlainNumber ? source : value;
  }

  #fields(map: YAMLMap): Fields {
    if (map.items.length > MOST.keys) throw overLimit('keys', this.#name, this.#lineOf(map));
    const own = new Map<string, unknown>();
    for (const pair of map.items) {
      const key = this.valueOf(pair.key);
      if (typeof key === 'object' && key !== null) this.#refuse(pair.key, 'key');
      if (own.has(`${key}`)) throw repeatedKey(`${key}`, this.#name, this.#lineOf(pair.key));
      own.set(`${key}`, this.valueOf(pair.value));
    }
    const merged = own.has('<<') ? [own.get('<<')].flat() : [];
    own.delete('<<');
    for (const source of merged) {
      if (!isFields(source)) this.#refuse(map, 'merge');
      for (const [key, value] of Object.entries(source)) if (!own.has(key)) own.set(key, value);
    }
    return Object.fromEntries(own);
  }
}
