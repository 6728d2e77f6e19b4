/** Ties a navigation to the control that starts it. */
import type { Expression } from '../../../expression.ts';
import type { ElementNode } from '../../../syntax.ts';
import type { Visit } from '../../framework.ts';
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
