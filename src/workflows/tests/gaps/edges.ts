/** The limits that the source enforces, and whether a test's values touch them. */
import type { CodeIndex, Definition, IndexedFile } from '../../../code/code-index.ts';
import { type Expression, flatten, lastName } from '../../../code/expression.ts';
import type { ComparisonFact, ConstraintFact } from '../../../code/facts.ts';
import { annotationNames } from '../../../code/resolve/definitions.ts';
import type { Written } from '../../../link/tests/written.ts';

const MEASURES = /^(?:length|size|getSize|count|len|RuneCountInString)$/;
const TIDIES = /^(?:trim|strip|TrimSpace|value|intValue|longValue)$/;
const [LONG, LONGEST_PREFIX] = [250, 40];
const LIMIT_NAME = /max|min|limit|threshold/i;
/** What a program sends, and its own settings. */
const NO_INPUT = /Response|(?:Out|Output|Read|Env|Config|Properties)(?:Schema|Dto|DTO)?$|^(?:env|config|Settings$)/;
/** These describe a column or a control. */
const STORAGE = /^(?:sql|html|prisma|jpa|gorm|sqlalchemy|typeorm)$/;

export interface Edge {
  owner: Definition;
  line: number;
  /** The field or parameter that is limited. */
  subject: string;
  isLength: boolean;
  value: number;
  /** The constants that the number came through. */
  constants: string[];
}

/** `title` in `input.title.trim().length` and in `len(title)`; nothing for a value that is computed. */
function measured(subject: Expression): { names: string[]; isLength: boolean } | undefined {
  if (subject.kind !== 'name' && subject.kind !== 'call') return undefined;
  const names = subject.path.split('.');
  const isLength = MEASURES.test(names.at(-1) ?? '');
  const argument = subject.kind === 'call' ? subject.args[0] : undefined;
  if (argument && !isLength && !TIDIES.test(names.at(-1) ?? '')) return undefined;
  const inner = argument ?? subject.of;
  const own = names.filter((name) => !MEASURES.test(name) && !TIDIES.test(name));
  if (!inner) return { names: own, isLength };
  const before = measured(inner);
  return before && { names: [...before.names, ...(argument ? [] : own)], isLength: isLength || before.isLength };
}

function ofComparison(comparison: ComparisonFact, file: IndexedFile, index: CodeIndex): Edge[] {
  const { left, right, operator, whenTrue, from } = comparison;
  if (!/^[<>]/.test(operator)) return [];
  const owner = index.definitionAt(file, comparison.owner);
  const isInput = (side: Expression): boolean => {
    const first = measured(side)?.names[0];
    return owner.fact.parameters?.some(({ name }) => name === first) === true;
  };
  const isLocal = (side: Expression): boolean => whenTrue !== undefined && measured(side) !== undefined;
  for (const [side, limit] of [
    [left, right],
    [right, left],
  ] as const) {
    if (!isInput(side) && !isLocal(side)) continue;
    const [subject, known] = [measured(side), index.evaluate(limit, owner)];
    if (!subject || typeof known?.value !== 'number' || known.unit || known.override) continue;
    const constants = [...known.via.map(({ name }) => lastName(name)), ...namesIn(limit)];
    const isNamed = constants.some((name) => LIMIT_NAME.test(name));
    // Zero and one mostly ask whether there is anything, and a local value may be one that no test can set.
    const isLimit = isInput(side)
      ? whenTrue !== undefined || isNamed || Math.abs(known.value) > 1
      : subject.isLength && known.value > 2;
    if (!isLimit || Math.abs(known.value) >= 2 ** 31 - 1 || /status|code$/i.test(subject.names.at(-1) ?? '')) continue;
    return [
      {
        owner,
        line: from,
        subject: (subject.names.at(-1) ?? '').replace(/^get([A-Z])/, (_, letter: string) => letter.toLowerCase()),
        isLength: subject.isLength,
        value: known.value,
        constants,
      },
    ];
  }
  return [];
}

function namesIn(expression: Expression): string[] {
  return flatten(expression).flatMap((part) => (part.kind === 'name' ? [lastName(part.path)] : []));
}

/** A constraint that validates input, and does not only describe a column. */
export function isValidation({ by, owner, entity }: ConstraintFact, file: IndexedFile, index: CodeIndex): boolean {
  const { parent } = index.definitionAt(file, owner);
  const isStored =
    parent && (annotationNames(parent).includes('Entity') || parent.fact.bases?.includes('models.Model'));
  return !STORAGE.test(by) && !isStored && !NO_INPUT.test(entity ?? '');
}

function ofConstraint(constraint: ConstraintFact, file: IndexedFile, index: CodeIndex): Edge[] {
  const { rule, value, field, measure, from } = constraint;
  if ((rule !== 'min' && rule !== 'max') || !value || !isValidation(constraint, file, index)) return [];
  const owner = index.definitionAt(file, constraint.owner);
  const known = index.evaluate(value, owner);
  if (typeof known?.value !== 'number') return [];
  const constants = [...known.via.map(({ name }) => lastName(name)), ...namesIn(value)];
  return [{ owner, line: from, subject: field, isLength: measure === 'length', value: known.value, constants }];
}

export function edgesIn(file: IndexedFile, index: CodeIndex): Edge[] {
  const { comparisons, constraints } = file.details();
  return [
    ...comparisons.flatMap((one) => ofComparison(one, file, index)),
    ...constraints.flatMap((one) => ofConstraint(one, file, index)),
  ].sort((a, b) => a.line - b.line);
}

/** Whether some code holds a number, string or list at the limit or one step from it, or the limit's constant. */
export function touches({ numbers, texts, sizes, names }: Written, { value, constants, isLength }: Edge): boolean {
  const isNear = (number: number): boolean => Math.abs(number - value) <= 1;
  // A long string is often a short one that is padded to the limit.
  const padding = isLength && value >= LONG ? LONGEST_PREFIX : 0;
  for (const number of isLength ? sizes : numbers)
    if (isNear(number) || (number < value && number >= value - padding)) return true;
  for (const text of texts) {
    const held = isLength ? [text.length, text.trim().length] : (text.match(/-?\d+(?:\.\d+)?/g) ?? []).map(Number);
    if (held.some((number) => isNear(number) || isNear(-number))) return true;
  }
  for (const name of constants.length > 0 ? names : []) if (constants.includes(lastName(name))) return true;
  return false;
}
