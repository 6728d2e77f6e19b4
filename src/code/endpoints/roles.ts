/** The roles that an annotation, an argument or a test names. */
import type { Definition, Program } from '../code-index.ts';
import { type Expression, lastName } from '../expression.ts';
import type { Demand } from './demands.ts';
import { itemsIn } from './lookups.ts';

const SPEL_ROLES = /^has(?:Any)?(?:Role|Authority)\(((?:\s*['"][\w:.-]+['"]\s*,?)+)\)$/;
const IS_ROLE = /role$/i;

function withoutMark(role: string): string {
  return role.trim().replace(/^ROLE_/, '');
}

function roleOf(item: Expression, scope: Definition, program: Program): string[] | undefined {
  const value = program.evaluate(item, scope)?.value;
  if (typeof value === 'string') return value.split(',').map(withoutMark);
  const named = item.kind === 'call' && item.path === 'nameof' ? item.args[0] : item;
  const path =
    named?.kind === 'name' || (named?.kind === 'call' && named.args.length === 0)
      ? named.path.replace(/\.(?:name|value)$/, '')
      : '';
  const [member] = path ? program.resolveCertainly(path, scope) : [];
  if (member?.fact.value?.kind === 'list') return rolesIn([member.fact.value], member, program);
  const isEnumMember = member ? member.parent?.fact.kind === 'enum' : /Roles?\.[A-Z]\w*$/.test(path);
  return isEnumMember ? [withoutMark(lastName(path))] : undefined;
}

/** Undefined unless every one of them is known. */
export function rolesIn(args: Expression[], scope: Definition, program: Program): string[] | undefined {
  const roles = args
    .flatMap((arg) => itemsIn(arg.kind === 'pair' ? arg.value : arg))
    .map((item) => roleOf(item, scope, program));
  return roles.length > 0 && roles.every((one) => one !== undefined) ? roles.flat() : undefined;
}

/** The demand of a Spring `@PreAuthorize` expression. */
export function rolesOfSpel(spel: unknown): Demand {
  if (typeof spel !== 'string') return { asks: 'unknown' };
  const alternatives = spel.split(/ or |\|\|/).map((one) => one.trim());
  const listed = alternatives.map((one) => SPEL_ROLES.exec(one)?.[1]?.match(/[\w:.-]+/g));
  if (listed.every(Boolean)) return { asks: 'login', roles: listed.flatMap((roles) => roles ?? []).map(withoutMark) };
  if (/^permitAll(?:\(\))?$/.test(spel)) return { asks: 'nothing' };
  const needsCaller = (one: string): boolean =>
    !one.includes('!') && /has\w+\(|is(?:Fully)?Authenticated|principal|authentication\./.test(one);
  return { asks: alternatives.every(needsCaller) ? 'login' : 'unknown' };
}

function isMissingUser(test: Expression): boolean {
  const [operand] = test.kind === 'operation' && test.operator === '!' ? test.operands : [];
  return operand?.kind === 'name' && /user$/i.test(operand.path);
}

/** The roles that get past a test which refuses the rest, such as `role != 'admin' && role != 'owner'`. */
export function rolesSpared(test: Expression, scope: Definition, program: Program): string[] | undefined {
  if (test.kind !== 'operation') return undefined;
  const { operator, operands } = test;
  const [left, right] = operands;
  if (operator === '&&' || operator === '||') {
    const parts = operands
      .filter((one) => operator === '&&' || !isMissingUser(one))
      .map((one) => rolesSpared(one, scope, program));
    return parts.every((one) => one !== undefined) && (operator === '&&' || parts.length === 1)
      ? parts.flat()
      : undefined;
  }
  const namesRole = (one: Expression | undefined): boolean => one?.kind === 'name' && IS_ROLE.test(one.path);
  if (operator === '!=') return namesRole(left) && right ? rolesIn([right], scope, program) : undefined;
  if (operator !== '!') return undefined;
  if (left?.kind === 'call' && left.path === 'includes' && left.of && namesRole(left.args[0]))
    return rolesIn([left.of], scope, program);
  const [role, list] = left?.kind === 'operation' && left.operator === 'in' ? left.operands : [];
  return list && namesRole(role) ? rolesIn([list], scope, program) : undefined;
}
