import { type DefinitionFact, emptyFacts, type FileFacts } from '../../facts.ts';
import type { TextRange } from '../../syntax.ts';
import { type LineFinder, lineFinderOf, type Reading, type ResourceReader } from '../resource.ts';
import { type Change, changeOfAction, changesOfDrop } from './sql-changes.ts';
import { listOf, onlyColumn, type Rule, rulesOfColumn, rulesOfTableConstraint } from './sql-constraints.ts';
import { after, extentOf, isName, readName, readStatements, skipping, splitAt, type Token } from './sql-tokens.ts';

interface Script {
  facts: FileFacts;
  linesOf: LineFinder;
  enforcesSizes: boolean;
}

/** More rows than this make a script a dump. */
const MOST_ROWS = 1000;
const CREATE_OPTIONS = ['OR', 'REPLACE', 'ALTER', 'TEMP', 'TEMPORARY', 'UNLOGGED', 'VIRTUAL', 'MATERIALIZED'];
/** What follows a migration tool's mark for the way back undoes the schema. */
const DOWN_MARK = /^--\s*(\+goose down|\+migrate down|migrate:down)/i;
const DOWN_FILE = /(^|[/._-])(down|rollback)\.sql$|\.undo\.[^/]*$|(^|\/)U\d[\d._]*__[^/]*$/;

function define(script: Script, tokens: Token[], fact: Omit<DefinitionFact, 'from' | 'to'>): number {
  return script.facts.outline.definitions.push({ parent: 0, ...fact, ...script.linesOf(extentOf(tokens)) }) - 1;
}

function constrain({ facts, linesOf }: Script, tokens: Token[], entity: string, owner: number, rules: Rule[]): void {
  const named = after(tokens, 'CONSTRAINT') ?? after(tokens, 'UNIQUE', 'INDEX') ?? after(tokens, 'UNIQUE', 'KEY');
  const { name } = readName(skipping(named ?? [], 'CONCURRENTLY'));
  for (const rule of rules)
    facts.details.constraints.push({
      ...rule,
      entity,
      by: 'sql',
      owner,
      ...linesOf(extentOf(tokens)),
      ...(name && { name }),
    });
}

function noteChange({ facts: { outline, details } }: Script, change: Change | undefined): void {
  if (!change) return;
  outline.schemaChanges ??= [];
  outline.schemaChanges.push({ ...change, after: [outline.definitions.length, details.constraints.length] });
}

/** `key` and `index` are also names of columns: `key VARCHAR(20)` is one, `KEY by_name (name)` is not. */
function isTableConstraint([first, second, third]: Token[]): boolean {
  if (/^(CONSTRAINT|PRIMARY|FOREIGN|UNIQUE|CHECK|EXCLUDE|FULLTEXT|LIKE)$/.test(first?.key ?? '')) return true;
  return (
    /^(KEY|INDEX)$/.test(first?.key ?? '') &&
    (second?.kind === 'group' || (isName(third?.items[0]) && third?.items[0]?.key !== 'MAX'))
  );
}

function addMember(script: Script, tokens: Token[], entity: string, table: number): void {
  const { name, rest } = readName(tokens);
  if (isTableConstraint(tokens)) constrain(script, tokens, entity, table, rulesOfTableConstraint(tokens));
  else if (name) {
    const types = rest
      .slice(0, 1)
      .filter(isName)
      .map(({ value }) => value);
    const column = define(script, tokens, { kind: 'variable', name, parent: table, types });
    constrain(script, tokens, entity, column, rulesOfColumn(name, rest, script.enforcesSizes));
  }
}

function alterTable(script: Script, statement: Token[]): void {
  const { name: entity, rest: actions } = readName(statement.slice(2));
  const table = define(script, statement, { kind: 'class', name: entity, modifiers: ['extension'] });
  for (const [verb, ...action] of splitAt(actions, ',')) {
    const tokens = skipping(action, 'COLUMN');
    noteChange(script, changeOfAction(entity, verb?.key ?? '', tokens));
    if (verb?.key === 'ADD' || verb?.key === 'MODIFY') addMember(script, tokens, entity, table);
    else if (verb?.key === 'CHANGE') addMember(script, tokens.slice(1), entity, table);
    else if (verb?.key === 'ALTER' && !after(tokens, 'DROP')) {
      const { name, rest } = readName(tokens);
      constrain(
        script,
        tokens,
        entity,
        table,
        rulesOfColumn(name, skipping(rest, 'SET', 'DATA', 'TYPE'), script.enforcesSizes),
      );
    }
  }
}

