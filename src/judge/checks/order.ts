import { contains } from '../../base/span.ts';
import { termsOf } from '../../base/words.ts';
import type { CodeIndex, IndexedFile } from '../../code/code-index.ts';
import { type Expression, flatten, lastName, wordingOf } from '../../code/expression.ts';
import type { BindingFact, CallFact } from '../../code/facts.ts';
import { agreed, type Checker, leftOpen } from '../finding.ts';
import { bestOf, derived, doubtAbout, isDead, type Placed, placed, spanAt, termsAround } from '../places.ts';
import { UNSURE } from '../unsure.ts';
import { holds, termSet } from '../vocabulary.ts';

interface Ordering extends Placed {
  field: string;
  isDescending: boolean;
}

type Key = Pick<Ordering, 'field' | 'isDescending'>;

const SORTING = /(?:^|[ .(])(?:sort|\$sort|order_?by|order|ordering|sort_?by)(?:$|[ (])/i;
const IN_A_RELATION = /\b(?:include|populate|select)\b|^\w+ orderBy$/;
const SORT_CALL = /^(?:sort|(?:add)?order_?by|order|(?:order|then|sorted|sort)by(?:descending)?)$/i;
const IN_QUERY = /\border by ([\w."`]{1,60}(?: (?:asc|desc))?(?:, ?[\w."`]{1,60}(?: (?:asc|desc))?){0,5})/i;
const TIME_FIELD = termSet('created date time timestamp updated at');
const ORDER_WORDS = [...termSet('result list item first order sort time date ascending descending display show')];
const NEAR_THE_LEADS = 0.5;

/** `-createdAt`, `name`, or `date desc, id`. */
function keysOfText(text: string): Key[] {
  return text
    .split(/,| (?!asc|desc)/i)
    .filter((part) => /^[-\w."` ]+$/.test(part.trim()))
    .map((part) => ({ field: part.replace(/ (?:asc|desc)$/i, ''), isDescending: /^ *-| desc$/i.test(part) }));
}

function directionOf(value: Expression): boolean | undefined {
  const flags = flatten(value).flatMap((part) =>
    part.kind === 'pair' && /^(?:a|de)scending$/.test(part.name) ? [part] : [],
  );
  const [flag] = flags;
  if (flag) return flag.value.kind === 'flag' ? flag.value.value === (flag.name === 'descending') : undefined;
  const sign = value.kind === 'number' ? value.value : value.kind === 'operation' && value.operator === '-' ? -1 : 0;
  if (sign !== 0) return sign < 0;
  const word = /\b(asc|desc)(?:ending)?\b/i.exec(wordingOf(value))?.[1];
  return word ? word.toLowerCase() === 'desc' : undefined;
}

function keysOfBinding({ name, value, context = '' }: BindingFact): Key[] {
  if (/^ordering$/.test(name) && value.kind === 'list')
    return value.items.flatMap((item) => (item.kind === 'text' ? keysOfText(item.value) : []));
  const isDescending =
    SORTING.test(context.split(' ').at(-1) ?? '') && !IN_A_RELATION.test(context) && name !== 'descending'
      ? directionOf(value)
      : undefined;
  return isDescending === undefined ? [] : [{ field: name, isDescending }];
}

function keysOfCall({ path, args }: CallFact, file: IndexedFile): Key[] {
  const name = lastName(path);
  const [, derivedField, derivedDirection] = /OrderBy([A-Z]\w*?)(Asc|Desc)$/.exec(name) ?? [];
  if (derivedField) return [{ field: derivedField, isDescending: derivedDirection === 'Desc' }];
  const [first, second] = args;
  if (!first || !SORT_CALL.test(name) || first.kind === 'record' || first.kind === 'pair') return [];
  const stated = second && directionOf(second);
  // A direction that is given by a variable may be either.
  if (second && stated === undefined && second.kind !== 'text') return [];
  if (first.kind === 'text')
    return second
      ? [{ field: first.value, isDescending: stated ?? false }]
      : args.flatMap((arg) => (arg.kind === 'text' ? keysOfText(arg.value) : []));
  if (first.kind !== 'function')
    return args.flatMap((arg) =>
      directionOf(arg) === undefined ? [] : [{ field: wordingOf(arg), isDescending: directionOf(arg) === true }],
    );
  const field = file.outline.definitions[first.definition]?.references?.map(lastName).join(' ');
  return field && /by/i.test(name) ? [{ field, isDescending: /descending$/i.test(name) }] : [];
}

const orderingsIn = derived((file: IndexedFile, index): Ordering[] => {
  const { bindings, calls, texts } = file.details();
  return [
    ...bindings.flatMap((one) => keysOfBinding(one).map((key) => ({ ...key, ...placed(file, one, index) }))),
    ...calls.flatMap((one) => keysOfCall(one, file).map((key) => ({ ...key, ...placed(file, one, index) }))),
    ...texts.flatMap((one) =>
      keysOfText(IN_QUERY.exec(one.value)?.[1] ?? '').map((key) => ({ ...key, ...placed(file, one, index) })),
    ),
  ];
});

/** Sorting to take the first row finds the latest, and orders no list. */
function picksOne({ owner, site }: Ordering): boolean {
  const isOne = ({ path, args: [count], from }: CallFact): boolean =>
    /(?:^|\.)(?:limit|take)$/i.test(path) &&
    count?.kind === 'number' &&
    count.value === 1 &&
    Math.abs(from - site.to) <= 1;
  return owner.file.details().calls.some((call) => call.owner === site.owner && isOne(call));
}

/** Other sorting in the same function may outrank or undo it. */
function doubtAboutOrdering(ordering: Ordering, wording: string, index: CodeIndex): string | undefined {
  const { owner, site } = ordering;
  const { calls } = owner.file.details();
  if (
    calls.some((call) => contains(owner.fact, call) && call.from >= site.from && /(?:^|\.)reversed?$/i.test(call.path))
  )
    return 'the result is then reversed';
  const [first] = orderingsIn(owner.file, index).filter(
    (other) => other.owner === owner && Math.abs(other.site.from - site.from) <= 1,
  );
  return first !== ordering && !/^then\b/i.test(wording) ? 'another field is sorted by first' : undefined;
}

export const checkOrder: Checker<'order'> = (
  { field, direction, wording },
  { files, index, vocabulary, closenessOf, clause, request },
) => {
  const sharedWith = (one: Ordering): number =>
    termsOf(one.field).filter((term) => (field.length > 0 ? holds(field, term) : TIME_FIELD.has(term))).length;
  const reach = request()?.isNamed ? request()?.reach : undefined;
  const orderings = files()
    .flatMap((file) => orderingsIn(file, index))
    .filter(({ owner }) => reach?.has(owner) ?? true)
    .filter(
      (one) => sharedWith(one) > 0 && closenessOf(one.owner) >= NEAR_THE_LEADS && !isDead(one, index) && !picksOne(one),
    );
  const best = bestOf(
    orderings,
    (one) => vocabulary.overlap(termsAround(one.owner)) + 2 * closenessOf(one.owner),
    0.25,
  );
  const [first] = best;
  if (!first) return leftOpen(wording, 'no sorting by this field was recognised');
  const agreeing = best.filter(({ isDescending }) => isDescending === (direction === 'descending'));
  const shown = agreeing.length === best.length ? first : (best.find((one) => !agreeing.includes(one)) ?? first);
  const finding = {
    expected: wording,
    found: `${shown.field} ${shown.isDescending ? 'descending' : 'ascending'}`,
    evidence: [spanAt(shown)],
    owner: shown.owner,
    terms: [...termsAround(shown.owner), ...ORDER_WORDS, ...termsOf(/creat/i.test(shown.field) ? 'creation' : '')],
  };
  const doubt = doubtAboutOrdering(shown, wording, index);
  if (doubt) return agreed(finding, doubt);
  // "Newest" may be by any date, and "or" leaves a choice.
  const isItsField = (field.length > 0 || /creat/i.test(shown.field)) && !/\bor\b/.test(clause.text);
  if (agreeing.length === 0) return isItsField ? { ...finding, outcome: 'contradicted' } : agreed(finding, UNSURE.list);
  return agreed(finding, agreeing.length < best.length ? 'the field is sorted both ways' : doubtAbout(shown, index));
};
