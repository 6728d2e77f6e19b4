/** The fields that the source validates, and what a malformed value is for each. */
import { addTo } from '../../../base/collections.ts';
import { splitWords } from '../../../base/words.ts';
import type { CodeIndex, Definition, IndexedFile } from '../../../code/code-index.ts';
import { type Expression, flatten } from '../../../code/expression.ts';
import type { ConstraintFact } from '../../../code/facts.ts';
import { firstName } from '../../../code/testing/expressions.ts';
import { isValidation } from './edges.ts';

const READS_INPUT = /^(?:validate|parse|convert|decode|deserialize|sanitize|normalize|check)(?:[A-Z_]|$)/i;
const FORMATS = new Map<string, RegExp>([
  ['email', /^[^\s@]+@[^\s@]+\.[^\s@]+$/],
  ['url', /^[a-z][\w+.-]*:\/\/\S+$/i],
  ['phone', /^\+?[\d ()-]{7,}$/],
  ['date', /^\d{4}-(?:0\d|1[0-2])-(?:[0-2]\d|3[01])/],
  ['uuid', /^[\da-f]{8}-[\da-f-]{27}$/i],
  ['iban', /^[A-Z]{2}\d\d[\dA-Z ]{10,}$/],
]);

export interface ValidatedField {
  name: string;
  owner: Definition;
  /** The schema, class or function that it belongs to. */
  validator: Definition;
  line: number;
  /** Only its presence is checked, although its name says that it has a format. */
  isOnlyRequired: boolean;
  /** Undefined where the format is not known, or is a pattern that would have to be run. */
  isWellFormed(value: string): boolean | undefined;
}

function formatOf(name: string): RegExp | undefined {
  return FORMATS.get(splitWords(name).at(-1) ?? '');
}

function optionsOf({ value }: ConstraintFact): string[] | undefined {
  const items = value?.kind === 'list' ? value.items : [];
  const texts = items.flatMap((item) => (item.kind === 'text' ? [item.value] : []));
  return texts.length > 0 && texts.length === items.length ? texts : undefined;
}

function declared(constraints: ConstraintFact[], file: IndexedFile, index: CodeIndex): ValidatedField[] {
  const format = constraints.find(({ rule }) => /^(?:email|url|pattern|one-of)$/.test(rule));
  const first = format ?? constraints.find(({ rule }) => rule === 'required');
  if (!first) return [];
  const owner = index.definitionAt(file, first.owner);
  // A schema for one value is named after itself, and not after the fields that use it.
  if (!owner.parent?.parent && owner.fact.name.replace(/Schema$/, '') === first.field) return [];
  const isText = owner.fact.types?.every((type) => /^(?:str|string|optional)$/i.test(type)) ?? false;
  if (!format && !(formatOf(first.field) && isText && owner.fact.name === first.field)) return [];
  const [options, shape] = [format && optionsOf(format), format ? FORMATS.get(format.rule) : formatOf(first.field)];
  return [
    {
      name: first.field,
      owner,
      validator: owner.fact.name === first.field ? (owner.parent ?? owner) : owner,
      line: first.from,
      isOnlyRequired: !format,
      isWellFormed: (value) => options?.includes(value) ?? shape?.test(value),
    },
  ];
}

/** The fields whose format a hand-written validator tests: by a pattern, a predicate or a parser. */
function tested(file: IndexedFile, index: CodeIndex): ValidatedField[] {
  return file.details().guards.flatMap(({ test, rejects, owner: position, from }) => {
    const owner = index.definitionAt(file, position);
    if (!rejects || !READS_INPUT.test(owner.fact.name)) return [];
    const inputs = new Set(owner.fact.parameters?.map(({ name }) => name));
    const fieldOf = (part: Expression): string[] => {
      if (part.kind !== 'name' && part.kind !== 'call') return [];
      const [holder = '', member, ...rest] = part.path.split('.');
      if (!inputs.has(holder) || !member || rest.length > 0) return [];
      if (part.kind === 'name') return [member];
      return part.args[0]?.kind === 'text' && member === 'get'
        ? [part.args[0].value]
        : (/^get([A-Z]\w*)$/.exec(member)?.slice(1) ?? []);
    };
    const indexed = (part: Expression): string[] => {
      const [holder, key] = part.kind === 'operation' && part.operator === '[]' ? part.operands : [];
      return holder?.kind === 'name' && inputs.has(holder.path) && key?.kind === 'text' ? [key.value] : [];
    };
    const relatesTwoFields = (path: string): boolean => inputs.has(firstName(path)) && path.endsWith('.includes');
    return flatten(test)
      .flatMap((part) =>
        part.kind === 'call' && /test$|match|valid|parse|includes$/i.test(part.path) && !relatesTwoFields(part.path)
          ? [...part.args, ...(part.of ? [part.of] : [])]
          : [],
      )
      .flatMap(flatten)
      .flatMap((part) => [...fieldOf(part), ...indexed(part)])
      .map((name) => ({
        name,
        owner,
        validator: owner,
        line: from,
        isOnlyRequired: false,
        isWellFormed: (value: string) => formatOf(name)?.test(value),
      }));
  });
}

export function validatedFieldsIn(file: IndexedFile, index: CodeIndex): ValidatedField[] {
  const byField = new Map<string, ConstraintFact[]>();
  for (const constraint of file.details().constraints)
    if (isValidation(constraint, file, index))
      addTo(byField, `${constraint.owner} ${constraint.entity} ${constraint.field}`, constraint);
  return [...[...byField.values()].flatMap((all) => declared(all, file, index)), ...tested(file, index)];
}
