import { type CallExpression, spelled } from '../expressions.ts';
import { type Declaration, declareBlocks } from './blocks.ts';
import type { TestFramework } from './framework.ts';

const OPENER = /^(x?)(?:(test|it|should|then|scenario|expect)|describe|context|given|when|and|feature)$/;
const HOOK = /^(before|after)(Test|Each|Any|Spec|Container)$/;

function recognise({ path, of, args }: CallExpression): Declaration | undefined {
  if (args.at(-1)?.kind !== 'function') return undefined;
  const [hook, side, extent] = HOOK.exec(path) ?? [];
  if (hook) return { role: 'hook', when: side === 'before' ? 'before' : 'after', isEach: extent !== 'Spec' };
  // `"adds up" { }` is a test, and `"a sum" should { }` holds some.
  const isString = of?.kind === 'text' && /^(?:|should|when|config)$/i.test(path);
  const [opener, off, leaf] = (!of && args.length === 2 && OPENER.exec(path.toLowerCase())) || [];
  const title = isString ? of : args[0];
  if (!title || (!isString && !opener)) return undefined;
  const prefix = /^(?:f:|!)/.exec(spelled(title))?.[0];
  return {
    role: leaf || (isString && /^(?:|config)$/.test(path)) ? 'test' : 'suite',
    spelling: prefix ?? path,
    title,
    state: prefix === 'f:' ? 'focused' : off || prefix ? 'skipped' : undefined,
  };
}

export const kotest: TestFramework = {
  name: 'kotest',
  languages: ['kotlin'],
  declare(source) {
    const isUsed = source.outline.imports.some(({ module }) => /^(?:io\.kotest\.core|org\.spekframework)/.test(module));
    if (isUsed) declareBlocks(source, recognise);
  },
};
