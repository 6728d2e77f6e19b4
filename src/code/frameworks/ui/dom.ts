/** Scripts that work on the page directly, with the DOM or with jQuery. */
import { type AssignNode, type CallNode, calledName, pathOf, type SyntaxNode } from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { findIn, textIn } from './common/nodes.ts';
import { addLabel, addNavigation, type Role, SCRIPT_LANGUAGES } from './common/record.ts';
import { navigatingBy } from './common/routes.ts';
import { triggerAround } from './elements/triggers.ts';

const LOCATION = /^(?:(?:window|document|globalThis)\.location(?:\.href)?|location\.href)$/;
const ROLE_BY_NAME: readonly [RegExp, Role][] = [
  [/btn|button/i, 'button'],
  [/error|alert|message|msg|toast|feedback|status/i, 'message'],
  [/title|heading/i, 'heading'],
  [/placeholder|label/i, 'field'],
];

/** The variable that holds an element, or the selector that finds it. */
function nameOf(element: SyntaxNode): string {
  return textIn(findIn([element], ({ kind }) => kind === 'text')) ?? pathOf(element);
}

function addContent(name: string, content: SyntaxNode | undefined, visit: Visit): void {
  if (!content || findIn([content], (node) => /<\/?[a-z]/i.test(textIn(node) ?? ''))) return;
  addLabel(content, ROLE_BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? 'text', name, visit);
}

function visitAssignment(node: AssignNode, visit: Visit): void {
  const { target, value } = node;
  if (target.kind !== 'member' || !target.object) return;
  if (LOCATION.test(pathOf(target))) addNavigation(node, value, triggerAround(visit), visit);
  else if (pathOf(target) === 'document.title') addContent('document.title', value, visit);
  else if (/^(?:textContent|innerText|innerHTML)$/.test(target.name)) addContent(nameOf(target.object), value, visit);
  else if (target.name === 'placeholder') addLabel(value, 'field', nameOf(target.object), visit);
}

const addLocationCall = navigatingBy(/^(?:window\.|document\.)?location\.(?:assign|replace)$/);

function visitCall(call: CallNode, visit: Visit): void {
  addLocationCall(call, visit);
  const isQuery = /^(?:text|html)$/.test(calledName(call)) && /^(?:\$|jQuery)/.test(pathOf(call.callee));
  if (isQuery) addContent(nameOf(call.callee), call.args[0], visit);
}

export const dom: Framework = {
  name: 'dom',
  languages: SCRIPT_LANGUAGES,
  appliesTo: /textContent|innerText|innerHTML|location\b|document\.|\$\(|jQuery/,
  on: { assign: visitAssignment, call: visitCall },
};
