/** Migrations written in code. A tool runs them, and a later one may take back what an earlier one did. */
import { addTo } from '../../../base/collections.ts';
import type { Definition } from '../../code-index.ts';
import { withContents } from '../definitions.ts';
import { folderOf } from '../folders.ts';

const MIGRATION_FILE = /(?:^|\/)(?:migrations?|migrate|versions)\/[^/]+$/i;
const FORWARD = /^(?:upgrade|up|Up|change)$/;
const STEP = /^(?:upgrade|downgrade|[uU]p|[dD]own|change)$/;
const TAKES_BACK = /(?:^|\.)(?:batch_)?(?:drop|alter|change|remove|rename)/i;

export function isMigration({ file }: Definition): boolean {
  return file.outline.kind === 'code' && MIGRATION_FILE.test(file.path);
}

export function isMigrationStep(definition: Definition): boolean {
  return definition.fact.kind === 'function' && STEP.test(definition.fact.name) && isMigration(definition);
}

function namesIn(step: Definition, kind: 'mentions' | 'references'): string[] {
  return withContents(step).flatMap(({ fact }) => fact[kind] ?? []);
}

/** The forward steps that share no name of a table or column with another step that alters or drops something. */
export function standingSteps(modules: readonly Definition[]): Definition[] {
  const steps = modules
    .filter(isMigration)
    .flatMap(withContents)
    .filter((one) => isMigrationStep(one) && FORWARD.test(one.fact.name));
  const keysOf = (step: Definition): string[] =>
    namesIn(step, 'mentions').map((name) => folderOf(step.file.path) + name);
  const alteredBy = new Map<string, Definition[]>();
  for (const step of steps)
    if (namesIn(step, 'references').some((path) => TAKES_BACK.test(path)))
      for (const key of keysOf(step)) addTo(alteredBy, key, step);
  return steps.filter((step) => keysOf(step).every((key) => alteredBy.get(key)?.every((one) => one === step) ?? true));
}
