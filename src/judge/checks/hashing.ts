import { termsOf } from '../../base/words.ts';
import { wordingOf } from '../../code/expression.ts';
import { tracesOf } from '../absence/traces.ts';
import { agreed, type Checker, type Checking, leftOpen } from '../finding.ts';
import { isResultDropped } from '../locals.ts';
import { bestOf, doubtAbout, isDead, isSampleData, type Placed, placed, spanAt, termsAround } from '../places.ts';
import { termSet } from '../vocabulary.ts';

interface Hashing extends Placed {
  path: string;
  /** Absent where a framework chooses it. */
  algorithm?: string;
  isDropped: boolean;
}

const NAMED_HASH = /(bcrypt|argon2|scrypt|pbkdf2)\w*(?:\.(?:\w+\.)*(?:hash\w*|GenerateFromPassword|IDKey|Key))?$/i;
const FRAMEWORKS_HASH =
  /(?:^|\.)(?:\w*[eE]ncoder\.encode|make_password|generate_password_hash|password_hash|\w*[cC]ontext\.hash|\w*[hH]asher\.HashPassword|Hash\.make)$/;
const HASHING_WORDS = [...termSet('password store storage save persist before database algorithm cryptographic salt')];

function hashingsIn({ files, filesWith, index }: Checking): Hashing[] {
  const holding = new Set([
    ...files(),
    ...['hash', 'bcrypt', 'password encoder'].flatMap((words) => filesWith(termsOf(words))),
  ]);
  return [...holding]
    .filter((file) => !isSampleData(file))
    .flatMap((file) =>
      file.details().calls.flatMap((call) => {
        const algorithm = NAMED_HASH.exec(call.path)?.[1]?.toLowerCase();
        if (!algorithm && !FRAMEWORKS_HASH.test(call.path)) return [];
        const at = placed(file, call, index);
        const isOfPassword = /passw|pwd|plain/i.test(call.args.slice(0, 1).map(wordingOf).join());
        return isOfPassword && !isDead(at, index)
          ? [{ ...at, path: call.path, algorithm, isDropped: isResultDropped(call, at.owner) }]
          : [];
      }),
    );
}

export const checkHashing: Checker<'hashing'> = ({ algorithms }, checking) => {
  const { index, closenessOf, isFullyRead } = checking;
  const expected = algorithms.length > 0 ? `passwords hashed with ${algorithms.join(' or ')}` : 'hashed passwords';
  const all = hashingsIn(checking);
  const isAsked = ({ algorithm = '' }: Hashing): boolean => algorithms.length === 0 || algorithms.includes(algorithm);
  const [best] = bestOf(all, (one) => 2 * Number(isAsked(one)) + closenessOf(one.owner));
  if (!best) return leftOpen(expected, 'no call that hashes a password was recognised');
  const terms = [...termsAround(best.owner), ...HASHING_WORDS];
  const finding = { expected, found: `a call of ${best.path}`, evidence: [spanAt(best)], owner: best.owner, terms };
  const spellings = algorithms.flatMap((name) => [termsOf(name), termsOf(name.replace(/^[bs](?=crypt)/, ''))]);
  const isKnown = (): boolean => tracesOf(spellings, checking).isLive;
  if (!isAsked(best) && best.algorithm && isFullyRead && !isKnown()) return { ...finding, outcome: 'contradicted' };
  const doubts = [
    !isAsked(best) && (best.algorithm || !isKnown()) && 'the algorithm is not seen to be this one',
    all.some(({ isDropped }) => isDropped) && 'a hash is made and then not used',
    doubtAbout(best, index),
  ];
  return agreed(
    finding,
    doubts.find((doubt) => typeof doubt === 'string'),
  );
};
