import { parseFeature } from '../../src/spec/gherkin/parse-feature.ts';
import { checkFeatures } from '../../src/workflows/features/check.ts';
import { applyRules } from '../../src/workflows/features/rules/apply-rules.ts';
import { folderOf } from '../code/tree/project.ts';

export const CUCUMBER = '{"type": "module", "devDependencies": {"@cucumber/cucumber": "^12.0.0"}}';

/** A cucumber-js file that defines these expressions, the first on line 2. */
export function stepsFile(...patterns) {
  const definitions = patterns.map((pattern) => `Given(${JSON.stringify(pattern)}, function () {});`);
  return ["import { Given } from '@cucumber/cucumber';", ...definitions].join('\n');
}

export function checked(files, options = {}) {
  return checkFeatures(folderOf(files), { cacheDir: folderOf(), ...options });
}

/** What the rules find in feature files, which need not be on disk. */
export function ruled(files, settings = {}) {
  const features = Object.entries(files).map(([file, text]) => parseFeature(file, text));
  const broken = features.find((feature) => feature.cause);
  if (broken) throw new Error(broken.cause);
  return applyRules({ features, settings, allFeatures: () => features, isKarate: () => false });
}

/** `rule:line` for each finding of a rule that matches. */
export function placesOf(findings, rules = /./) {
  return findings.filter(({ rule }) => rules.test(rule)).map(({ rule, line }) => `${rule}:${line}`);
}
