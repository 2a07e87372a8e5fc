// Writes the manifest's JSON Schema from the checks that dicepress itself applies. Build first.
import { writeFileSync } from 'node:fs';
import { manifestJsonSchema } from '../dist/pack/manifest-schema.js';

writeFileSync(
  new URL('../schema/pack.schema.json', import.meta.url),
  `${JSON.stringify(manifestJsonSchema(), null, 2)}\n`,
);
