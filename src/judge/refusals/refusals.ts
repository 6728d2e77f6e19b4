/** The places in a definition that turn a request down. */

import { unique } from '../../base/collections.ts';
import { contains, type LineRange } from '../../base/span.ts';
import { termsOf } from '../../base/words.ts';
import type { CodeIndex, Definition } from '../../code/code-index.ts';
import { answersIn } from '../../code/endpoints/answers.ts';
import { type Expression, flatten, lastName, wordingOf } from '../../code/expression.ts';
import type { ConstraintFact, GuardFact, Site } from '../../code/facts.ts';
import { lookUpOf, translationKeyOf } from '../../code/labels/keys.ts';
import { textsOfLabel } from '../../code/labels/texts.ts';
import { namedOwner } from '../../code/resolve/definitions.ts';
import type { ConditionType } from '../../spec/claims/claim.ts';
import { fieldsValidatedBy, messagesInTemplate } from '../forms.ts';
import type { Codebase } from '../inquiry.ts';
import { movesIn } from '../moves.ts';
import { derived, doubtAbout, type Placed, spanIn, termsAround, withLambdas } from '../places.ts';
import type { Limit } from '../quantity/numbers.ts';
import { doubtAboutConstraint, isStorage, statusOfViolation } from '../validation.ts';
import { casesNamedIn, casesOfGuard, couldTest, wordingOfTest } from './cases.ts';
import { doubtAboutCheck } from './doubts.ts';
import type { Case, Refusal } from './refusal.ts';

const READS_AS_MESSAGE = /\s|^\p{Lu}\p{Ll}+$/u;
const ERROR_NAME = /(?:Exception|Error)$|^Err[A-Z]/;
const ERROR_CODE = /^[A-Z]+(?:_[A-Z\d]+)+$|^[A-Z]{8,}$/;
const THROWS_IF_ABSENT = /orElseThrow$|_or_404$/;
const LONGEST_HELPER = 20;
const CONSTRAINT_CASES: Partial<Record<ConstraintFact['rule'], ConditionType>> = {
  required: 'blank',
  unique: 'duplicate',
  email: 'malformed',
  url: 'malformed',
  pattern: 'malformed',
  'one-of': 'malformed',
};

const answersOf = derived(answersIn);

/** The messages that an error's own class, or a small helper, supplies. */
function messagesBehind(path: string, scope: Definition, index: CodeIndex): Refusal['messages'] {
  return index
    .resolve(path, scope)
    .filter(({ fact }) => fact.kind !== 'module' && fact.to - fact.from <= LONGEST_HELPER)
    .flatMap(({ file, fact }) =>
      file
        .details()
        .texts.filter((text) => contains(fact, text) && !text.isLogged && READS_AS_MESSAGE.test(text.value))
        .map((text) => ({ text: text.value, span: spanIn(file, text) })),
    );
}

function messagesOf(values: Expression[], lines: LineRange, owner: Definition, index: CodeIndex): Refusal['messages'] {
  const { file } = owner;
  const parts = values.flatMap(flatten);
  const written = file.details().texts.filter((text) => contains(lines, text) && !text.isLogged);
  // A screen's state takes its message with no call or return.
  const kept = file.details().bindings.filter((one) => contains(lines, one) && translationKeyOf(one.value));
  const own = [
    ...written.map((text) => ({ text: text.value, span: spanIn(file, text) })),
    ...parts.filter(({ kind }) => kind !== 'text').flatMap((value) => textsOfLabel({ value, ...lines }, owner, index)),
    ...kept.flatMap((binding) => textsOfLabel(binding, owner, index)),
  ].filter(({ text }) => READS_AS_MESSAGE.test(text));
  return own.length > 0
    ? own
    : parts.flatMap((part) => ('path' in part ? messagesBehind(part.path, owner, index) : []));
}

