import { withArticle } from '../../base/text.ts';
import { agreed, type Checker, leftOpen } from '../finding.ts';
import { checkScreen } from '../screens/index.ts';

/** That a screen is absent is for the search for absences to say, which also weighs how the criterion asks for it. */
export const checkScreenClaim: Checker<'screen'> = (claim, checking) => {
  const { screen, note } = checkScreen(claim, checking);
  const expected = `${withArticle(claim.name)} screen`;
  if (!screen) return leftOpen(expected, note ?? 'no screen has this name');
  return agreed({ expected, found: `the ${screen.name} screen`, evidence: [screen.span], terms: claim.terms }, note);
};
