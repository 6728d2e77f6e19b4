import type { CriterionPart } from '../criterion.ts';
import { type Block, completed, joinPieces, lastLineOf } from '../outline/block.ts';
import { type Field, roleOfField } from '../wording/fields.ts';
import { normalName } from '../wording/phrases.ts';
import { type Draft, draftsOf, type Scope } from './scope.ts';

/** Fields that tell of one run through the product: a test case or a use case. */
export function isCase(fields: Field[]): boolean {
  return fields.some(
    ({ role, name }) =>
      (role === 'then' && !name.startsWith('post')) || (role === 'when' && /flow|scenario|course/.test(name)),
  );
}

/** A case's text and parts. Its description stands in for steps that it lacks. */
export function caseContent(title: string, fields: Field[]): { text: string; parts: CriterionPart[] } {
  const valueOf = (...roles: Field['role'][]): string =>
    joinPieces(
      fields
        .filter(({ role, value }) => roles.includes(role) && !/^(?:[-–—]|n\/a|none)$/i.test(value))
        .map(({ value }) => value),
    );
  const all: CriterionPart[] = [
    {
      role: 'title',
      text: joinPieces(
        [title, valueOf('title', 'description', 'statement')].filter((text, at, both) => text !== both[at - 1]),
      ),
    },
    { role: 'given', text: valueOf('given') },
    {
      role: 'when',
      text: [
        fields
          .filter(({ name }) => /^(method|endpoint|route|path)$/.test(name))
          .map(({ value }) => value)
          .join(' '),
        valueOf('when'),
      ]
        .join(' ')
        .trim(),
    },
    { role: 'then', text: valueOf('then') },
  ];
  const parts = all.filter(({ text }) => text);
  const pieces = parts.map(({ role, text }) =>
    role === 'then' ? `Expected: ${text}` : role === 'given' ? `Given: ${text}` : text,
  );
  return { text: joinPieces(pieces, '.'), parts };
}

/** A table of steps, each with its expected result, gives its columns as fields. */
function columnsOf({ rows = [] }: Block): Field[] {
  const [header, ...body] = rows;
  const columns = (header?.cells ?? []).flatMap((name, at): Field[] => {
    const role = roleOfField(name);
    const values = body
      .map(({ cells }) => cells[at]?.replaceAll('\n', ' ') ?? '')
      .filter((value) => !/^\d{0,2}\.?$/.test(value));
    return role ? [{ role, name: normalName(name), value: joinPieces(values) }] : [];
  });
  return columns.some(({ name }) => /^steps?\b/.test(name)) &&
    !columns.some(({ role, value }) => role === 'title' || (role === 'id' && value))
    ? columns
    : [];
}

/** The one criterion of a title with fields such as `Steps` and `Expected result` under it, or undefined. */
export function caseDrafts(caption: Block, title: string, scope: Scope): Draft[] | undefined {
  const fields = caption.children.flatMap((child): Field[] => {
    if (child.field) return [{ ...child.field, value: completed(child.field.value, child.children) }];
    if (child.rows) return columnsOf(child);
    if (child.kind === 'heading') return [];
    return [
      {
        role: child.kind === 'paragraph' ? 'description' : 'when',
        name: '',
        value: completed(child.text, child.children),
      },
    ];
  });
  const outcomes = fields.filter(
    ({ role, name }) => role === 'then' && name === fields.find((field) => field.role === 'then')?.name,
  );
  if (!isCase(fields) || fields.some(({ role }) => role === 'criteria') || (outcomes.length > 1 && !scope.entry))
    return undefined;
  const kind = fields.some(({ name }) => name.startsWith('expect')) ? 'test-case' : scope.kind;
  return draftsOf({ ...caseContent(title, fields), from: caption.from, to: lastLineOf(caption) }, { ...scope, kind });
}
