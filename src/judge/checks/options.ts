import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { CodeIndex, Definition, IndexedFile } from '../../code/code-index.ts';
import { type Expression, wordingOf } from '../../code/expression.ts';
import type { ConstraintFact } from '../../code/facts.ts';
import type { OptionsClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checking, type Finding, leftOpen } from '../finding.ts';
import { bestOf, derived, doubtAbout, isDead, type Placed, placed, spanAt, termsAround } from '../places.ts';
import { spellingOf } from '../settings.ts';
import { UNSURE } from '../unsure.ts';
import { doubtAboutConstraint } from '../validation.ts';
import { termSet } from '../vocabulary.ts';

/** An enum, or a list of the values that a field may take. */
interface OptionSet extends Placed {
  /** Each member's spellings: its name, and its value if that is a string. */
  members: string[][];
  name: string;
  constraint?: ConstraintFact;
}

const OPTION_WORDS = [...termSet('accept value following store update change level constrained')];
const FILE_TYPE_MARK = /^(?:\.|(?:image|video|text|application)\/)|\+xml$/g;
const FILE_WORDS = [...termSet('file image photo upload format type')];
const NEAR_THE_LEADS = 0.4;
const NO_VALUE = /^(?:unknown|unspecified|none|undefined)$/i;

/** `image/jpeg`, `.jpg` and JPEG are one type of file. */
function asFileType(value: string): string {
  return value.replace(FILE_TYPE_MARK, '').replace(/^jpg$/i, 'jpeg');
}

function textsIn(list: Expression | undefined, scope: Definition, index: CodeIndex): string[][] {
  const values = list?.kind === 'list' ? list.items.map((item) => index.evaluate(item, scope)?.value) : [];
  return values.every((value) => typeof value === 'string') ? values.map((value) => [value]) : [];
}

function membersOf(definition: Definition, index: CodeIndex): string[][] {
  const { kind, bases, value } = definition.fact;
  if (kind !== 'enum' && !bases?.some((base) => /Enum$|Choices$/.test(base)))
    return kind === 'variable' ? textsIn(value, definition, index) : [];
  return definition.children
    .filter(({ fact }) => fact.kind === 'variable' && !fact.modifiers?.includes('private'))
    .map(({ fact }) =>
      fact.value?.kind === 'text' && /^[a-z_]+$/.test(fact.value.value) && fact.value.value.length > 3
        ? [fact.value.value]
        : [fact.name, ...(fact.value?.kind === 'text' ? [fact.value.value] : [])],
    );
}

const optionSetsIn = derived((file: IndexedFile, index): OptionSet[] => {
  const declared = file.outline.definitions.map(({ name, from, to }, owner) => {
    const at = placed(file, { from, to, owner }, index);
    return { name, members: membersOf(at.owner, index), ...at };
  });
  const constrained = file.details().constraints.map((one) => {
    const at = placed(file, one, index);
    return {
      ...at,
      name: one.field,
      constraint: one,
      members: one.rule === 'one-of' ? textsIn(one.value, at.owner, index) : [],
    };
  });
  return [...declared, ...constrained].filter(({ members }) => members.length > 1);
});

function doubtAboutSet(set: OptionSet, checking: Checking): string | undefined {
  const { index } = checking;
  if (set.constraint) return doubtAboutConstraint(set.constraint, set, checking);
  const testsIt = ({ file }: Definition): boolean =>
    [
      ...file.details().guards.map(({ test }) => test),
      ...file.details().constraints.flatMap(({ value }) => value ?? []),
    ].some((one) => wordingOf(one).includes(set.name));
  const isIdle = set.owner.fact.kind === 'variable' && !index.usedBy(set.owner).some(testsIt);
  return doubtAbout(set, index) ?? (isIdle ? 'no value is seen to be checked against the list' : undefined);
}

/** `among` are the only definitions that can hold the set, where those are known. */
export function checkOptions(
  { values, isClosed }: OptionsClaim,
  checking: Checking,
  among?: ReadonlySet<Definition>,
): Finding {
  const { files, filesWith, index, vocabulary } = checking;
  const expected = values.join(', ');
  const isValue = (member: string[], value: string): boolean =>
    member.some((name) => spellingOf(asFileType(name)) === spellingOf(asFileType(value)));
  const sharedWith = ({ members }: OptionSet): number =>
    values.filter((value) => members.some((member) => isValue(member, value))).length;
  const searched = among
    ? [...among].map(({ file }) => file)
    : [...files(), ...values.slice(0, 3).flatMap((value) => filesWith(termsOf(value)).slice(0, 15))];
  const sets = unique(searched)
    .flatMap((file) => optionSetsIn(file, index))
    .filter(({ owner }) => among?.has(owner) ?? true)
    .filter((set) => sharedWith(set) >= Math.max(2, values.length * 0.6) && !isDead(set, index));
  const extrasOf = ({ members }: OptionSet): string[][] =>
    members.filter((member) => !NO_VALUE.test(member[0] ?? '') && !values.some((value) => isValue(member, value)));
  const isOfFiles = ({ members }: OptionSet): boolean =>
    members.every(([name = '']) => name.search(FILE_TYPE_MARK) === 0);
  const isNamed = (set: OptionSet): boolean =>
    vocabulary.overlap(termsOf(set.name)) >= 1 || (isOfFiles(set) && checking.closenessOf(set.owner) >= NEAR_THE_LEADS);
  const fits = (set: OptionSet): boolean =>
    sharedWith(set) === values.length && !(isClosed && extrasOf(set).length > 0);
  const [set] = bestOf(
    sets,
    (one) =>
      2 * vocabulary.overlap(termsOf(one.name)) +
      Number(fits(one)) +
      sharedWith(one) / values.length -
      (one.owner.file.outline.kind === 'sql' ? 2 : 0),
  );
  if (!set) return leftOpen(expected, 'no enum or list of these values was recognised');
  const found = set.members.map(([name]) => name).join(', ');
  const finding = {
    expected,
    found,
    evidence: [spanAt(set)],
    owner: set.owner,
    terms: [...termsOf(set.name), ...termsAround(set.owner), ...OPTION_WORDS, ...(isOfFiles(set) ? FILE_WORDS : [])],
  };
  if (fits(set)) return agreed(finding, doubtAboutSet(set, checking));
  // A list that does not say "only" may use its own words for some of the values.
  return isClosed && isNamed(set)
    ? { ...finding, outcome: 'contradicted' }
    : { ...finding, outcome: 'open', note: UNSURE.namesOfValues };
}
