/** UIKit in code: titles, alerts, targets, and the controllers that are pushed or presented. */
import { capitalised } from '../../../../base/text.ts';
import { lastName } from '../../../expression.ts';
import {
  type CallNode,
  calledName,
  namedArgument,
  pathOf,
  positionalArguments,
  type SyntaxNode,
} from '../../../syntax.ts';
import type { Framework, Visit } from '../../framework.ts';
import { addControl } from '../common/controls.ts';
import { throughLocal } from '../common/locals.ts';
import { findIn, textIn } from '../common/nodes.ts';
import { addImpliedLabel, addLabel, addNavigation, type Role } from '../common/record.ts';

/** Tested against the whole target of an assignment. */
const ROLE_BY_TARGET: readonly [RegExp, Role][] = [
  [/^(?:this\.)?(?:navigationItem\.)?title$|(?:title|header|heading)Label\.text$/i, 'heading'],
  [/(?:error|warning|validation)\w*\.text$/i, 'message'],
  [/\.placeholder$/, 'field'],
  [/(?:config(?:uration)?|button|item)\.title$/i, 'button'],
  [/\.(?:text|accessibilityLabel)$/, 'text'],
];
const CAPTIONED = /^(?:UIBarButtonItem|UIAlertAction|UIAction|UITabBarItem|UIContextualAction)$/;
const SHOWS = /^(?:pushViewController|present|show|showDetailViewController|setViewControllers)$/;
const CONTROLLER = /^(?!UI(?!HostingController))[A-Z]\w*(?:Controller|VC)$/;

function nameOfView({ callee }: CallNode): string | undefined {
  return callee.kind === 'member' && callee.object ? lastName(pathOf(callee.object)) : undefined;
}

/** The controller that an expression makes, inside any navigation or hosting controller. */
function controllerIn(written: SyntaxNode, visit: Visit, depth = 0): SyntaxNode | undefined {
  const made = throughLocal(written.kind === 'list' ? (written.items.at(-1) ?? written) : written, visit);
  if (made.kind !== 'call' || depth > 2) return undefined;
  const root = namedArgument(made, 'rootViewController', 'rootView');
  if (root) return controllerIn(root, visit, depth + 1);
  if (calledName(made) === 'instantiateViewController') return namedArgument(made, 'withIdentifier', 'identifier');
  const [name = ''] = pathOf(made).split(/[.(]/);
  const isScreen = CONTROLLER.test(name) || (depth > 0 && /^[A-Z]\w+View$/.test(name));
  return isScreen ? { kind: 'name', name, from: made.from, to: made.to } : undefined;
}

/** iOS words these bar buttons itself. */
export function systemCaption(item: string | undefined, { from, to }: SyntaxNode): SyntaxNode | undefined {
  if (!item || !/^(?:add|cancel|close|done|edit|save|undo|redo)$/.test(item)) return undefined;
  return { kind: 'text', value: capitalised(item), from, to };
}

function addCaptioned(call: CallNode, visit: Visit): void {
  const item = namedArgument(call, 'barButtonSystemItem', 'systemItem');
  const title = item ? systemCaption(pathOf(item), item) : namedArgument(call, 'title');
  const action = namedArgument(call, 'action', 'handler') ?? positionalArguments(call).at(-1);
  if (title && item) addImpliedLabel(title, 'button', visit);
  else addLabel(title, 'button', action && pathOf(action), visit);
  if (title && action) addControl(call, { caption: visit.express(title), action: visit.express(action) }, visit);
}

function addTarget(call: CallNode, visit: Visit): void {
  const action = namedArgument(call, 'action') ?? findIn(call.args, ({ kind }) => kind === 'definition');
  if (action) addControl(call, { id: nameOfView(call), action: visit.express(action) }, visit);
}

function visitCall(call: CallNode, visit: Visit): void {
  const [name, [first]] = [calledName(call), positionalArguments(call)];
  if (CAPTIONED.test(name)) addCaptioned(call, visit);
  else if (name === 'UIAlertController')
    for (const part of ['title', 'message']) addLabel(namedArgument(call, part), 'message', name, visit);
  else if (name === 'setTitle' && first) {
    addLabel(first, 'button', nameOfView(call), visit);
    addControl(call, { id: nameOfView(call), caption: visit.express(first) }, visit);
  } else if (name === 'addTarget' || (name === 'addAction' && namedArgument(call, 'for'))) addTarget(call, visit);
  else if (name === 'performSegue') addNavigation(call, namedArgument(call, 'withIdentifier'), undefined, visit);
  else if (SHOWS.test(name) && first) addNavigation(call, controllerIn(first, visit), undefined, visit);
  else if (/^(?:show|display|present)\w*(?:Alert|Error|Message|Toast|Prompt)/.test(name))
    for (const arg of call.args) {
      const value = arg.kind === 'pair' ? arg.value : arg;
      if (textIn(value) !== '') addLabel(value, 'message', name, visit);
    }
}

export const uiKit: Framework = {
  name: 'uikit',
  languages: ['swift'],
  appliesTo: /import UIKit|\bUI(?:\w*ViewController|Button|Label)\b/,
  on: {
    call: visitCall,
    assign(assignment, visit) {
      const { target, value } = assignment;
      const path = pathOf(target);
      if (path.endsWith('.rootViewController')) addNavigation(assignment, controllerIn(value, visit), undefined, visit);
      const role = ROLE_BY_TARGET.find(([pattern]) => pattern.test(path))?.[1];
      // In an initialiser, this only keeps an argument.
      if (role && lastName(pathOf(value)) !== lastName(path)) addLabel(value, role, path.replace(/\.?\w+$/, ''), visit);
    },
  },
};
