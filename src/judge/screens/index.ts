/** The screens that a criterion names, against those that the code has. */

import type { CodeIndex } from '../../code/code-index.ts';
import { clausesOf } from '../../spec/claims/index.ts';
import { type NamedScreen, screensIn } from '../../spec/claims/screens.ts';
import type { Criterion } from '../../spec/criterion.ts';
import { absentScreens } from '../absence/screens.ts';
import type { Inquiry } from '../inquiry.ts';
import { shownIn } from '../text/shown.ts';
import { UNSURE } from '../unsure.ts';
import { type KnownScreen, keyOfName, knownScreens, type Screen, screensCalled } from './catalog.ts';

export type { NamedScreen, Screen };

export interface ScreenCheck {
  state: 'confirmed' | 'absent' | 'open';
  /** An open one may have it too, when the screen is a placeholder or is not seen to be reached. */
  screen?: Screen;
  /** Why it is open. */
  note?: string;
}

const UNWANTED = /\b(?:remov(?:e|es|ed|al)|instead of|rather than|no longer|replaces?|e\.g\.|such as|for example)/i;
const PLACEHOLDER = /\b(?:coming soon|under construction|not (?:yet )?implemented|placeholder)\b|\bTODO\b/i;
const MOST_TEXTS_OF_A_PLACEHOLDER = 3;

function plain({ name, span, route }: Screen): Screen {
  return { name, span, route };
}

/** The screens and pages of the code in use, in the order of their files. */
export function screensOf(index: CodeIndex): Screen[] {
  return knownScreens(index).map(plain);
}

/** Each screen that a criterion needs, once. One that it forbids, or gives as an example, is not among them. */
export function screensNamedIn(criterion: Pick<Criterion, 'text' | 'parts'>): NamedScreen[] {
  const named = clausesOf(criterion)
    .filter(({ role, isNegated }) => role !== 'title' && !isNegated)
    .flatMap(({ text }) => screensIn(text.split(UNWANTED)[0] ?? ''));
  return named
    .filter(({ name }, at) => named.findIndex((other) => keyOfName(other.name) === keyOfName(name)) === at)
    .map(({ name, terms }) => ({ name, terms }));
}

function doubtAboutScreen({ definition }: KnownScreen, index: CodeIndex): string | undefined {
  if (index.liveness(definition) !== 'live') return UNSURE.reachOfScreen;
  const { from, to, stub, name } = definition.fact;
  const texts = shownIn(definition.file, index).filter(
    ({ element, site }) => element && from <= site.from && site.to <= to,
  );
  const isPlaceholder = texts.length <= MOST_TEXTS_OF_A_PLACEHOLDER && texts.some(({ text }) => PLACEHOLDER.test(text));
  return stub || isPlaceholder || /Placeholder|ComingSoon/.test(name) ? 'the screen is only a placeholder' : undefined;
}

/** `inquiry` is that into a criterion which names the screen. */
export function checkScreen({ name }: NamedScreen, inquiry: Inquiry): ScreenCheck {
  const { index, isFullyRead, sharesLanguage } = inquiry;
  const screens = screensCalled(name, index);
  const screen = screens.find((one) => !doubtAboutScreen(one, index)) ?? screens[0];
  const note = screen && doubtAboutScreen(screen, index);
  if (screen)
    return note ? { state: 'open', screen: plain(screen), note } : { state: 'confirmed', screen: plain(screen) };
  const isAbsent = isFullyRead && sharesLanguage && absentScreens(`the ${name} screen`, inquiry).length > 0;
  return isAbsent ? { state: 'absent' } : { state: 'open', note: 'no screen has this name, but one may have another' };
}
