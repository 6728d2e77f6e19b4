import { type Block, joinPieces, type Row } from '../outline/block.ts';
import { type Field, type FieldRole, isRouteField, roleOfField } from '../wording/fields.ts';
import { isOtherId, isRequirementId, splitId, wholeId } from '../wording/ids.ts';
import { isMarkedPlanned } from '../wording/marks.ts';
import { normalName } from '../wording/phrases.ts';
import { isObligation, isStory } from '../wording/statements.ts';
import { inlineScenario, stepOf } from '../wording/steps.ts';
import { caseContent, isCase } from './cases.ts';
import { withFields } from './enter.ts';
import { type Draft, draftsOf, kindOfId, type Scope, TAKES, type Takes } from './scope.ts';

interface Column {
  written: string;
  name: string;
  role: FieldRole | undefined;
  values: string[];
}

const TEXT_ROLES: (FieldRole | undefined)[] = ['statement', 'story', 'description'];
const STORY_COLUMN = /^(?:as an?|i want(?: to)?|so that(?: i can)?)$/;
/** Columns that only a table about something else has. */
const OTHER_SUBJECT =
  /^(?:risk|mitigation|likelihood|probability|persona|stakeholder|term|definition|question|decision|assumption|changes?|technology)$/;

function mostly(values: string[], test: (value: string) => unknown): boolean {
  const filled = values.filter(Boolean);
  return filled.filter(test).length > filled.length / 2;
}

/** Headers name most columns. IDs are known by their look, and text under an unknown header by its length. */
function columnsOf(header: Row, body: Row[]): Column[] {
  const columns = header.cells.map((written, at): Column => {
    const values = body.map(({ cells }) => cells[at] ?? '');
    const isReference = at > 1 && mostly(values, (value) => splitId(value, true).id && value.length < 40);
    const isWhole = mostly(values, (value) => isObligation(value) || isStory(value) || inlineScenario(value));
    const named = roleOfField(written);
    const isStatement = isWhole && (!named || named === 'description');
    const role = at < 2 && mostly(values, wholeId) ? 'id' : isReference ? 'remark' : isStatement ? 'statement' : named;
    return { written, name: normalName(written), role, values };
  });
  const isStated = columns.some(({ role }) => TEXT_ROLES.includes(role) || role === 'then');
  const length = ({ values }: Column): number => values.reduce((sum, value) => sum + value.length, 0);
  const longest = columns
    .filter(({ role, name }) => !role && !STORY_COLUMN.test(name))
    .sort((a, b) => length(b) - length(a))[0];
  const hasIds = columns.some(({ role }) => role === 'id');
  if (longest && hasIds && !isStated && length(longest) > body.length * 20) longest.role = 'description';
  return columns;
}

/** How plainly a table lists requirements. Most tables do not. */
function plainnessOf(columns: Column[]): Takes | undefined {
  const has = (...roles: FieldRole[]): boolean => columns.some(({ role }) => role && roles.includes(role));
  const ids = columns.find(({ role, values }) => role === 'id' && mostly(values, wholeId))?.values ?? [];
  if (mostly(ids, isOtherId) && !has('then')) return undefined;
  const otherSubject = columns.findIndex(({ name }) => OTHER_SUBJECT.test(name));
  if (otherSubject === 0 || (otherSubject > 0 && !has('statement', 'story', 'then'))) return undefined;
  if (mostly(ids, isRequirementId)) return TAKES.identified;
  if (ids.length > 0 || has('then', 'story', 'criteria') || columns.some(({ name }) => name.startsWith('i want')))
    return TAKES.formal;
  if (has('statement')) return TAKES.obligations;
  return has('detail', 'description') ? TAKES.items : undefined;
}

