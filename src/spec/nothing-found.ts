import { SpecproofError } from '../base/errors.ts';
import { relativeTo } from '../base/paths.ts';
import type { Specs } from './criterion.ts';
import type { SpecOptions } from './find/find-specs.ts';

const MOST_FILES_LISTED = 8;

const PLACES = `Looked for .kiro/specs/*/requirements.md, specs/*/spec.md, openspec/specs/*/spec.md, documents named for
requirements, stories or test cases (such as SRS.md), other documents that list criteria, and the README.`;

const EXAMPLE = `A spec is a Markdown or text file with criteria such as:

  ## Requirements
  - FR-1: A password must be at least 12 characters long.
  - Given an empty basket, when the user checks out, then "Add an item first" is shown.

Name yours with --spec PATH.`;

/** Says where the search went, what became of each likely file, and what a spec looks like. */
export function nothingFound(root: string, { paths = [] }: SpecOptions, { documents, skipped }: Specs): SpecproofError {
  const where = paths.map(({ path }) => relativeTo(root, path) || '.').join(', ') || root;
  const files = [...documents.map(({ file }) => ({ file, reason: 'only planned work' })), ...skipped]
    .filter(({ file, reason }) => file !== where || reason !== 'no criteria')
    .map(({ file, reason }) => `  ${file}: ${reason}`);
  const more = files.length > MOST_FILES_LISTED ? [`  and ${files.length - MOST_FILES_LISTED} more`] : [];
  const lines = [`Found no criteria in ${where}.`, ...files.slice(0, MOST_FILES_LISTED), ...more];
  return new SpecproofError([...lines, ...(paths.length === 0 ? [PLACES] : []), EXAMPLE].join('\n'));
}