/** `sites` are the statements that do the refusing. */
function refusalOf(
  at: Placed,
  tested: Case[],
  sites: (LineRange & { value?: Expression })[],
  index: CodeIndex,
): Refusal {
  const { owner, site } = at;
  const answers = withLambdas(owner)
    .flatMap((one) => answersOf(one, index))
    .filter(
      (answer) => answer.status >= 400 && sites.some((one) => contains(one, answer.site) || contains(answer.site, one)),
    );
  const values = [...sites.flatMap(({ value }) => value ?? []), ...answers.flatMap(({ body }) => body)];
  const lines = {
    from: Math.min(site.to, ...sites.map(({ from }) => from)),
    to: Math.max(site.from, ...sites.map(({ to }) => to)),
  };
  const messages = messagesOf(values, lines, owner, index);
  const names = unique(values.flatMap(flatten).flatMap((part) => ('path' in part ? [lastName(part.path)] : [])));
  const said = [...messages.map(({ text }) => text), ...names.filter((name) => ERROR_NAME.test(name))];
  return {
    ...at,
    cases: [...tested, ...said.flatMap((text) => casesNamedIn(text))],
    statuses: answers.map(({ status, span, via }) => ({ status, spans: [span, ...via] })),
    messages,
    exceptions: names.filter((name) => ERROR_NAME.test(name)),
    codes: unique(
      owner.file
        .details()
        .texts.filter((text) => contains(lines, text) && ERROR_CODE.test(text.value))
        .map(({ value }) => value),
    ),
    moves: movesIn(owner.file, index).filter((move) => sites.some((one) => contains(one, move.site))),
    terms: unique([...tested.flatMap(({ terms }) => terms), ...termsOf(said.join(' '))]),
    evidence: [spanIn(owner.file, site)],
    isExit: owner.file.details().exits.some((exit) => contains(site, exit)),
    doubt: doubtAbout(at, index),
  };
}

function ofGuard(guard: GuardFact, position: number, owner: Definition, index: CodeIndex): Refusal[] {
  const { exits, calls, labels } = owner.file.details();
  const isUnder = (site: Site): boolean => site.guard === position && site.owner === owner.position;
  const answers = answersOf(owner, index).filter(({ site }) => isUnder(site));
  const answered = answers.filter(({ status }) => status >= 400);
  const succeeds = answers.length > 0;
  const moves = movesIn(owner.file, index)
    .map(({ site }) => site)
    .filter(isUnder);
  if (answered.length === 0 && moves.length === 0 && (succeeds || !guard.rejects)) return [];
  const sites = [
    ...exits.filter(isUnder),
    ...calls
      .filter(isUnder)
      .map(({ from, to, path, args }) => ({ from, to, value: { kind: 'call', path, args } as const })),
    ...labels
      .filter((label) => isUnder(label) && label.element === 'message')
      .map(({ from, to, value, isKey }) => ({ from, to, value: isKey ? lookUpOf(value) : value })),
    ...answered.map(({ site }) => site),
    ...moves.map(({ from, to }) => ({ from, to })),
  ];
  const fields = termsOf(
    fieldsValidatedBy(owner, index)
      .map(({ field }) => field)
      .join(' '),
  );
  const tested = casesOfGuard(guard, owner).map((one) => ({ ...one, terms: [...one.terms, ...fields] }));
  const refusal = refusalOf({ owner, site: guard }, tested, sites, index);
  // "Invalid email or password" after a test of the password says nothing of the address's form.
  const testsPassword = tested.some(({ type }) => type === 'wrong');
  // Nobody found, and "not authenticated" said, is no record that is missing.
  const isOfCaller = refusal.cases.some(({ type, isTested }) => type === 'anonymous' && !isTested);
  const cases = refusal.cases
    .filter(({ type }) => !isOfCaller || type !== 'unknown')
    .map((one) =>
      one.isTested || !couldTest(guard, one.type) || (testsPassword && one.type === 'malformed')
        ? one
        : {
            ...one,
            isTested: true,
            terms: [...termsOf(wordingOfTest(guard, owner)), ...(one.type === 'unknown' ? one.terms : [])],
          },
    );
  return [
    {
      ...refusal,
      doubt: refusal.doubt ?? doubtAboutCheck(refusal, guard, index),
      guard,
      cases,
      terms: unique([...refusal.terms, ...termsOf(wordingOf(guard.test))]),
    },
  ];
}

