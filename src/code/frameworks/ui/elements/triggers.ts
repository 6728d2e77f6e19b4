/** Ties a navigation to the control that starts it. */
import type { Expression } from '../../../expression.ts';
import { type ElementNode, pathOf, type SyntaxNode } from '../../../syntax.ts';
import type { Visit } from '../../framework.ts';
import { attributeOf, findIn } from '../common/nodes.ts';
import { expressPhrase } from '../common/phrases.ts';
import { captionOf } from './content.ts';
import { isElement } from './roles.ts';

export function triggerOf(control: ElementNode, visit: Visit): Expression | undefined {
  const caption = captionOf(control);
  return caption && expressPhrase(caption, visit);
}

/** The caption of the control in whose click handler the visited node is written. */
export function triggerAround(visit: Visit): Expression | undefined {
  const at = visit.ancestors.findLastIndex(isElement);
  const [control, attribute] = visit.ancestors.slice(Math.max(at, 0));
  const isHandler = attribute?.kind === 'pair' && /^on(?:click|press|tap)$/i.test(attribute.name);
  return isHandler && control?.kind === 'element' ? triggerOf(control, visit) : undefined;
}

/** Gives the control's caption to the navigations of a handler that the file has already defined. */
export function addTriggerToHandler(control: ElementNode, visit: Visit): void {
  const { outline, details } = visit.facts;
  const handler = details.navigations.length > 0 ? attributeOf(control, 'onclick', 'onpress') : undefined;
  if (!handler) return;
  const isName = (node: SyntaxNode): boolean => node.kind === 'name' || node.kind === 'member';
  const call = findIn([handler], ({ kind }) => kind === 'call');
  const named = call?.kind === 'call' ? call.callee : handler;
  const name = isName(named) ? pathOf(named).replace(/^this\./, '') : undefined;
  for (const navigation of details.navigations) {
    if (name && !navigation.trigger && outline.definitions[navigation.owner]?.name === name)
      navigation.trigger = triggerOf(control, visit);
  }
}
