/** The statements that take back, or rename, what earlier ones declared. */
import type { SchemaChangeFact } from '../../facts.ts';
import { after, readName, skipping, splitAt, type Token } from './sql-tokens.ts';

export type Change = Omit<SchemaChangeFact, 'after'>;

function changeOfColumn(entity: string, tokens: Token[]): Change | undefined {
  const { name: field, rest } = readName(tokens);
  if (after(rest, 'DROP', 'NOT', 'NULL')) return { entity, field, rules: ['required'] };
  if (after(rest, 'DEFAULT')) return { entity, field, rules: ['default'] };
  if (after(rest, 'TYPE')) return { entity, field, rules: ['max'] };
  // SQL Server states the whole column again.
  return /^(SET|DROP|ADD)$/.test(rest[0]?.key ?? '') ? undefined : { entity, field, rules: ['max', 'required'] };
}

function changeOfRename(entity: string, tokens: Token[]): Change | undefined {
  if (/^(TO|AS)$/.test(tokens[0]?.key ?? '')) return { entity, renamedTo: readName(tokens.slice(1)).name };
  const { name: field, rest } = readName(tokens);
  return rest[0]?.key === 'TO' ? { entity, field, renamedTo: readName(rest.slice(1)).name } : undefined;
}

/** From one action of an `ALTER TABLE`, with the word `COLUMN` left out. */
export function changeOfAction(entity: string, verb: string, tokens: Token[]): Change | undefined {
  const { name } = readName(tokens);
  if (verb === 'ALTER') return changeOfColumn(entity, tokens);
  if (verb === 'RENAME') return changeOfRename(entity, tokens);
  if (verb === 'MODIFY' || verb === 'CHANGE')
    return { entity, field: name, rules: ['max', 'required', 'default', 'one-of'] };
  if (verb !== 'DROP' || /^(PRIMARY|FOREIGN)$/.test(tokens[0]?.key ?? '')) return undefined;
  const isConstraint = /^(CONSTRAINT|INDEX|KEY|CHECK)$/.test(tokens[0]?.key ?? '') && tokens.length > 1;
  return isConstraint ? { entity, constraint: readName(tokens.slice(1)).name } : { entity, field: name };
}

export function changesOfDrop(statement: Token[]): Change[] {
  const [what, ...tokens] = skipping(statement.slice(1), 'MATERIALIZED');
  const names = splitAt(skipping(tokens, 'CONCURRENTLY'), ',').map((part) => readName(part).name);
  if (what?.key === 'INDEX') return names.map((constraint) => ({ entity: '', constraint }));
  return /^(TABLE|TYPE|VIEW|FUNCTION|PROCEDURE)$/.test(what?.key ?? '') ? names.map((entity) => ({ entity })) : [];
}
