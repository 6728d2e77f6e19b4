/** Replays SQL migrations, to find what a later one drops or changes. */
import { addTo, lazy } from '../../base/collections.ts';
import type { IndexedFile } from '../code-index.ts';
import type { ConstraintFact, DefinitionFact, SchemaChangeFact } from '../facts.ts';

/** A migration, or the folder that holds it alone, starts with its number or date. */
const MIGRATION = /^(.*\/)?V?\d[^/]*(?:\/(?:migration|up)\.sql)?$/;
/** Databases name a constraint after its table and column. */
const GIVEN_NAMES: Partial<Record<ConstraintFact['rule'], RegExp>> = {
  unique: /(?:key|unique)$/,
  min: /check$/,
  max: /check$/,
  'one-of': /check$/,
};

interface Declared {
  fact: ConstraintFact | DefinitionFact;
  entity: string;
  field?: string;
}

export interface SchemaHistory {
  /** The files, without the constraints that no longer stand. */
  files: readonly IndexedFile[];
  /** The tables, columns and routines that no longer stand. */
  dropped: ReadonlySet<object>;
}

function isNamed({ fact, field }: Declared, name: string): boolean {
  if (!('rule' in fact)) return false;
  if (fact.name) return fact.name.toLowerCase() === name;
  if (fact.rule === 'unique' && name === field) return true;
  return name.includes(`_${field}_`) && (GIVEN_NAMES[fact.rule]?.test(name) ?? false);
}

function isHit(declared: Declared, { field, constraint, rules }: SchemaChangeFact): boolean {
  if (constraint !== undefined) return isNamed(declared, constraint.toLowerCase());
  if (field !== undefined && declared.field !== field.toLowerCase()) return false;
  const { fact } = declared;
  return !rules || ('rule' in fact && rules.includes(fact.rule) && fact.measure !== 'value');
}

function declaredIn(file: IndexedFile): [definitions: Declared[], constraints: Declared[]] {
  const { definitions } = file.outline;
  return [
    definitions.map((fact) => {
      const table = fact.parent ? definitions[fact.parent] : undefined;
      return { fact, entity: (table ?? fact).name.toLowerCase(), field: table && fact.name.toLowerCase() };
    }),
    file
      .details()
      .constraints.map((fact) => ({ fact, entity: fact.entity?.toLowerCase() ?? '', field: fact.field.toLowerCase() })),
  ];
}

function replay(migrations: IndexedFile[], dropped: Set<object>): void {
  const standing = new Map<string, Declared[]>();

  function apply(change: SchemaChangeFact): void {
    const [entity, renamedTo] = [change.entity.toLowerCase(), change.renamedTo?.toLowerCase()];
    const hit = (entity ? (standing.get(entity) ?? []) : [...standing.values()].flat()).filter((one) =>
      isHit(one, change),
    );
    for (const one of hit) {
      if (renamedTo === undefined) dropped.add(one.fact);
      else if (change.field) one.field = renamedTo;
      else addTo(standing, renamedTo, one);
    }
    if (renamedTo !== entity && change.field === undefined && change.constraint === undefined) standing.delete(entity);
  }

  for (const file of migrations) {
    const lists = declaredIn(file);
    let done = [1, 0];
    for (const change of [...(file.outline.schemaChanges ?? []), undefined]) {
      for (const [at, list] of lists.entries())
        for (const one of list.slice(done[at], change?.after[at])) addTo(standing, one.entity, one);
      if (!change) break;
      apply(change);
      done = change.after;
    }
  }
}

function padNumbers({ path }: IndexedFile): string {
  return path.replace(/__.*/, '').replace(/\d+/g, (digits) => digits.padStart(20, '0'));
}

export function replayMigrations(files: readonly IndexedFile[]): SchemaHistory {
  const series = new Map<string, IndexedFile[]>();
  for (const file of files) {
    if (file.outline.language !== 'sql') continue;
    const match = MIGRATION.exec(file.path);
    addTo(series, match ? (match[1] ?? '') : file.path, file);
  }
  const dropped = new Set<object>();
  for (const migrations of series.values()) {
    if (!migrations.some(({ outline }) => outline.schemaChanges)) continue;
    replay(
      migrations.sort((a, b) => (padNumbers(a) < padNumbers(b) ? -1 : 1)),
      dropped,
    );
  }
  const current = files.map((file): IndexedFile => {
    if (file.outline.language !== 'sql' || dropped.size === 0) return file;
    const details = lazy(() => ({
      ...file.details(),
      constraints: file.details().constraints.filter((one) => !dropped.has(one)),
    }));
    return { ...file, details };
  });
  return { files: current, dropped };
}
