import { writeFileSync } from 'node:fs';
import { configJsonSchema } from '../src/base/config/schema.ts';
import { inPackage } from '../src/base/paths.ts';

writeFileSync(inPackage('schema', 'specproof.schema.json'), configJsonSchema());
