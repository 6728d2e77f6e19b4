import { wordingOf } from '../../src/code/expression.ts';
import { textsOfLabel } from '../../src/code/labels/texts.ts';
import { indexOf } from './code.ts';

function spelled(expression) {
  if (!expression) return '';
  if (expression.kind === 'number') return String(expression.value);
  if (expression.operator === 'template')
    return expression.operands.map((part) => (part.kind === 'text' ? part.value : '{}')).join('');
  return expression.kind === 'pattern' ? expression.source : wordingOf(expression).trim().replace(/\s+/g, ' ');
}

/** One file's facts about the interface, each as a short line. Labels that show only data are left out. */
export async function uiOf(path, text, others = {}) {
  const program = await indexOf({ ...others, [path]: text });
  const file = program.file(path);
  const details = file.details();
  const textsOf = (label) =>
    textsOfLabel(label, program.definitionAt(file, label.owner), program).map((shown) => shown.text);
  const labels = details.labels.flatMap((label) => textsOf(label).map((shown) => ({ ...label, shown })));
  const guardOf = ({ guard }) => {
    const fact = details.guards[guard];
    return fact ? `${fact.isNegated ? 'unless' : 'if'} ${spelled(fact.test)}` : 'always';
  };
  return {
    program,
    outline: file.outline,
    details,
    labels: labels.map(({ element, shown }) => `${element}: ${shown}`),
    lines: labels.map(({ from, shown }) => `${from}: ${shown}`),
    guards: labels.map((label) => `${label.shown}: ${guardOf(label)}`),
    constraints: details.constraints.map(({ field, rule, measure, value }) =>
      [field, rule, measure, spelled(value)].filter(Boolean).join(' '),
    ),
    navigations: details.navigations.map((one) =>
      [spelled(one.target), ...(one.trigger ? textsOf({ ...one, value: one.trigger }) : [])].join(' <- '),
    ),
    screens: file.outline.screens.map(({ name, component, redirectsTo }) =>
      redirectsTo ? `${spelled(name)} -> ${spelled(redirectsTo)}` : `${spelled(name)} ${spelled(component)}`.trim(),
    ),
  };
}
