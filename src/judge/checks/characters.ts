/** The kinds of character that a password must hold. */
import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { CodeIndex, Definition } from '../../code/code-index.ts';
import { type Expression, flatten, lastName } from '../../code/expression.ts';
import type { CharacterClass } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Checking, leftOpen } from '../finding.ts';
import { bestOf, isDead, termsAround } from '../places.ts';
import { atomsOf } from '../refusals/cases.ts';
import type { Refusal } from '../refusals/refusal.ts';
import { refusalsIn, termsOfRefusal } from '../refusals/refusals.ts';
import { doubtAboutBrowser } from '../validation.ts';
import { termSet } from '../vocabulary.ts';

/** A class in a pattern, and the names of the calls that test for it. */
const TESTS: Record<CharacterClass, [pattern: RegExp, call: RegExp]> = {
  uppercase: [/^\[A-Z\]$|^\\p\{Lu\}$/, /^is_?upper(?:_?case)?$/i],
  lowercase: [/^\[a-z\]$|^\\p\{Ll\}$/, /^is_?lower(?:_?case)?$/i],
  letter: [/^\[(?:a-z|A-Z|a-zA-Z|A-Za-z)\]$|^\\p\{L[lu]?\}$/, /^is_?(?:alpha|letter|upper|lower)(?:_?case)?$/i],
  digit: [/^(?:\[0-9\]|\[?\\d\]?)$/, /^is_?(?:digit|number)$/i],
  special: [/^\\W$|^\[\^(?:[azAZ09_ -]|\\[wsd])+\]$|^\[[^a-zA-Z\d^][^a-zA-Z\d]{3,}\]$/, /^is_?(?:punct|symbol)$/i],
};
const LOOKS_AHEAD = /\(\?=\.\*\??((?:\\.|\[(?:\\.|[^\]\\])*\]|[^()\\[])+?)(?:\.\*)?\)/g;
const MATCHING = /\.(?:test|matcher|search|\w*match\w*)$/i;
const MOST_ALIASES = 2;
const RULE_WORDS = [
  ...termSet('password contain include least requirement rule strength complexity policy character validate meet'),
];

/** A pattern asks for a class by being no more than it, or by looking ahead for it. `[A-Z]{8,}` only allows one. */
function classesAskedBy(source: string): string[] {
  const ahead = [...source.matchAll(LOOKS_AHEAD)].map(([, inner = '']) => inner);
  return ahead.length > 0 ? ahead : [source.replace(/^\/|\/[a-z]*$/g, '').replace(/^\.\*|\+?(?:\.\*)?$/g, '')];
}

function valueNamed(name: string, owner: Definition, index: CodeIndex): Expression | undefined {
  const local = owner.file.details().bindings.find((one) => one.owner === owner.position && one.name === name);
  return local?.value ?? index.resolveCertainly(name, owner)[0]?.fact.value;
}

/** The tests of which each, by failing, is enough to make an expression come out as `holds`. */
function demandsOf(test: Expression, holds: boolean, owner: Definition, index: CodeIndex, depth = 0): Expression[] {
  return atomsOf(test, holds).flatMap((atom) => {
    const { expression, isPartial } = atom;
    const alias = expression.kind === 'name' && depth < MOST_ALIASES && valueNamed(expression.path, owner, index);
    if (isPartial) return [];
    if (alias) return demandsOf(alias, atom.holds, owner, index, depth + 1);
    return atom.holds ? [] : [expression];
  });
}

/** The parts of what a check demands, with the patterns that they name. */
function partsTestedBy({ guard, site, owner }: Refusal, index: CodeIndex): Expression[] {
  const { constraints, calls } = owner.file.details();
  const pattern = constraints.find((one) => one === site && one.rule === 'pattern')?.value;
  const demands = guard ? demandsOf(guard.test, !guard.isNegated, owner, index) : pattern ? [pattern] : [];
  // A test of each character is a loop or a function, whose calls are facts of their own.
  const isOfEach =
    demands.length === 1 && demands.some((one) => 'path' in one && /^(?:any|some)$/i.test(lastName(one.path)));
  const inLoop = calls.filter(({ from }) => isOfEach && from === site.from);
  const parts = [...demands.flatMap(flatten), ...inLoop.map(({ path }): Expression => ({ kind: 'name', path }))];
  const behind = (some: Expression[]): Expression[] =>
    some
      .flatMap((part) => ('path' in part && valueNamed(part.path.replace(MATCHING, ''), owner, index)) || [])
      .flatMap(flatten);
  return [...parts, ...behind(parts), ...behind(behind(parts))];
}

function classesTestedBy(refusal: Refusal, index: CodeIndex): CharacterClass[] {
  const parts = partsTestedBy(refusal, index);
  // A pattern that ignores case tells neither case from the other.
  const sources = parts.flatMap((part) =>
    part.kind === 'pattern' && !part.flags.includes('i') ? [part.source] : part.kind === 'text' ? [part.value] : [],
  );
  const asked = sources.flatMap(classesAskedBy);
  const called = parts.flatMap((part) => ('path' in part ? [lastName(part.path)] : []));
  return (Object.keys(TESTS) as CharacterClass[]).filter((name) => {
    const [pattern, call] = TESTS[name];
    return asked.some((one) => pattern.test(one)) || called.some((one) => call.test(one));
  });
}

/** The checks of one function or one field belong together. */
function passwordRules(checking: Checking): Refusal[][] {
  const { files, filesWith, index } = checking;
  const owners = unique([...files(), ...filesWith(termsOf('password'))]).flatMap((file) =>
    file.outline.definitions.map((_, position) => index.definitionAt(file, position)),
  );
  return owners
    .filter((owner) => !isDead({ owner }, index))
    .map((owner) =>
      refusalsIn(owner, checking).filter(
        (one) => termsOfRefusal(one).includes('password') && classesTestedBy(one, index).length > 0,
      ),
    )
    .filter((rule) => rule.length > 0);
}

export const checkCharacters: Checker<'characters'> = ({ classes }, checking) => {
  const { index, closenessOf } = checking;
  const expected = `a password with these: ${classes.join(', ')}`;
  const coveredBy = (rule: Refusal[]): CharacterClass[] =>
    classes.filter((name) => rule.some((one) => classesTestedBy(one, index).includes(name)));
  const rules = passwordRules(checking).filter((rule) => coveredBy(rule).length > 0);
  const [best = []] = bestOf(
    rules,
    (rule) =>
      4 * coveredBy(rule).length +
      2 * Number(!doubtAboutBrowser(rule, checking)) +
      Math.max(...rule.map(({ owner }) => closenessOf(owner))),
  );
  const [first] = best;
  if (!first) return leftOpen(expected, 'no check of the kinds of character was recognised');
  const lacking = classes.filter((name) => !coveredBy(best).includes(name));
  const finding = {
    expected,
    found: `checks of a password for these: ${coveredBy(best).join(', ')}`,
    evidence: best.flatMap(({ evidence }) => evidence),
    owner: first.owner,
    terms: [...termsAround(first.owner), ...RULE_WORDS],
    refusals: best,
  };
  const isLaxElsewhere = rules.some((rule) => coveredBy(rule).length < classes.length);
  const doubts = [
    lacking.length > 0 && `no check is seen for these: ${lacking.join(', ')}`,
    best.find(({ doubt }) => doubt)?.doubt,
    isLaxElsewhere && 'another check of a password asks for less',
    doubtAboutBrowser(best, checking),
  ];
  return agreed(
    finding,
    doubts.find((doubt) => typeof doubt === 'string'),
  );
};
