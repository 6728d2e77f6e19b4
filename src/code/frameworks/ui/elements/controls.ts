/** The limits that a form control enforces in the browser or on the device. */
import { type Expression, lastName } from '../../../expression.ts';
import type { ConstraintFact } from '../../../facts.ts';
import { type ElementNode, pathOf, type SyntaxNode } from '../../../syntax.ts';
import type { Visit } from '../../framework.ts';
import { attributeOf, textIn } from '../common/nodes.ts';
import { addConstraint } from '../common/record.ts';
import { formAround } from './roles.ts';

type Rule = Pick<ConstraintFact, 'rule' | 'measure' | 'value'>;

const CONTROL = /(?:input(?:Text|Number|Date)?|text-?area|select|field|\.Control|EditText)$/i;
const UNEDITED_TYPE = /^(?:hidden|submit|button|reset|image)$/;
const ORDERED_TYPE = /^(?:number|range|date|time|month|week|datetime-local)$/;
const BOUNDS = new Map<string, Rule>([
  ['minlength', { rule: 'min', measure: 'length' }],
  ['maxlength', { rule: 'max', measure: 'length' }],
  ['min', { rule: 'min', measure: 'value' }],
  ['max', { rule: 'max', measure: 'value' }],
]);

/** An attribute with no value is on; one that depends on the program is not known to be. */
function isOn(value: SyntaxNode | undefined): boolean {
  return value?.kind === 'flag' ? value.value === true : value?.kind === 'text' && value.value !== 'false';
}

function fieldOf(control: ElementNode): string | undefined {
  const spread = attributeOf(control, '...');
  const registered = spread?.kind === 'call' ? textIn(spread.args[0]) : undefined;
  const stated = textIn(attributeOf(control, 'formcontrolname', 'name', 'asp-for', 'path')) ?? registered;
  const bound = attributeOf(control, 'model', 'ngmodel', 'formcontrol', 'value');
  const held =
    bound?.kind === 'name' || bound?.kind === 'member' ? lastName(pathOf(bound).replace(/\.value$/, '')) : undefined;
  const described = ['id', 'label', 'aria-label', 'accessibilitylabel', 'placeholder'].map((name) =>
    textIn(attributeOf(control, name)),
  );
  return [stated, held === 'value' ? undefined : held, ...described].find(Boolean);
}

function boundOf(value: SyntaxNode, visit: Visit): Expression | undefined {
  if (value.kind !== 'text')
    return ['flag', 'group', 'record', 'template'].includes(value.kind) ? undefined : visit.express(value);
  if (/^-?\d+(?:\.\d+)?$/.test(value.value)) return { kind: 'number', value: Number(value.value) };
  return value.value ? visit.express(value) : undefined;
}

function ruleOf(name: string, value: SyntaxNode, type: string | undefined, visit: Visit): Rule | undefined {
  if (name === 'required' || name === 'email') return isOn(value) ? { rule: name } : undefined;
  if (name === 'type') return type === 'email' || type === 'url' ? { rule: type } : undefined;
  if (name === 'pattern') {
    const source = textIn(value);
    return source ? { rule: 'pattern', value: { kind: 'pattern', source: `^(?:${source})$`, flags: '' } } : undefined;
  }
  const bound = BOUNDS.get(name);
  // Browsers ignore a length on a number, and a minimum or maximum on text.
  if (!bound || (type !== undefined && ORDERED_TYPE.test(type) !== (bound.measure === 'value'))) return undefined;
  const limit = boundOf(value, visit);
  return limit && { ...bound, value: limit };
}

export function addConstraintsOf(control: ElementNode, visit: Visit): void {
  if (!CONTROL.test(control.tag)) return;
  const typed = attributeOf(control, 'type');
  const isPlainText = !typed && control.tag === 'input' && !attributeOf(control, 'asp-for', '...');
  const type = isPlainText ? 'text' : textIn(typed);
  const field = fieldOf(control);
  if (!field || UNEDITED_TYPE.test(type ?? '') || isOn(attributeOf(control, 'disabled', 'readonly'))) return;
  const form = formAround(visit.ancestors);
  // Angular turns the browser's checks off, and makes its own from every attribute but the type.
  const isAngular = attributeOf(control, 'formcontrolname', 'formcontrol', 'ngmodel') !== undefined;
  const isChecked =
    !isOn(form && attributeOf(form, 'novalidate')) ||
    visit.facts.details.calls.some(({ path }) => /(?:check|report)Validity$/.test(path));
  const entity = form && textIn(attributeOf(form, 'id', 'name', 'action'));
  for (const attribute of control.attributes) {
    const name = attribute.name.toLowerCase();
    const isEnforced = name === 'maxlength' || (isAngular ? name !== 'type' : isChecked);
    const rule = isEnforced ? ruleOf(name, attribute.value, type, visit) : undefined;
    if (rule)
      addConstraint(
        attribute,
        { ...rule, field, entity, by: control.tag.endsWith('EditText') ? 'android' : 'html' },
        visit,
      );
  }
}
