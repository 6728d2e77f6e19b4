import type { Expression } from '../../expression.ts';
import type { ConstraintFact } from '../../facts.ts';
import { expressionOf } from '../resource.ts';
import { after, isName, splitAt, type Token } from './sql-tokens.ts';

export type Rule = Pick<ConstraintFact, 'field' | 'rule' | 'measure' | 'value' | 'isExclusive'>;

const SIZED_TEXT = /^(N?(VAR)?CHAR2?|CHARACTER|VARYING)$/;
const LENGTH = /^(LEN|LENGTH|CHAR_LENGTH|CHARACTER_LENGTH)$/;
const FILLS_ITSELF = /^(DEFAULT|GENERATED|IDENTITY|AUTO_?INCREMENT|(BIG|SMALL)?SERIAL)$/;

function literalOf(token: Token | undefined): Expression | undefined {
  if (token?.kind === 'group') return token.items.length === 1 ? literalOf(token.items[0]) : undefined;
  if (token?.kind === 'number') return expressionOf(Number(token.value));
  if (token?.kind === 'text') return expressionOf(token.value);
  return token?.key === 'TRUE' || token?.key === 'FALSE' ? expressionOf(token.key === 'TRUE') : undefined;
}

/** A parenthesised list of nothing but literals. */
export function listOf(group: Token | undefined): Expression | undefined {
  const items = splitAt(group?.items ?? [], ',').map((item) => (item.length === 1 ? literalOf(item[0]) : undefined));
  return items.length > 0 && items.every((item) => item !== undefined) ? { kind: 'list', items } : undefined;
}

/** The column that a group holds alone, also under `lower()` or `trim()`. */
export function onlyColumn(group: Token | undefined): string | undefined {
  const [first, second, ...rest] = group?.items ?? [];
  if (rest.length > 0 || !isName(first)) return undefined;
  if (!second || second.key === 'ASC' || second.key === 'DESC') return first?.value;
  return /^(LOWER|UPPER|B?TRIM)$/.test(first?.key ?? '') ? onlyColumn(second) : undefined;
}

function rulesOfComparison(tokens: Token[]): Rule[] {
  const isLength = LENGTH.test(tokens[0]?.key ?? '') && tokens[1]?.kind === 'group';
  const field = isLength ? onlyColumn(tokens[1]) : isName(tokens[0]) ? tokens[0]?.value : undefined;
  const [operator, first, second, ...rest] = tokens.slice(isLength ? 2 : 1);
  if (!field || !operator || rest.length > 0) return [];
  const bound = (rule: 'min' | 'max', token: Token | undefined): Rule[] => {
    const value = literalOf(token);
    if (value?.kind !== 'number') return [];
    return [
      {
        field,
        rule,
        measure: isLength ? 'length' : 'value',
        value,
        ...(/^[<>]$/.test(operator.key) ? { isExclusive: true } : {}),
      },
    ];
  };
  if (operator.key === 'BETWEEN') return [...bound('min', first), ...bound('max', second)];
  if (second) return [];
  const options = operator.key === 'IN' && !isLength ? listOf(first) : undefined;
  if (options) return [{ field, rule: 'one-of', value: options }];
  if (operator.key === '=') return isLength ? [...bound('min', first), ...bound('max', first)] : [];
  return /^[<>]=?$/.test(operator.key) ? bound(operator.key.startsWith('>') ? 'min' : 'max', first) : [];
}

/** The bounds that a `CHECK` always holds a column to. One with an `OR` holds it to none, unless the other side is null. */
function rulesOfCheck(tokens: Token[]): Rule[] {
  const [only] = tokens;
  if (tokens.length === 1 && only) return only.kind === 'group' ? rulesOfCheck(only.items) : [];
  const sides = splitAt(tokens, 'OR');
  if (sides.length > 1) {
    const [nullable, is, nothing, more] = sides[0] ?? [];
    if (sides.length > 2 || is?.key !== 'IS' || nothing?.key !== 'NULL' || more) return [];
    return rulesOfCheck(sides[1] ?? []).filter(({ field }) => field === nullable?.value);
  }
  if (tokens.some(({ key }) => key === 'CASE')) return [];
  const withoutRanges = tokens.filter(({ key }, at) => key !== 'AND' || tokens[at - 2]?.key !== 'BETWEEN');
  return splitAt(withoutRanges, 'AND').flatMap((part) =>
    part.length === 1 ? rulesOfCheck(part) : rulesOfComparison(part),
  );
}

function checksIn(tokens: Token[]): Rule[] {
  return tokens.flatMap(({ items }, at) => (tokens[at - 1]?.key === 'CHECK' ? rulesOfCheck(items) : []));
}

/** From what follows a column's name. SQLite accepts `VARCHAR(n)` without enforcing it. */
export function rulesOfColumn(field: string, tokens: Token[], enforcesSizes: boolean): Rule[] {
  const rules: Rule[] = [];
  const sizeAt = tokens.findIndex(({ kind }) => kind === 'group');
  const type = sizeAt <= 2 ? (tokens[sizeAt - 1]?.value.toUpperCase() ?? '') : '';
  const [size, options] = [literalOf(tokens[sizeAt]), listOf(tokens[sizeAt])];
  if (enforcesSizes && SIZED_TEXT.test(type) && size?.kind === 'number')
    rules.push({ field, rule: 'max', measure: 'length', value: size });
  if (type === 'ENUM' && options) rules.push({ field, rule: 'one-of', value: options });
  // A column that fills itself asks nothing of whoever inserts a row.
  if (after(tokens, 'NOT', 'NULL') && !tokens.some(({ key }) => FILLS_ITSELF.test(key)))
    rules.push({ field, rule: 'required' });
  if (after(tokens, 'UNIQUE') ?? after(tokens, 'PRIMARY', 'KEY')) rules.push({ field, rule: 'unique' });
  const [initial, next] = after(tokens, 'DEFAULT') ?? [];
  const value = next?.kind === 'sign' && next.key !== '::' ? undefined : literalOf(initial);
  if (value) rules.push({ field, rule: 'default', value });
  return [...rules, ...checksIn(tokens)];
}

/** A key over several columns makes none of them unique. */
export function rulesOfTableConstraint(tokens: Token[]): Rule[] {
  const field = onlyColumn(
    (after(tokens, 'UNIQUE') ?? after(tokens, 'PRIMARY', 'KEY'))?.find(({ kind }) => kind === 'group'),
  );
  return field ? [{ field, rule: 'unique' }] : checksIn(tokens);
}