function statementOf(columns: Column[], row: number): string {
  const cell = ({ values }: Column): string => values[row]?.replaceAll('\n', ' ').replace(/^[-–—]$/, '') ?? '';
  const named = (column: Column): string => cell(column) && `${column.written.replace(/\W+$/, '')} ${cell(column)}`;
  if (columns.some(({ name }) => name.startsWith('i want')))
    return columns
      .filter(({ name }) => STORY_COLUMN.test(name))
      .map(named)
      .join(', ');
  const texts = columns
    .filter(({ role }) => TEXT_ROLES.includes(role))
    .map(cell)
    .filter(Boolean);
  const [first] = columns;
  const isSubject = first && !first.role && !/^\d*$/.test(cell(first));
  const subject = columns.find(({ role }) => role === 'title') ?? (isSubject ? first : undefined);
  const isWhole = texts.length === 1 && (isObligation(texts[0] ?? '') || isStory(texts[0] ?? ''));
  const route = columns
    .filter(({ name }) => isRouteField(name))
    .map(cell)
    .join(' ');
  const details = columns.filter(({ role, name }) => role === 'detail' && !isRouteField(name)).map(cell);
  const body = joinPieces([joinPieces([route, ...texts], ':'), ...details]);
  return joinPieces([subject && !(isWhole && subject.role) ? cell(subject) : '', body], ':');
}

/** A cell of acceptance criteria holds one a line, unless its lines are a scenario's steps. */
function criteriaIn(cell: string): string[] {
  const criteria: string[] = [];
  for (const line of cell
    .split('\n')
    .map((text) => text.replace(/^(?:[-•*]|\d{1,2}[.)]) ?/, ''))
    .filter(Boolean)) {
    const last = criteria.at(-1);
    const goesOn = last !== undefined && stepOf(line) && !(stepOf(line) === 'given' && inlineScenario(last));
    criteria.push(goesOn ? `${criteria.pop()} ${line}` : line);
  }
  return criteria;
}

function rowDrafts(columns: Column[], at: number, { line }: Row, outer: Scope): Draft[] {
  const fields = columns.flatMap(({ role, name, values }): Field[] =>
    role ? [{ role, name, value: values[at]?.replaceAll('\n', ' ') ?? '' }] : [],
  );
  const marked = withFields(outer, fields);
  if (!marked) return [];
  const written = fields.filter(({ role }) => role === 'id').map(({ value }) => value);
  const { id = written.map(wholeId).find(Boolean), rest: text } = written.length
    ? { rest: statementOf(columns, at) }
    : splitId(statementOf(columns, at), false);
  const scope = { ...marked, isPlanned: marked.isPlanned || written.some(isMarkedPlanned) };
  const place = {
    from: line,
    to: line,
    id,
    number: written.find((value) => /^\d[\d.]{0,8}$/.test(value)),
    header: columns.map(({ name }) => name).join(),
  };
  if (isCase(fields)) {
    const content = caseContent(columns[0]?.role ? '' : (columns[0]?.values[at] ?? ''), fields);
    return content.parts.length > 1 ? draftsOf({ ...place, ...content }, { ...scope, kind: 'test-case' }) : [];
  }
  const kind = isStory(text) ? 'story' : (kindOfId(id) ?? scope.kind);
  const criteria = criteriaIn(columns.find(({ role }) => role === 'criteria')?.values[at] ?? '');
  if (kind !== 'story' || criteria.length === 0)
    return draftsOf(
      { ...place, text: joinPieces([text, ...criteria]), parts: inlineScenario(text) },
      { ...scope, kind },
    );
  const title = fields.find(({ role }) => role === 'title')?.value ?? text;
  const entry = { id, parent: { ...(id && { id }), title, text } };
  return criteria.flatMap((one) =>
    draftsOf({ from: line, to: line, text: one, parts: inlineScenario(one) }, { ...scope, kind, entry }),
  );
}

export function tableDrafts({ rows = [] }: Block, scope: Scope): Draft[] {
  const [header, ...rest] = rows;
  // A row with one filled cell is a divider.
  const body = rest.filter(
    ({ cells, isStruck }) => !isStruck && cells.filter(Boolean).length > Math.min(1, cells.length - 1),
  );
  if (!header || body.length === 0) return [];
  const columns = columnsOf(header, body);
  const plainness = plainnessOf(columns);
  if (plainness === undefined || plainness > scope.takes) return [];
  return body.flatMap((row, at) => rowDrafts(columns, at, row, scope));
}
