/** What is known of the classes that contexts take from libraries. */
import { lazy } from '../../../../base/collections.ts';

export const MINK_CONTEXT = 'Behat\\MinkExtension\\Context\\MinkContext';

const WITHOUT_STEPS =
  /^(?:PHPUnit|Symfony\\|Doctrine\\|Psr\\|Prophecy\\|Webmozart\\|Assert\\|Behat\\(?:Behat\\Context\\(?!BehatContext)|Symfony2Extension\\))|\\Raw\w*Context$|\\PageObjectContext$|^Behatch\\Context\\BaseContext$/;

export function hasNoSteps(name: string): boolean {
  return WITHOUT_STEPS.test(name);
}

/** The steps of Mink's context, with `#` for a quoted text. */
const MINK_STEPS = [
  '(I )?(am on|go to|should be on) ((the )?homepage|#)',
  '(I )?(reload the|move (back|for)ward one) page',
  '(I )?(press|follow|(un)?check) #',
  '(I )?fill in (# (with|for) #|# with:|the following:)',
  '(I )?(additionally )?select # from #',
  '(I )?attach the file # to #',
  '(I )?should (not )?see (#|text matching #|# in the # element|an? # element)',
  '(I )?should see \\d+ # elements?',
  'the [uU][rR][lL] should match #',
  'the response (status code should (not )?be \\d+|should (not )?contain #)',
  'the # (element|field) should (not )?contain #',
  'the (# checkbox|checkbox #) (should (be (un)?|not be )|is (un|not )?)checked',
  'print current URL',
  '(print|show) last response',
];

const minkSteps = lazy(
  () => new RegExp(`^(?:${MINK_STEPS.join('|').replaceAll('#', String.raw`"(?:[^"]|(?<=\\)")*"`)})$`),
);

/** The steps of well-known contexts, for where they are not installed. */
export const LIBRARY_STEPS: ReadonlyMap<string, () => RegExp> = new Map([
  [MINK_CONTEXT, minkSteps],
  ['rdx\\behatvars\\BehatVariablesContext', () => /^(?:I|we) save (?:it|that|those|them) into "[^"]+"$/],
]);
