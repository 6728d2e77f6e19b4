/** All that a feature's folder says about its tests. */
import { SpecproofError } from '../../base/errors.ts';
import type { Criterion } from '../criterion.ts';
import { boundsOnlyAPart, manualRoutesOf, thresholdsOf } from './constraints.ts';
import { readCriteria, type SuccessCriteria } from './criteria.ts';
import { criterionIdsIn } from './criterion-ids.ts';
import { earlierReportsIn } from './earlier-reports.ts';
import { detectEffort, type Effort } from './effort.ts';
import type { Expectations } from './expectations.ts';
import { type FeatureFiles, featureFiles, type NamedFiles } from './files.ts';
import { wordAt } from './frontmatter.ts';
import { filesWrittenIn, tddClaimIn } from './implementation.ts';
import { type Ledger, readLedger } from './ledger.ts';
import { iterationOf, loopsFile } from './loops.ts';
import { KAIROS_FOLDER, UNNAMED, WARNINGS } from './missing-inputs.ts';
import { type Page, readPage } from './page.ts';
import { behaviourDeltaIn, plannedTestsIn, risksIn } from './plan.ts';
import { readChangedCommand } from './project-config.ts';
import { readSlicing } from './slices.ts';

export interface FeatureOptions extends NamedFiles {
  name?: string | undefined;
  effort?: string | undefined;
  slice?: string | undefined;
}

export interface Feature extends SuccessCriteria {
  name: string;
  /** Relative to the root, as are all paths here. */
  folder: string;
  expectations: Expectations;
  effort: Effort;
  /** The slice that this run builds, if the feature has slices. */
  slice: string | undefined;
  files: FeatureFiles;
  implementation: Page | undefined;
  ledger: Ledger;
  /** Undefined outside a review loop. */
  iteration: number | undefined;
  /** The verification reports that exist, newest first. */
  reports: string[];
  changedCommand: string | undefined;
  warnings: string[];
}

const LONGEST_NAME = 200;

/** A shell completes the name to `.kairos/NAME/`, so that is taken too. */
export function folderNameOf(given: string): string {
  const name = given.replace(/^(?:\.[\\/])?\.kairos[\\/]/, '').replace(/[\\/]$/, '');
  if (/^[^\p{Cc}\\/:*?"<>|]+$/u.test(name) && !/^[-\s]|[.\s]$/.test(name) && name.length <= LONGEST_NAME) return name;
  throw new SpecproofError(
    `"${given}" is not a feature's name. Give the name of one folder in ${KAIROS_FOLDER}, such as issue-7_late-fees.`,
  );
}

/** Adds each criterion's ID as its list spells it, such as `AC-07`. */
function respelled(declared: Map<string, string>, criteria: readonly Criterion[]): Map<string, string> {
  for (const { id } of criteria) {
    const value = declared.get(criterionIdsIn(id)[0] ?? id);
    if (value) declared.set(id, value);
  }
  return declared;
}

/** The plan's own status is seldom updated, but no implementation starts before it is approved. */
function isApproved(plan: Page | undefined, implementation: Page | undefined): boolean {
  const status = wordAt(plan?.front, 'status');
  return status === 'approved' || (implementation !== undefined && status !== 'rejected');
}

function warningsOn(feature: Omit<Feature, 'warnings'>, options: FeatureOptions): string[] {
  const { expectations, files, unnumbered, folder, slice, ledger } = feature;
  return [
    options.name === undefined && WARNINGS.featureFolder,
    !expectations.tdd && WARNINGS.tdd,
    !expectations.plannedTests?.some(({ intent }) => intent) && WARNINGS.intent,
    files.absent.length > 0 && `listed as written, but not found under the root: ${files.absent.join(', ')}.`,
    ...unnumbered.map((line) => `${folder}/01-requirements.md:${line} has no AC-n, so it is not mapped.`),
    ...ledger.constraints
      .filter(boundsOnlyAPart)
      .map(({ id }) => `${id} sets a threshold for a part of the code. Only those for all of it are judged.`),
    options.slice !== undefined && !slice && 'the feature has no slices, so --slice is ignored.',
  ].filter((warning) => warning !== false);
}

export function readFeature(root: string, options: FeatureOptions): Feature {
  const name = folderNameOf(options.name ?? UNNAMED);
  const folder = `${KAIROS_FOLDER}/${name}`;
  const [impact, requirements, architecture, plan, implementation] = [
    '00b-impact',
    '01-requirements',
    '02-architecture',
    '03-implementation-plan',
    '03-implementation',
  ].map((page) => readPage(root, `${folder}/${page}.md`));
  const ledger = readLedger(root, folder);
  const success = readCriteria(requirements);
  const { built, later } = readSlicing(
    requirements,
    isApproved(plan, implementation) ? plan : undefined,
    options.slice,
  );
  const files = featureFiles(root, filesWrittenIn(implementation), options);
  const plannedTests = plannedTestsIn(plan);
  const effort = detectEffort({ stated: options.effort, impact, production: files.production, plannedTests });
  const { changedCommand, warning = [] } = readChangedCommand(root);
  const feature = {
    name,
    folder,
    ...success,
    expectations: {
      mode: effort.mode,
      manual: respelled(manualRoutesOf(ledger), success.criteria),
      later: respelled(later, success.criteria),
      testFiles: files.tests,
      thresholds: thresholdsOf(ledger),
      risks: [impact, requirements, architecture, plan].flatMap(risksIn),
      plannedTests,
      hasWavesLeft: wordAt(implementation?.front, 'status') === 'partial',
      behaviourDelta: behaviourDeltaIn(architecture, ledger),
      tdd: tddClaimIn(implementation),
    },
    effort,
    slice: built,
    files,
    implementation,
    ledger,
    iteration: iterationOf(readPage(root, loopsFile(ledger.folder))),
    reports: earlierReportsIn(root, folder),
    changedCommand,
  };
  return { ...feature, warnings: warningsOn(feature, options).concat(warning) };
}
