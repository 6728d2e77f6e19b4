import { termsOf } from '../../base/words.ts';
import type { IndexedFile } from '../../code/code-index.ts';
import type { NameClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Checking, type Finding, leftOpen } from '../finding.ts';
import { bestOf, derived, doubtAbout, isDead, type Placed, placed, spanAt, termsAround } from '../places.ts';
import { termsOfRefusal } from '../refusals/refusals.ts';
import { UNSURE } from '../unsure.ts';
import { termSet } from '../vocabulary.ts';

/** A string, or the last part of a name that is used. */
interface Spelling extends Placed {
  text: string;
}

const NAME_WORDS = [...termSet('error code header environment variable configuration read include')];
const SHAPES: Record<NameClaim['of'], RegExp> = {
  'error code': /^[A-Z]+(?:_[A-Z\d]+)+$|^[A-Z]{5,}$/,
  header: /^x-[\w-]+$/i,
  'environment variable': /^[A-Z]+(?:_[A-Z\d]+)+$/,
};

const spellingsIn = derived((file: IndexedFile, index): Spelling[] => [
  ...file.details().texts.map((text) => ({ ...placed(file, text, index), text: text.value })),
  ...file.outline.definitions.flatMap(({ name, references = [], from, to }, owner) =>
    [name, ...references].map((path) => ({
      ...placed(file, { from, to, owner }, index),
      text: path.slice(path.lastIndexOf('.') + 1),
    })),
  ),
]);

function isSame(a: string, b: string): boolean {
  const bare = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');
  // gRPC's constants are `CodeNotFound` for NOT_FOUND.
  return bare(a.replace(/^Code(?=[A-Z])/, '')) === bare(b);
}

/** The code that the check for the criterion's case gives. */
function checkCode({ name }: NameClaim, { refusals }: Checking): Finding | undefined {
  const coded = refusals.filter(({ codes }) => codes.length > 0);
  const refusal = coded.find(({ codes }) => codes.some((code) => isSame(code, name))) ?? coded[0];
  if (!refusal) return undefined;
  const finding = { expected: name, found: refusal.codes.join(', '), evidence: refusal.evidence, owner: refusal.owner };
  if (refusal.codes.some((code) => isSame(code, name)))
    return agreed({ ...finding, terms: [...termsOfRefusal(refusal), ...NAME_WORDS] }, refusal.doubt);
  return refusal.doubt ? undefined : { ...finding, outcome: 'contradicted' };
}

export const checkName: Checker<'name'> = (claim, checking) => {
  const { name, of } = claim;
  const { filesWith, files, index, isFullyRead, search, closenessOf, clause } = checking;
  const code = of === 'error code' && clause.role === 'outcome' ? checkCode(claim, checking) : undefined;
  const terms = termsOf(name);
  const uses = filesWith(terms)
    .flatMap((file) => spellingsIn(file, index))
    .filter((one) => isSame(one.text, name) && !isDead(one, index));
  // A handler further up may rename the code.
  if (code && (code.outcome !== 'contradicted' || uses.every(({ owner }) => owner.fact.kind === 'variable')))
    return code;
  const [use] = bestOf(
    uses,
    ({ owner, site }) =>
      closenessOf(owner) + Number(site.from === site.to) + 2 * Number(owner.file.outline.kind === 'code'),
  );
  if (use) {
    const finding = {
      expected: name,
      found: name,
      evidence: [spanAt(use)],
      owner: use.owner,
      terms: [...termsAround(use.owner), ...NAME_WORDS],
    };
    return agreed(finding, doubtAbout(use, index) ?? (of === 'error code' ? UNSURE.codeOfAnotherCase : undefined));
  }
  // Settings libraries build a variable's name from a prefix and a field, and a code may be put together from parts.
  const parts =
    of === 'environment variable' ? [terms.slice(-2), terms.slice(-1)].slice(0, terms.length > 2 ? 1 : 2) : [terms];
  const isTraced = parts.some((part) =>
    search
      .passagesWith(part)
      .some(
        ({ definition }) =>
          index.liveness(definition) !== 'dead' &&
          (of !== 'error code' || /Exception|Error/.test(definition.fact.name)),
      ),
  );
  if (!isFullyRead || isTraced || terms.length === 0) return leftOpen(name, `the ${of} was not found as written`);
  const alike = files()
    .flatMap((file) => spellingsIn(file, index))
    .filter(
      ({ text, site }) =>
        site.from === site.to && SHAPES[of].test(text) && termsOf(text).some((term) => terms.includes(term)),
    );
  const [nearest] = bestOf(
    alike,
    ({ text, owner }) => termsOf(text).filter((term) => terms.includes(term)).length + closenessOf(owner),
  );
  const found = nearest ? `no such ${of}; the nearest is ${nearest.text}` : `no such ${of}`;
  return { outcome: 'absent', expected: name, found, evidence: nearest ? [spanAt(nearest)] : [] };
};
