/** A rule that a supporting document sets for one field. Many requests and tables have a `name`, so words bind nothing. */
import { unique } from '../../base/collections.ts';
import { splitWords, stem, termsOf } from '../../base/words.ts';
import type { Definition } from '../../code/code-index.ts';
import type { ConstraintFact } from '../../code/facts.ts';
import type { Claim, DeclaredField, OptionsClaim, QuantityClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checking, type Finding, leftOpen } from '../finding.ts';
import { isDead, isJavaScript, type Placed, placed, spanAt } from '../places.ts';
import { compare } from '../quantity/compare.ts';
import { describeClaim, describeLimit } from '../quantity/describe.ts';
import { limitsIn } from '../quantity/limits.ts';
import type { Limit } from '../quantity/numbers.ts';
import { MEASURE_WORDS } from '../quantity/pairing.ts';
import { middlewareOf, reachFrom } from '../request.ts';
import { doubtAboutConstraint, isStorage } from '../validation.ts';
import { withoutFiller } from '../vocabulary.ts';
import { checkOptions } from './options.ts';
import { checkQuantity } from './quantity.ts';

interface Constraint extends Placed {
  fact: ConstraintFact;
}

/** Where the code declares the field, and what it asks of it. */
interface Declaration {
  members: Definition[];
  constraints: Constraint[];
}

/** Further from its handler, a validator is likelier another request's. */
const DEPTHS = [0, 1, 2];

const plainName = (name: string): string => splitWords(name).join('');
const plainTable = (name = ''): string =>
  splitWords(name.replace(/^tbl_?|(?<=[a-z])(?:Entity|Model|Schema|Table)$/, ''))
    .map(stem)
    .join('');

function declarationAmong(definitions: Definition[], name: string, { index }: Checking): Declaration {
  const isIt = (other: string): boolean => plainName(other) === plainName(name);
  const constraints = unique(definitions.map(({ file }) => file)).flatMap((file) =>
    file.details().constraints.flatMap((fact) => (isIt(fact.field) ? { ...placed(file, fact, index), fact } : [])),
  );
  return {
    members: definitions.filter(({ fact, parent }) => parent?.fact.kind === 'class' && isIt(fact.name)),
    constraints: constraints.filter((one) => !isDead(one, index)),
  };
}

function inTable(name: string, table: string, checking: Checking): Declaration {
  const isIt = (entity: string | undefined): boolean => plainTable(entity) === plainTable(table);
  const { index } = checking;
  const files = unique([
    ...checking.filesWith(termsOf(name)),
    ...index.files.filter(({ outline }) => outline.kind === 'sql'),
  ]);
  const definitions = files.flatMap((file) => file.outline.definitions.map((_, at) => index.definitionAt(file, at)));
  const { members, constraints } = declarationAmong(definitions, name, checking);
  return {
    members: members.filter(({ parent }) => isIt(parent?.fact.name)),
    constraints: constraints.filter(({ fact }) => isIt(fact.entity)),
  };
}

/** The declaration nearest to the handler, unless several there have a field of the name. */
function inRequest(name: string, checking: Checking): Declaration {
  const { index, request } = checking;
  const starts = request()?.endpoints.flatMap((one) => [...one.handlers, ...middlewareOf(one, index)]) ?? [];
  for (const depth of DEPTHS) {
    const reach = reachFrom(starts, index, depth + 1);
    const near = reachFrom(starts, index, depth);
    const isNear = (one: Definition): boolean =>
      near.has(one) || (!!one.parent && near.has(one.parent) && one.parent.fact.kind === 'class');
    const all = declarationAmong([...reach], name, checking);
    const constraints = all.constraints.filter(({ owner, fact }) => isNear(owner) && !isStorage(fact));
    const members = all.members.filter(isNear);
    if (unique(constraints.map(({ fact }) => fact.entity)).length > 1) break;
    if (constraints.length > 0) return { members, constraints };
    if (members.length > 0) return { members, constraints: [] };
  }
  return { members: [], constraints: [] };
}

function unseen(expected: string, { members, constraints }: Declaration): Finding {
  const [place] = [
    ...constraints,
    ...members.map((owner) => ({ owner, site: { ...owner.fact, owner: owner.position } })),
  ];
  return place
    ? { ...leftOpen(expected, 'the field is declared, and this rule was not seen on it'), evidence: [spanAt(place)] }
    : leftOpen(expected, 'no declaration of this field was recognised');
}

