import type { Definition, Program } from '../code-index.ts';
import { type Expression, lastName } from '../expression.ts';
import { isStatus, statusCalled, statusOfConstant } from '../frameworks/http/status-names.ts';

const NUMBER_OF_STATUS = /(?:^|\.)(?:value|getStatusCode|getCode)$/;
const STATUS_OF_NUMBER = /^(?:valueOf|resolve|fromValue|int|Number|HTTPStatus|HttpStatusCode)$/;
const MAX_ALIASES = 5;

function statusOfName(path: string, scope: Definition, program: Program, depth: number): number | undefined {
  const [first = ''] = path.split('.');
  const isOwn = program.resolve(first, scope).some(({ fact }) => fact.name === first && fact.kind !== 'function');
  if (isOwn) {
    const [constant, ...others] = program.resolve(path, scope);
    const value = others.length === 0 ? constant?.fact.value : undefined;
    return constant && value && depth < MAX_ALIASES ? statusAt(value, constant, program, depth + 1) : undefined;
  }
  const isImportedAlone = path === first && /^[A-Z_]+$/.test(path);
  return statusOfConstant(path) ?? (isImportedAlone ? statusCalled(path) : undefined);
}

function statusAt(expression: Expression, scope: Definition, program: Program, depth: number): number | undefined {
  if (expression.kind === 'text') {
    return scope.file.outline.language === 'ruby' ? statusCalled(expression.value) : undefined;
  }
  const value = program.evaluate(expression, scope)?.value;
  if (value !== undefined) return isStatus(value) ? value : undefined;
  if (expression.kind === 'name' && !expression.of) return statusOfName(expression.path, scope, program, depth);
  if (expression.kind !== 'call') return undefined;
  const [first] = expression.args;
  if (first)
    return STATUS_OF_NUMBER.test(lastName(expression.path)) ? statusAt(first, scope, program, depth) : undefined;
  return NUMBER_OF_STATUS.test(expression.path)
    ? statusOfName(expression.path.replace(NUMBER_OF_STATUS, ''), scope, program, depth)
    : undefined;
}

/** The HTTP status that a number, a constant or a framework's name stands for. The project's own constants win. */
export function statusOf(expression: Expression, scope: Definition, program: Program): number | undefined {
  return statusAt(expression, scope, program, 0);
}
