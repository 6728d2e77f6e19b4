import { isFlag } from '../../../expression.ts';
import { type CallNode, calledName, type SyntaxNode } from '../../../syntax.ts';
import type { Framework, Visit } from '../../framework.ts';
import { classAround, record } from '../common/record.ts';
import {
  bound,
  type Meaning,
  optionalIf,
  type Rule,
  ruleAt,
  rulesOf,
  type Vocabulary,
  valued,
} from '../common/rules.ts';
import { chainOf, endsChain, hasUse, isSet } from '../common/uses.ts';
import { selectedPath } from './selectors.ts';

const NAME = 'entity-framework';

function unlessTurnedOff(rule: Rule['rule']): Meaning {
  return (use) => (use.args.length === 0 || isFlag(use.args[0], true) ? [ruleAt(use, rule)] : []);
}

const SETTINGS: Vocabulary = {
  HasMaxLength: bound('max', 'length'),
  HasDefaultValue: valued('default'),
  IsRequired: unlessTurnedOff('required'),
  IsUnique: unlessTurnedOff('unique'),
};

/** The type that `Entity<T>()`, in this chain or around it, or a parameter `EntityTypeBuilder<T>`, names. */
function configuredBy(node: SyntaxNode | undefined): string | undefined {
  if (node?.kind === 'definition')
    return node.parameters.find(({ types }) => types[0] === 'EntityTypeBuilder')?.types[1];
  if (node?.kind === 'member') return configuredBy(node.object);
  if (node?.kind !== 'call') return undefined;
  return calledName(node) === 'Entity' ? node.typeArguments?.[0] : configuredBy(node.callee);
}

function readChain(call: CallNode, visit: Visit): void {
  const { steps } = chainOf(call);
  const at = steps.findLastIndex(({ name }) => name === 'Property' || name === 'HasIndex');
  const [selector, ...settings] = at < 0 ? [] : steps.slice(at);
  // An index over several columns makes none of them unique.
  if (!selector || (selector.args[0]?.kind !== 'definition' && selector.args.length > 1)) return;
  const entity = [...visit.ancestors, call].map(configuredBy).findLast(Boolean);
  const fillsItself = hasUse(settings, /^(?:HasDefaultValue|ValueGeneratedOnAdd)/);
  record(
    visit,
    NAME,
    { field: selectedPath(selector.args[0]), entity },
    optionalIf(fillsItself, rulesOf(SETTINGS, settings)),
  );
}

/** `[Index(nameof(Email), IsUnique = true)]`, on a class. */
function readIndex(call: CallNode, visit: Visit): void {
  const [only, ...others] = call.args.filter(({ kind }) => kind !== 'pair');
  if (others.length > 0 || !isSet(call, 'IsUnique')) return;
  record(visit, NAME, { field: selectedPath(only), entity: classAround(visit.ancestors)?.name }, [
    ruleAt(call, 'unique'),
  ]);
}

export const entityFramework: Framework = {
  name: NAME,
  languages: ['csharp'],
  // The models inside migrations are copies, most of them out of date.
  appliesTo: /^(?![\s\S]*\bBuild(?:Target)?Model\()[\s\S]*(?:\.Property\b|Index\()/,
  on: {
    call(call, visit) {
      if (calledName(call) === 'Index') readIndex(call, visit);
      else if (endsChain(call, visit.ancestors)) readChain(call, visit);
    },
  },
};