function create(script: Script, statement: Token[]): void {
  const [what, ...tokens] = skipping(statement.slice(1), ...CREATE_OPTIONS);
  const { name, rest } = readName(tokens);
  if (!name) return;
  if (after(statement.slice(0, 3), 'REPLACE')) noteChange(script, { entity: name });
  if (what?.key === 'TABLE') {
    const table = define(script, statement, { kind: 'class', name });
    for (const member of splitAt(rest[0]?.items ?? [], ',')) addMember(script, member, name, table);
  } else if (what?.key === 'UNIQUE' && !after(tokens, 'WHERE')) {
    const target = readName(after(tokens, 'ON') ?? []);
    const field = onlyColumn(target.rest.find(({ kind }) => kind === 'group'));
    if (field) constrain(script, statement, target.name, 0, [{ field, rule: 'unique' }]);
  } else if (what?.key === 'TYPE') {
    const value = listOf(after(rest, 'AS', 'ENUM')?.[0]);
    if (value) define(script, statement, { kind: 'enum', name, value });
  } else if (/^(FUNCTION|PROCEDURE|PROC|TRIGGER|VIEW|POLICY)$/.test(what?.key ?? ''))
    define(script, statement, { kind: 'function', name });
}

/** `queryName` is what a comment calls the statement, as in sqlc; SQLDelight puts a label before it. */
function addStatement(script: Script, statement: Token[], queryName: string | undefined): void {
  const [first, second] = statement;
  const { definitions } = script.facts.outline;
  const position = definitions.length;
  const name = first?.kind === 'word' && (second?.key === ':' || second?.key === '{') ? first.value : queryName;
  if (first?.key === 'CREATE') create(script, statement);
  else if (first?.key === 'ALTER' && second?.key === 'TABLE') alterTable(script, statement);
  else if (first?.key === 'DROP') for (const change of changesOfDrop(statement)) noteChange(script, change);
  else if (name) define(script, statement, { kind: 'function', name });
  addTexts(script, statement, definitions.length > position ? position : 0);
}

function addTexts(script: Script, tokens: Token[], owner: number): void {
  for (const token of tokens) {
    if (token.kind === 'text' && token.value)
      script.facts.details.texts.push({ value: token.value, owner, ...script.linesOf(token) });
    else addTexts(script, token.items, owner);
  }
}

function countRows(statements: Token[][]): number {
  const inserts = statements.filter(([first]) => first?.key === 'INSERT');
  return inserts.reduce((rows, tokens) => rows + splitAt(tokens, ',').length, 0);
}

function read(path: string, text: string): Reading {
  const facts = emptyFacts('sql', 'sql', text);
  const { statements, comments } = readStatements(text);
  if (countRows(statements) > MOST_ROWS && !statements.some(([first]) => first?.key === 'CREATE'))
    return { facts, comments, isData: true };
  const script = {
    facts,
    linesOf: lineFinderOf(text),
    enforcesSizes: !/\.sqm?$/.test(path) && !/\bAUTOINCREMENT\b/i.test(text),
  };
  const sourceOf = ({ start, end }: TextRange): string => text.slice(start, end);
  const downFrom = DOWN_FILE.test(path)
    ? 0
    : (comments.find((comment) => DOWN_MARK.test(sourceOf(comment)))?.start ?? text.length);
  let next = 0;
  for (const statement of statements) {
    const { start } = extentOf(statement);
    if (start >= downFrom) break;
    let queryName: string | undefined;
    for (let comment = comments[next]; comment && comment.start < start; comment = comments[++next]) {
      queryName = /^-- ?name: *([\w-]+)/.exec(sourceOf(comment))?.[1] ?? queryName;
    }
    addStatement(script, statement, queryName);
  }
  return { facts, comments };
}

export const SQL: ResourceReader = { name: 'sql', files: /\.(sql|psql|pgsql|ddl|sqm?)$/i, mayBeData: () => true, read };
