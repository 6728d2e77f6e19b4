import type { Checker } from '../finding.ts';
import { checkFailure } from '../http/failure.ts';
import { checkSuccess } from '../http/success.ts';

export const checkStatus: Checker<'status'> = (claim, checking) => {
  const expected = claim.codes.join(' or ');
  return claim.codes.every((code) => code < 400)
    ? checkSuccess(claim, expected, checking)
    : checkFailure(claim, expected, checking);
};
