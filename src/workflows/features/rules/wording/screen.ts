import { either, phrase, QUOTE, shape } from './phrases.ts';
import type { Hit, WordingRule } from './rule.ts';
import { cellsOf, type Quote } from './wording.ts';

const TAG =
  either(`a, aside, body, button, div, footer, form, h[1-6], header, iframe, img, input, label, li, main, nav, ol, option, p, section
  select, span, svg, table, tbody, td, textarea, th, tr, ul`);
const QUALIFIER = String.raw`(?:[.#][A-Za-z_][\w-]*|\[[\w-]+(?:[~|^$*]?=[^\]]+)?\]|::?[a-z-]+(?:\([^()]*\))?)`;
const COMPOUND = `(?:${TAG}${QUALIFIER}*|${QUALIFIER}+)`;
const SELECTOR = shape(`^${COMPOUND}(?:(?: ?[>+~] ?| )${COMPOUND})*$`);
/** Nothing but a selector looks like this. */
const UNMISTAKABLE =
  /\[[\w-]+[~|^$*]?=|:(?:nth|first|last)-|[.#][\w-]+ ?> ?[\w.#]|\w ?> ?\w*[.#]\w|^[a-z]+\d?#[a-z]|^(?:div|span|button|input|ul|li|h\d|t[dr])\.[a-z]/;
const XPATH = /^\(?\.?\/\/(?:\*|[a-z]+\d?)(?:\[.+\]|\/\/?[a-z].*\[)/;
const LOOKS_ALIKE =
  /^#(?:[\da-f]{3}|[\da-f]{6})$|^\[[\w-]+\]$|^\w*\.(?:[cm]?[jt]sx?|s?css|html?|md|txt|json|ya?ml|xml|csv|pdf|png|jpe?g|gif|svg|zip|docx?|xlsx?|rb|py|go|php|java|com|org|net|env|git\w*|\w+rc|htaccess|hidden\w*|NET)$/;
const ACTS_ON = phrase(
  String.raw`\b(?:click(?:s|ed)?|taps?|press(?:es)?|hovers?(?: over)?|focus(?:es)?|fills? in|(?:un)?checks?|drags?|scrolls? to|waits? for|submits?|clears?)(?: on)?(?: the| an?)?(?: first| last)?(?: (?:element|button|link|field|input))? $`,
  String.raw`\b(?:element|selector|locator|css|within) $`,
  String.raw`\b(?:types?|enters?|selects?|fills?|sees?) .* (?:in|into|from)(?: the)?(?: (?:field|input))? $`,
);
const IS_ELEMENT =
  /^ (?:element|button|field|input|dropdown|selector|(?:is|should(?: not)? be) (?:not )?(?:visible|displayed|hidden|enabled|disabled|clicked))\b/i;
/** An order's or a ticket's number. */
const IS_NUMBERED = /^#[A-Z]+-?\d+$/;
const IS_OTHER_THING = /^ (?:file|folder|directory|extension|index|branch|domain|channel|(?:hash)?tag)\b/i;
const IS_TYPED =
  /\b(?:enters?|types?|with|contains?|containing|search(?:es)? for|runs?|text|says?) $|\b(?:enters?|types?) the (?:css )?selector $/i;
const ABOUT_HASHTAGS = /\b(?:hash ?)?tag(?:s|ged)?\b|\bchannels?\b/i;

const POINT = String.raw`\(?(?:x ?[=:]? ?)?\d+(?:px)?(?:, ?| and | )(?:y ?[=:]? ?)?\d+\)?`;
const BY_INTERNALS = phrase(
  String.raw`\b(?:element|button|link|field|input|div|checkbox|dropdown)s? (?:with|having|by|whose) (?:the |an? )?(?:id|(?:css )?class|xpath|css(?: selector)?|selector|test[ -]?id)(?: is| of)? (?:${QUOTE}|[\w#.]+[-_]\w+)`,
  String.raw`\b(?:has|have) (?:the |a )?css class\b|\bdata-(?:test(?:-?id)?|cy|qa)\b|\b(?:by|at|the|with) xpath ${QUOTE}`,
  String.raw`\b(?:clicks?|taps?|touch(?:es)?|drags?|moves? the (?:mouse|cursor|pointer))\b.{0,40}?\b(?:at|to|on) (?:the )?(?:(?:screen |pixel )?(?:coordinates?|position|point|pixel) ${POINT}|\(\d+, ?\d+\)|x ?[=:] ?\d+|\d+, ?\d+$)`,
  String.raw`\b(?:clicks?|taps?|scrolls?|drags?)\b.{0,40}?\b\d+ ?(?:px|pixels)\b`,
);
const COMPONENT =
  /\b[A-Z][a-z]+(?:[A-Z][a-z]+)+ component\b|\b[A-Z][a-z]\w*Component\b|\b(?:mat|ng|v|el)-(?:button|select|dialog|input|table)\b/;

function isSelector({ value, before, after }: Quote): boolean {
  if (!/[.#[]|:\w+-|>/.test(value) || value.length > 200 || IS_TYPED.test(before)) return false;
  if (XPATH.test(value)) return true;
  if (LOOKS_ALIKE.test(value) || IS_OTHER_THING.test(after) || !SELECTOR.test(value)) return false;
  return UNMISTAKABLE.test(value) || ACTS_ON.test(before) || (IS_ELEMENT.test(after) && !IS_NUMBERED.test(value));
}

function isComponent({ value, after }: Quote): boolean {
  return /^<[A-Z]\w+ ?\/?>$|^[A-Z][a-z]+(?:[A-Z][a-z]+)+$/.test(value) && after.startsWith(' component');
}

function hitFor(found: string): Hit {
  return {
    phrase: found,
    fault: 'finds a part of the screen by its internals, so a change of markup or layout breaks it',
    fix: 'Name it as its user would, such as "the Pay button", and keep the locator in the step definition.',
    allowedIn: ['cli'],
    isExcused: ({ topic, steps }) => /^#[a-z\d]+$/i.test(found) && ABOUT_HASHTAGS.test(`${topic} ${steps}`),
  };
}

export const uiInternals: WordingRule = {
  id: 'ui-internals',
  read({ plain, values, quotes }) {
    const found = values.find(isSelector)?.value ?? BY_INTERNALS.exec(plain)?.[0];
    if (found) return hitFor(found);
    const component = COMPONENT.exec(plain)?.[0] ?? quotes.find(isComponent)?.value;
    if (!component) return undefined;
    return { ...hitFor(component), fault: `names ${component} of the UI framework`, allowedIn: ['cli', 'library'] };
  },

  readArgument(step, { plain }) {
    if (!/\b(?:fills?|clicks?|elements?|fields?|form|sees?)\b/i.test(plain)) return undefined;
    const cell = cellsOf(step).find(({ value, labels: [heading = '', first] }) => {
      const isTarget =
        /^(?:selector|locator|xpath|css|element|field)$/i.test(heading) ||
        (value === first && /\bfills?\b/i.test(plain));
      return isTarget && isSelector({ value, before: 'element ', after: '' });
    });
    return cell && hitFor(cell.value);
  },
};
