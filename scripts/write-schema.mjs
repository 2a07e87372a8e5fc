// Writes the manifest's JSON Schema from the checks that dicepress itself applies.
import { writeFileSync } from 'node:fs';
import { importSource } from './bundle.mjs';

const { manifestJsonSchema } = await importSource('src/make/pack/manifest-schema.ts');
writeFileSync(
  new URL('../schema/pack.schema.json', import.meta.url),
  `${JSON.stringify(manifestJsonSchema(), null, 2)}\n`,
);
