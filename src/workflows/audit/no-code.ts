import { SpecproofError } from '../../base/errors.ts';
import type { TreeFacts } from '../../code/code-index.ts';

const MOST_SKIPPED_LISTED = 5;

/** With no code every criterion would be undetermined, and a wrong root would pass the gate for ever. */
export function requireCode(root: string, { files, skipped, leftOut }: TreeFacts): void {
  if (files.some(({ outline }) => outline.kind !== 'config' && outline.kind !== 'translation')) return;
  const unread = skipped.slice(0, MOST_SKIPPED_LISTED).map(({ file, reason }) => `  ${file}: ${reason}`);
  const reasons = Object.keys(leftOut).filter((reason) => reason !== 'documents' && reason !== 'excluded');
  const advice = [
    'Name the folder that holds the code; --spec PATH names a spec that lies elsewhere.',
    ...(leftOut.excluded ? ['Check "exclude" too: it left something out.'] : []),
    ...(reasons.length > 0
      ? [`If code was taken for something else (${reasons.join(', ')}), name it under "include" in specproof.yaml.`]
      : []),
  ];
  throw new SpecproofError(
    [`Found no source code in ${root}, so nothing can be judged.`, ...unread, ...advice].join('\n'),
  );
}
