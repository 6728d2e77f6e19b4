/** Whether a value that is assigned lands where the criterion means, and stays there. */

import { termsOf } from '../../base/words.ts';
import { namedOwner } from '../../code/resolve/definitions.ts';
import { storeUse } from '../checks/effect.ts';
import type { Checking } from '../finding.ts';
import { originOf } from '../locals.ts';
import { isJavaScript } from '../places.ts';
import { reachFrom } from '../request.ts';
import type { Setting } from '../settings.ts';

/** JavaScript's database libraries give a copy of the record, which has to be saved. */
const GIVES_A_COPY = /\.find(?:One|Unique|First|ByPk)\w*$/;

export function doubtAboutTarget({ owner, site }: Setting, { vocabulary, index }: Checking): string | undefined {
  const assigned = owner.file.details().bindings.find((one) => one === site && one.how === 'assignment');
  const [record = '', ...parts] = assigned?.name.replace(/^(?:this|self)\./, '').split('.') ?? [];
  const inner = termsOf(parts.at(-2) ?? '');
  if (inner.length > 0 && vocabulary.weightOf(termsOf(record).at(-1) ?? '') === 1 && vocabulary.overlap(inner) === 0)
    return `the value is set on ${[record, ...parts.slice(0, -1)].join('.')}`;
  const isCopy = isJavaScript(owner.file) && GIVES_A_COPY.test(originOf(record, owner));
  return isCopy && !storeUse('update', reachFrom([namedOwner(owner)], index), index)
    ? 'the record is not seen to be saved'
    : undefined;
}
