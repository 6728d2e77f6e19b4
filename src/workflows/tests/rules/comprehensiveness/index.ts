import type { Rule } from '../../rule.ts';
import { criterionGap, criterionNotRun } from './criterion-gap.ts';
import { noMalformedInput } from './no-malformed-input.ts';
import { untestedBoundary } from './untested-boundary.ts';
import { untestedEdgeCase } from './untested-edge-case.ts';
import { untestedErrorPath } from './untested-error-path.ts';
import { untestedExport } from './untested-export.ts';
import { untestedRoute } from './untested-route.ts';
import { unvariedInputs } from './unvaried-inputs.ts';

export const COMPREHENSIVENESS_RULES: Rule[] = [
  criterionGap,
  criterionNotRun,
  untestedExport,
  untestedRoute,
  untestedErrorPath,
  untestedBoundary,
  untestedEdgeCase,
  noMalformedInput,
  unvariedInputs,
];
