import type { ResultReader } from '../reader.ts';
import { cobertura } from './cobertura.ts';
import { coveragePy } from './coverage-py.ts';
import { goJson } from './go-json.ts';
import { goProfile } from './go-profile.ts';
import { istanbul, istanbulSummary } from './istanbul.ts';
import { jacoco } from './jacoco.ts';
import { jestJson } from './jest-json.ts';
import { junit } from './junit/index.ts';
import { lcov } from './lcov.ts';

/** Where one run is given in several formats, the earlier one says more and is preferred. */
export const READERS: readonly ResultReader[] = [
  jestJson,
  goJson,
  junit,
  istanbul,
  coveragePy,
  jacoco,
  goProfile,
  lcov,
  cobertura,
  istanbulSummary,
];