/** `find(id).orElseThrow(...)` and `find(id) ?? throw ...` test for absence with no `if`. */
function ofLookups(owner: Definition, index: CodeIndex): Refusal[] {
  const { calls, exits } = owner.file.details();
  const chained = calls.filter((call) => call.owner === owner.position && THROWS_IF_ABSENT.test(call.path));
  const lookups = calls.filter(
    (call) => call.owner === owner.position && /\b(?:find|get|first|single)/i.test(call.path),
  );
  const fallbacks = exits.flatMap((exit) => {
    const lookup =
      exit.how === 'throw' &&
      exit.owner === owner.position &&
      lookups.find(
        (call) =>
          call.guard === exit.guard &&
          exit.from - call.to <= 1 &&
          call.from <= exit.from &&
          /not ?_?found/i.test(wordingOf(exit.value)),
      );
    return lookup && exit.guard === undefined ? [{ ...exit, from: lookup.from, path: lookup.path }] : [];
  });
  return [...chained, ...fallbacks].map((site) => {
    const tested: Case = {
      type: 'unknown',
      terms: termsOf(`${site.path} ${'args' in site ? site.args.slice(0, 1).map(wordingOf) : ''}`),
      names: [],
      isTested: true,
    };
    return refusalOf(
      { owner, site: { ...site, from: Math.max(owner.fact.from, site.from - 1) } },
      [tested],
      [site, ...exits.filter((exit) => contains(site, exit))],
      index,
    );
  });
}

const checksIn = derived((owner: Definition, index): Refusal[] => {
  const { guards } = owner.file.details();
  const guarded = guards.flatMap((guard, position) =>
    guard.owner === owner.position ? ofGuard(guard, position, owner, index) : [],
  );
  return [...guarded, ...ofLookups(owner, index)];
});

function ofConstraint(constraint: ConstraintFact, owner: Definition, codebase: Codebase): Refusal {
  const { rule, field, entity, message, value, measure } = constraint;
  const { index } = codebase;
  const isNonEmpty = rule === 'min' && measure === 'length' && value?.kind === 'number' && value.value >= 1;
  const type = isNonEmpty ? 'blank' : CONSTRAINT_CASES[rule];
  const terms = termsOf(`${field} ${rule === 'email' || rule === 'url' ? `${rule} address format` : ''}`);
  const at = { owner, site: constraint };
  const answer = statusOfViolation(constraint, index);
  return {
    ...at,
    cases: type ? [{ type, terms, names: [], isTested: true }] : [],
    statuses: answer ? [answer] : [],
    messages: message
      ? textsOfLabel({ ...constraint, value: message }, owner, index)
      : constraint.by === 'angular'
        ? messagesInTemplate(constraint, owner, index)
        : [],
    exceptions: [],
    codes: [],
    moves: [],
    terms: [...terms, ...termsOf(entity ?? '')],
    evidence: [spanIn(owner.file, constraint)],
    doubt: doubtAboutConstraint(constraint, at, codebase),
    isExit: true,
    hasOwnMessage: !isStorage(constraint),
  };
}

/** A helper that returns its verdict is answered for by the caller that tests the result. */
export function withCallersAnswer(refusal: Refusal, index: CodeIndex): Refusal {
  const helper = namedOwner(refusal.owner);
  const called = helper.fact.name;
  if (refusal.statuses.length > 0 || refusal.exceptions.length > 0 || !called || index.endpoints.length === 0)
    return refusal;
  const testsIt = ({ owner, guard }: Refusal): boolean =>
    guard !== undefined && wordingOfTest(guard, owner).split(/[ .]/).includes(called);
  const passedOn = index.usedBy(helper).flatMap((caller) => checksIn(caller, index).filter(testsIt));
  return { ...refusal, statuses: passedOn.flatMap(({ statuses }) => statuses) };
}

export function refusalsIn(owner: Definition, codebase: Codebase): Refusal[] {
  const constraints = owner.file.details().constraints.filter((one) => one.owner === owner.position);
  const refusing = constraints.filter((one) => !isStorage(one) || one.rule === 'unique');
  return [...checksIn(owner, codebase.index), ...refusing.map((one) => ofConstraint(one, owner, codebase))];
}

/** What happens to a value that breaks a limit. */
export function refusalsAt({ owner, site, constraint }: Limit, codebase: Codebase): Refusal[] {
  if (constraint) return isStorage(constraint) ? [] : [ofConstraint(constraint, owner, codebase)];
  return checksIn(owner, codebase.index)
    .filter((refusal) => contains(refusal.site, site))
    .slice(-1);
}

export function termsOfRefusal(refusal: Refusal): string[] {
  return [...refusal.terms, ...termsAround(refusal.owner)];
}