/** A request's limit may be an `if` in the code that it runs. */
function byComparison(claim: QuantityClaim, name: string, checking: Checking): Finding | undefined {
  const { index, request } = checking;
  const reach = request()?.reach ?? new Set();
  const wordsIn = (terms: string[]): string =>
    withoutFiller(terms)
      .filter((term) => !MEASURE_WORDS.has(term))
      .join();
  const isOfField = ({ use, owner, name: compared }: Limit): boolean =>
    use === 'comparison' && reach.has(owner) && `,${wordsIn(termsOf(compared))}`.endsWith(`,${wordsIn(termsOf(name))}`);
  const owners = unique([...reach].map(({ file }) => file)).flatMap((file) => limitsIn(file, index).filter(isOfField));
  const finding = owners.length > 0 ? checkQuantity(claim, checking) : undefined;
  return owners.some(({ owner }) => owner === finding?.owner) ? finding : undefined;
}

function checkLimit(claim: QuantityClaim, field: DeclaredField, declaration: Declaration, checking: Checking): Finding {
  const expected = describeClaim(claim);
  const measure = claim.dimension === 'number' ? 'value' : 'length';
  const limits = declaration.constraints.flatMap(({ owner, fact }) =>
    limitsIn(owner.file, checking.index).flatMap((limit) => {
      const isAlike =
        limit.role === claim.bound && (fact.rule === 'pattern' ? 'length' : (fact.measure ?? measure)) === measure;
      return limit.constraint === fact && isAlike ? { limit, fact, agreement: compare(claim, limit) } : [];
    }),
  );
  // A column may be wider than the rule for its values, and a validator narrower than its column.
  const telling = limits.filter(({ fact, agreement }) =>
    field.isColumn ? isStorage(fact) || agreement === 'agrees' : !isStorage(fact) || agreement !== 'looser',
  );
  const agreeing = telling.find(({ agreement }) => agreement === 'agrees');
  const differing = telling.find(({ agreement }) => agreement === 'stricter' || agreement === 'looser');
  const shown = differing ?? agreeing;
  if (!shown)
    return (field.table ? undefined : byComparison(claim, field.name, checking)) ?? unseen(expected, declaration);
  const { limit, fact } = shown;
  const evidence = [...limit.via.map(({ span }) => span).reverse(), spanAt(limit)];
  const finding = { expected, found: describeLimit(limit, claim), evidence, owner: limit.owner };
  if (!differing) return agreed(finding, doubtAboutConstraint(fact, limit, checking));
  return agreeing
    ? agreed(
        { ...finding, evidence: [...evidence, spanAt(agreeing.limit)] },
        'its declarations differ from one another',
      )
    : { ...finding, outcome: 'contradicted' };
}

/** The set of values counts only if it is the field's. A type binds nothing in TypeScript. */
function checkValues(claim: OptionsClaim, declaration: Declaration, checking: Checking): Finding {
  const holders = [
    ...declaration.constraints.flatMap(({ owner, fact }) => (fact.rule === 'one-of' ? owner : [])),
    ...declaration.members.filter(({ file }) => !isJavaScript(file)),
  ];
  const sets = reachFrom(holders, checking.index, 1);
  const finding = checkOptions(claim, checking, sets);
  return finding.owner ? finding : unseen(finding.expected, declaration);
}

function checkUnique(declaration: Declaration, checking: Checking): Finding {
  const rule = declaration.constraints.find(({ fact }) => fact.rule === 'unique');
  if (!rule) return unseen('unique', declaration);
  return agreed(
    { expected: 'unique', found: 'a unique constraint', evidence: [spanAt(rule)], owner: rule.owner },
    doubtAboutConstraint(rule.fact, rule, checking),
  );
}

export function checkDeclared(claim: Claim, field: DeclaredField, checking: Checking): Finding {
  const { name, table } = field;
  const declaration = table ? inTable(name, table, checking) : inRequest(name, checking);
  if (claim.kind === 'quantity') return checkLimit(claim, field, declaration, checking);
  return claim.kind === 'options' ? checkValues(claim, declaration, checking) : checkUnique(declaration, checking);
}
