import { fieldOf, isAlsoProductField, roleOfField } from '../wording/fields.ts';
import { wholeId } from '../wording/ids.ts';
import type { Block } from './block.ts';

/**
 * A table may describe one entry, with a field's name and its value on each row. This gives those rows as the
 * paragraphs `Name: value` that they stand for, and any other table as it is.
 */
export function asRecord(table: Block): Block[] {
  const rows = table.rows ?? [];
  const named = rows.slice(1).filter(({ cells }) => roleOfField(cells[0] ?? ''));
  const isAboutOne = named.some(({ cells }) => !isAlsoProductField(roleOfField(cells[0] ?? '') ?? 'record'));
  const isOfEntry = rows.some(
    ({ cells }) => wholeId(cells[1] ?? '') || /^(?:high|medium|low|must(?: have)?|P\d)$/i.test(cells[1] ?? ''),
  );
  if (rows.some(({ cells }) => cells.length !== 2) || named.length < 2 || !(isAboutOne || isOfEntry)) return [table];
  return rows.flatMap(({ line, cells: [name, value = ''] }, at): Block[] => {
    const lines = value.split('\n').filter(Boolean);
    const text = `${name?.replace(/:$/, '')}: ${lines.join(' ')}`;
    const field = fieldOf(text, false);
    if (!field?.value) return [];
    return [
      {
        kind: 'paragraph',
        text,
        wrapped: text,
        field,
        isSetOff: at === 0 && !!table.isSetOff,
        from: line,
        to: line,
        children: [],
      },
    ];
  });
}
