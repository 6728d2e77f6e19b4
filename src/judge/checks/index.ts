import type { Claim } from '../../spec/claims/claim.ts';
import { type Checker, type Checking, type Finding, leftOpen } from '../finding.ts';
import { checkAccess } from './access.ts';
import { checkAction } from './action.ts';
import { checkCharacters } from './characters.ts';
import { checkChoice } from './choice.ts';
import { checkCondition } from './condition.ts';
import { checkDeclared } from './declared.ts';
import { checkEffect } from './effect.ts';
import { checkFields } from './fields.ts';
import { checkHashing } from './hashing.ts';
import { checkLetterCase } from './letter-case.ts';
import { checkLiteral } from './literal.ts';
import { checkName } from './name.ts';
import { checkNavigation } from './navigation.ts';
import { checkNoEffect } from './no-effect.ts';
import { checkOperation } from './operation.ts';
import { checkOptions } from './options.ts';
import { checkOrder } from './order.ts';
import { checkQuantity } from './quantity.ts';
import { checkException, checkRefusal } from './refusal.ts';
import { checkRoute } from './route.ts';
import { checkScreenClaim } from './screen.ts';
import { checkStatus } from './status.ts';
import { checkText } from './text.ts';

const CHECKERS: { [Kind in Claim['kind']]: Checker<Kind> } = {
  quantity: checkQuantity,
  text: checkText,
  route: checkRoute,
  status: checkStatus,
  exception: checkException,
  choice: checkChoice,
  options: checkOptions,
  'no-effect': checkNoEffect,
  effect: checkEffect,
  name: checkName,
  literal: checkLiteral,
  condition: checkCondition,
  refusal: checkRefusal,
  fields: checkFields,
  navigation: checkNavigation,
  screen: checkScreenClaim,
  order: checkOrder,
  'ignores-case': checkLetterCase,
  operation: checkOperation,
  action: checkAction,
  access: checkAccess,
  hashing: checkHashing,
  characters: checkCharacters,
};

/** What another application of the repository has neither confirms nor contradicts this one's criterion. */
function unlessElsewhere(finding: Finding, { elsewhere }: Checking): Finding {
  const [first, ...others] = finding.evidence.map(({ file }) => elsewhere(file));
  if (finding.outcome === 'absent' || !first || !others.every(Boolean)) return finding;
  return leftOpen(finding.expected, `it is seen only in ${first}, which seems to be another application`);
}

export function checkClaim<Kind extends Claim['kind']>(
  claim: Extract<Claim, { kind: Kind }> & { kind: Kind },
  checking: Checking,
): Finding {
  if (claim.declaredFor) return unlessElsewhere(checkDeclared(claim, claim.declaredFor, checking), checking);
  const checker: Checker<Kind> = CHECKERS[claim.kind];
  return unlessElsewhere(checker(claim, checking), checking);
}
