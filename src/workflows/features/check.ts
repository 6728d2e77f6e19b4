import type { InputSettings } from '../../base/config/settings.ts';
import { LIMITS } from '../../base/limits.ts';
import { join } from '../../base/paths.ts';
import { compareTexts, counted } from '../../base/text.ts';
import { readSettings } from '../../code/tree/disk.ts';
import { isFeatureFile } from '../../code/tree/feature-files.ts';
import { isKarate } from '../../link/scenarios/automation.ts';
import { namedTests } from '../../link/scenarios/named-tests.ts';
import { matchSteps } from '../../link/steps/match-steps.ts';
import { withheldNote } from '../../link/steps/matching/unused.ts';
import type { StepDefinition, StepMatches } from '../../link/steps/step-match.ts';
import type { Feature, ParseFailure } from '../../spec/gherkin/feature.ts';
import { findFeatures } from '../../spec/gherkin/find-features.ts';
import { readFeatures } from '../../spec/gherkin/read-features.ts';
import { inOrder, statusOf, summaryOf } from './conclude.ts';
import { cover, tally } from './coverage/cover.ts';
import { unusedFinding } from './coverage/findings.ts';
import { asIssue, type Finding } from './issue.ts';
import { withRepeatsGrouped } from './repeats.ts';
import { type FeaturesResult, SCHEMA_VERSION } from './result.ts';
import { applyRules } from './rules/apply-rules.ts';
import { definitionCode } from './rules/definition-code.ts';
import { createSuppressor } from './suppress.ts';

export interface CheckOptions extends InputSettings {
  since?: string | undefined;
  /** Also matches the steps that the project's own configuration leaves out. */
  includeExcluded?: boolean | undefined;
  cacheDir?: string | undefined;
}

function nothingToCheck(summary: string, since: string | undefined): FeaturesResult {
  return {
    schemaVersion: SCHEMA_VERSION,
    status: 'skip',
    issues: [],
    coverage: { ...tally([]), files: [] },
    steps: { defined: 0, undefined: 0, ambiguous: 0, unknown: 0, excluded: 0 },
    summary,
    unchecked: [],
    suppressed: [],
    read: { featureFiles: 0, definitions: {}, skipped: [], since },
    notes: [],
  };
}

function failureFinding({ file, line, cause, fix }: ParseFailure): Finding {
  return {
    rule: 'unparsable-file',
    file,
    line,
    message: `The file cannot be read as Gherkin: ${cause}.`,
    suggestedFix: fix,
  };
}

function limitNotes(features: readonly Feature[]): string[] {
  return features.flatMap(({ file, scenarios }) => {
    const omitted = scenarios.reduce((sum, scenario) => sum + scenario.omitted, 0);
    const limits = `${LIMITS.exampleRows} rows an outline, ${LIMITS.featureSteps} steps a file, ${LIMITS.stepCharacters} characters a step`;
    return omitted > 0 ? `${file}: ${counted(omitted, 'run')} past the limits (${limits}) went unchecked.` : [];
  });
}

function withheldNotes({ unused, withheld }: StepMatches, isAllRead: boolean): string[] {
  if (isAllRead || unused.length === 0) return withheld;
  return [...withheld, withheldNote(unused, 'some feature file was not checked in full')];
}

function byFramework(definitions: readonly StepDefinition[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { framework } of definitions) counts.set(framework, (counts.get(framework) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([a], [b]) => compareTexts(a, b)));
}

export async function checkFeatures(root: string, options: CheckOptions = {}): Promise<FeaturesResult> {
  const { features: settings = {}, since, exclude, include, cacheDir, includeExcluded } = options;
  const found = await findFeatures(root, { paths: settings.paths, exclude, include });
  const touchedBy = since === undefined ? undefined : await (await import('./changed.ts')).touchedSince(root, since);
  if (found.files.length === 0) return nothingToCheck('No feature files were found.', since);
  const { listing } = found;
  const read = readFeatures(root, found, settings.language);
  const matches = await matchSteps(root, read.features, { files: listing.files, cacheDir, includeExcluded });
  const isTouched = touchedBy?.(matches) ?? (() => true);
  const inScope = <Item extends { file: string }>(items: readonly Item[]): Item[] =>
    items.filter(({ file }) => isTouched(file));
  const [features, failures] = [inScope(read.features), inScope(read.failures)];
  // A definition may serve a file that was not read.
  const unread = listing.skipped.filter(({ file }) => isFeatureFile(file));
  const isAllRead = found.isWhole && read.failures.length + unread.length + limitNotes(read.features).length === 0;
  const unused = isAllRead ? inScope(matches.unused) : [];
  // A run over part of the project is not expected to find what is unused.
  const withheld = found.isWhole && since === undefined ? withheldNotes(matches, isAllRead) : [];
  const featureFiles = features.length + failures.length;
  if (featureFiles + unused.length === 0)
    return nothingToCheck(`No change since ${since} touches a feature file.`, since);

  const tests = namedTests(root, listing.files, new Set(matches.definitions.map(({ file }) => file)));
  const { findings: ofCoverage, coverage, steps, unchecked } = await cover(features, matches, tests);
  const ruled = applyRules({
    features,
    settings,
    codeOf: definitionCode(root, matches),
    isKarate: (file) => isKarate(file, matches),
    allFeatures: () =>
      found.isWhole
        ? read.features
        : readFeatures(root, { files: listing.files.filter(isFeatureFile), listing }, settings.language).features,
  });
  const reasonFor = createSuppressor(features, (file) => readSettings(join(root, file)));
  const suppressed: FeaturesResult['suppressed'] = [];
  const standing = [failures.map(failureFinding), ruled.findings, ofCoverage, unused.map(unusedFinding)]
    .flat()
    .filter((finding) => {
      const reason = reasonFor(finding);
      const issue = reason === undefined ? undefined : asIssue(finding, settings.rules);
      if (issue && reason) suppressed.push({ ...issue, reason });
      return reason === undefined;
    });
  const issues = inOrder(withRepeatsGrouped(standing).flatMap((finding) => asIssue(finding, settings.rules) ?? []));
  const skipped = [...unread, ...matches.skipped];
  return {
    schemaVersion: SCHEMA_VERSION,
    status: statusOf(issues),
    issues,
    coverage,
    steps,
    summary: summaryOf(featureFiles, coverage, issues),
    unchecked,
    suppressed: inOrder(suppressed),
    read: { featureFiles, definitions: byFramework(matches.definitions), skipped, since },
    notes: [...matches.notes, ...withheld, ...limitNotes(features), ...ruled.notes],
  };
}
