/** What an element is to a user, going by its tag and its styling. */
import { splitWords } from '../../../../base/words.ts';
import type { ElementNode, SyntaxNode } from '../../../syntax.ts';
import { attributeOf, textIn, wordsIn } from '../common/nodes.ts';
import type { Role } from '../common/record.ts';

/** Tested against the words of a tag, so that `mat-error`, `ErrorMessage` and `Form.Label` all fit. */
const ROLE_BY_TAG: readonly [RegExp, Role][] = [
  [/\b(?:button|btn|fab|pressable|tab|menu item)$|^touchable|^summary$/, 'button'],
  [/^a$|\b(?:link|anchor)$/, 'link'],
  [/\b(?:error|alert|toast|snackbar|banner|notification|validation)\b|^form message$/, 'message'],
  [/^(?:h|th|legend|caption)$|\b(?:title|heading|headline)$/, 'heading'],
  [/\blabel$|\b(?:input|field|select|textarea|checkbox|radio|switch|picker)\b|edit text$/, 'field'],
];
const ROLE_BY_STYLE: readonly [RegExp, Role][] = [
  [/(?:^|\s)(?:btn|button)(?:\s|$)/, 'button'],
  [
    /(?:^|[\s._-])(?:alert|error|toast|snackbar|notice|flash|invalid-feedback|text-danger)(?![a-z])|[a-z]Error\b/,
    'message',
  ],
  [/(?:^|[\s._-])(?:title|heading|h[1-6])(?:\s|$)|[a-z]Title\b/, 'heading'],
];
const UNREAD_TAG = /^(?:style|script|svg|textarea|(?:mat|ion|v|md|q)-icon|Icon)$/;
const ICON_FONT = /material-(?:icons|symbols)/;
const NAMING_ATTRIBUTE =
  /^(?:id|name|for|htmlFor|formControlName|testID|data-testid|href|to|routerLink|action|on\w+)$/i;
const LEVELS_OF_ROLE = 4;

export function isSubmitInput(element: ElementNode): boolean {
  return /input$/i.test(element.tag) && /^(?:submit|button|reset)$/.test(textIn(attributeOf(element, 'type')) ?? '');
}

function ownRoleOf(element: ElementNode): Role | undefined {
  if (isSubmitInput(element)) return 'button';
  const words = splitWords(element.tag).join(' ');
  const byTag = ROLE_BY_TAG.find(([pattern]) => pattern.test(words))?.[1];
  if (byTag && byTag !== 'link') return byTag;
  const styling = wordsIn(
    ['role', 'accessibilityrole', 'class', 'classname', 'style', 'variant', 'id'].map((name) =>
      attributeOf(element, name),
    ),
  );
  const byStyle = ROLE_BY_STYLE.find(([pattern]) => pattern.test(styling))?.[1];
  return byStyle === 'button' ? byStyle : (byTag ?? byStyle);
}

export function isElement(node: SyntaxNode): node is ElementNode {
  return node.kind === 'element';
}

/** Its content is a name for an icon, code, or a field's value. */
export function isUnread(element: ElementNode): boolean {
  if (element.tag === 'Trans') return attributeOf(element, 'i18nkey') !== undefined;
  return UNREAD_TAG.test(element.tag) || ICON_FONT.test(textIn(attributeOf(element, 'class', 'classname')) ?? '');
}

function namesOf(element: ElementNode | undefined): string {
  return wordsIn(element?.attributes.filter(({ name }) => NAMING_ATTRIBUTE.test(name)).map(({ value }) => value) ?? []);
}

export function formAround(ancestors: readonly SyntaxNode[]): ElementNode | undefined {
  return ancestors.filter(isElement).findLast(({ tag }) => /^(?:form|Form|EditForm|[\w-]+[:-]form)$/.test(tag));
}

/** The role that an element's text has, which may be that of a control around it, and the names that say what it is for. */
export function purposeOf(element: ElementNode, ancestors: readonly SyntaxNode[]): { role: Role; context: string } {
  const outside = ancestors.slice(ancestors.findLastIndex(({ kind }) => kind === 'pair') + 1);
  const holder = [...outside.filter(isElement).slice(1 - LEVELS_OF_ROLE), element].findLast(ownRoleOf);
  const role = (holder && ownRoleOf(holder)) ?? (attributeOf(element, 'onclick', 'onpress') ? 'button' : 'text');
  const type = textIn(holder && attributeOf(holder, 'type'));
  const submits = role === 'button' && (type === 'submit' || (type === undefined && holder?.tag === 'button'));
  const form = submits ? formAround(ancestors) : undefined;
  const names = [namesOf(element), holder === element ? '' : namesOf(holder), form ? 'submit' : '', namesOf(form)];
  return { role, context: names.filter(Boolean).join(' ') };
}
