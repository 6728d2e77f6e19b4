import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { CodeIndex, Definition, IndexedFile } from '../../code/code-index.ts';
import { type Expression, flatten, lastName, wordingOf } from '../../code/expression.ts';
import type { BindingFact } from '../../code/facts.ts';
import { namedOwner } from '../../code/resolve/definitions.ts';
import type { FieldsClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Checking, leftOpen } from '../finding.ts';
import { spansOfEndpoint } from '../http/endpoint.ts';
import { isLocal, isRead } from '../locals.ts';
import {
  bestOf,
  derived,
  doubtAbout,
  isDead,
  type Placed,
  placed,
  spanAt,
  termsAround,
  withLambdas,
} from '../places.ts';
import { termsOfEndpoint } from '../request.ts';
import { UNSURE } from '../unsure.ts';
import { isStorage } from '../validation.ts';
import { holds, termSet, withoutFiller } from '../vocabulary.ts';
import { storeUse } from './effect.ts';

/** A field that code renders, takes from a request or filters by. */
interface FieldUse extends Placed {
  terms: string[];
}

const FIELD_WORDS = [...termSet('display show list see view filter search create enter accept specify like optional')];
const REPLY_TYPE = /(?:Response|Dto|DTO|Out|Read|View)$/;
const HIDDEN = /JsonIgnore|Exclude|"value":"-"/;
/** What is done to a value to show it. The word before these is the field. */
const FORMATTING = termSet('string locale format formatted fixed upper lower case trim text label display url join');
const QUERYING = /filter|where|query|match|criteria|predicate|search|find/i;
const NEAR_THE_LEADS = 0.5;

function namesIn(expression: Expression): string[][] {
  return flatten(expression).flatMap((part) =>
    part.kind === 'name' || part.kind === 'call' ? [termsOf(part.path)] : [],
  );
}

const renderedIn = derived((file: IndexedFile, index): FieldUse[] =>
  file
    .details()
    .labels.flatMap((label) =>
      label.isKey ? [] : namesIn(label.value).map((terms) => ({ ...placed(file, label, index), terms })),
    ),
);

/** A filter that is only handed on may be dropped on the way, so it counts in the function that queries, or one beside it. */
function reachesAStore(owner: Definition, index: CodeIndex): boolean {
  const builder = namedOwner(owner);
  const queries = [...withLambdas(builder), ...index.usedBy(builder).filter(({ file }) => file === owner.file)];
  return storeUse('read', queries, index) !== undefined;
}

const filtersIn = derived((file: IndexedFile, index): FieldUse[] => {
  const { bindings, calls } = file.details();
  const given = bindings.filter(
    ({ name, context, value, how }) =>
      how !== 'local' &&
      QUERYING.test(`${context} ${name.slice(0, name.lastIndexOf('.') + 1)}`) &&
      namesIn(value).length > 0,
  );
  const isApplied = ({ name, owner }: BindingFact): boolean => {
    const [[holder = ''], builder] = [name.split('.'), index.definitionAt(file, owner)];
    return holder === name || !isLocal(holder, builder) || isRead(holder, builder);
  };
  const passed = calls.filter(({ path }) =>
    /^(?:where|andWhere|filter|eq|equal|like|ilike|whereEqualTo)$/i.test(lastName(path)),
  );
  return [
    ...given.filter(isApplied).map((one) => ({ ...placed(file, one, index), terms: termsOf(lastName(one.name)) })),
    ...passed.map((one) => ({ ...placed(file, one, index), terms: termsOf(one.args.map(wordingOf).join(' ')) })),
  ].filter(({ site, owner }) => site.guard !== undefined && reachesAStore(owner, index));
});

const storedIn = derived((file: IndexedFile, index): FieldUse[] => {
  const { bindings, calls, constraints } = file.details();
  return [
    ...constraints.map((one) => ({ ...placed(file, one, index), terms: termsOf(one.field) })),
    ...bindings
      .filter(({ how, value }) => how !== 'local' && namesIn(value).length > 0)
      .map((one) => ({ ...placed(file, one, index), terms: termsOf(lastName(one.name)) })),
    ...calls
      .filter(({ path }) => /^set[A-Z]/.test(lastName(path)))
      .map((one) => ({ ...placed(file, one, index), terms: termsOf(lastName(one.path)) })),
  ];
});

const requiredIn = derived((file: IndexedFile, index): FieldUse[] =>
  file
    .details()
    .constraints.filter((one) => one.rule === 'required' && !isStorage(one))
    .map((one) => ({ ...placed(file, one, index), terms: termsOf(one.field) })),
);

/** The fields of the types that are made to be sent, and the entries of what a handler sends itself. */
const returnedIn = derived((file: IndexedFile, index): FieldUse[] => {
  const { definitions } = file.outline;
  const declared = definitions.flatMap(({ kind, name, from, to, parent, annotations }, owner) => {
    const isSent =
      kind === 'variable' &&
      REPLY_TYPE.test(definitions[parent ?? 0]?.name ?? '') &&
      !HIDDEN.test(JSON.stringify(annotations ?? ''));
    return isSent ? [{ ...placed(file, { from, to, owner }, index), terms: termsOf(name) }] : [];
  });
  const sent = file.details().bindings.filter(({ how, context = '' }) => how === 'entry' && /json|send/i.test(context));
  return [...declared, ...sent.map((one) => ({ ...placed(file, one, index), terms: termsOf(one.name) }))];
});

const READERS = {
  shown: renderedIn,
  filtered: filtersIn,
  accepted: storedIn,
  required: requiredIn,
  returned: returnedIn,
};

/** The uses that belong together: those of one screen or function, or of one request. */
function groupsOf({ use }: FieldsClaim, { files, index, request, closenessOf }: Checking): FieldUse[][] {
  const read = READERS[use];
  const uses = files()
    .flatMap((file) => read(file, index))
    .filter((one) => !isDead(one, index));
  if (use !== 'shown' && (use !== 'filtered' || request()?.isNamed))
    return [uses.filter(({ owner }) => request()?.reach.has(owner))];
  const groupOf = ({ owner }: FieldUse): Definition | IndexedFile => (use === 'shown' ? owner.file : namedOwner(owner));
  const near = unique(uses.filter(({ owner }) => closenessOf(owner) >= NEAR_THE_LEADS).map(groupOf));
  return near.map((group) => uses.filter((one) => groupOf(one) === group));
}

export const checkFields: Checker<'fields'> = (claim, checking) => {
  const { index, vocabulary, request } = checking;
  const expected = claim.fields.map(({ name }) => name).join(', ');
  const usesOf = (group: FieldUse[]): FieldUse[] =>
    claim.fields.flatMap(({ terms }) => {
      const wanted = withoutFiller(terms).length > 0 ? withoutFiller(terms) : terms;
      const isIt = (use: FieldUse): boolean =>
        holds(
          claim.use === 'shown' ? use.terms.filter((term) => !FORMATTING.has(term)).slice(-1) : use.terms,
          wanted.at(-1) ?? '',
        ) && wanted.every((term) => holds([...use.terms, ...termsAround(use.owner)], term));
      return group.find(isIt) ?? [];
    });
  const scoreOf = (uses: FieldUse[]): number =>
    10 * uses.length + vocabulary.overlap(uses.flatMap(({ owner }) => termsAround(owner)));
  const [uses = []] = bestOf(groupsOf(claim, checking).map(usesOf), scoreOf);
  const [first] = uses;
  if (!first) return leftOpen(expected, 'the fields were not seen in use');
  const terms = [
    ...uses.flatMap(({ owner }) => termsAround(owner)),
    ...(request()?.endpoints.flatMap(termsOfEndpoint) ?? []),
    ...FIELD_WORDS,
  ];
  const isWhole = uses.length === claim.fields.length;
  const found = isWhole
    ? `${claim.use === 'filtered' ? 'filters by' : `the ${claim.use} ${uses.length > 1 ? 'fields' : 'field'}`} ${expected}`
    : `${uses.length} of ${claim.fields.length} seen`;
  const doubt = isWhole ? uses.map((use) => doubtAbout(use, index)).find(Boolean) : UNSURE.namesOfFields;
  return agreed(
    {
      expected,
      found,
      evidence: [
        ...uses.map(spanAt),
        ...(claim.use !== 'shown' ? (request()?.endpoints.flatMap(spansOfEndpoint) ?? []) : []),
      ],
      owner: first.owner,
      terms,
    },
    doubt,
  );
};
