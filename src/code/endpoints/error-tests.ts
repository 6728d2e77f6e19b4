import type { Definition } from '../code-index.ts';
import { type Expression, lastName } from '../expression.ts';
import type { Site } from '../facts.ts';
import type { RaisedError } from './errors.ts';
import { ANY_ERROR } from './library-errors.ts';
import { guardsAround, itemsIn } from './lookups.ts';

/** Undefined when it cannot be told. */
type Truth = boolean | undefined;

const MESSAGE = /(?:^|\.)(?:[mM]essage|getMessage|str)$/;
const CONTAINS = /\.(?:[mM]essage|getMessage\(\))\.(includes|[cC]ontains|startsWith)$/;

function isOfType(types: Expression[], { names }: RaisedError): boolean {
  return types.flatMap(itemsIn).some((type) => {
    const name = type.kind === 'name' ? lastName(type.path) : '';
    return names.includes(name) || ANY_ERROR.includes(name);
  });
}

function equals(subject: Expression | undefined, other: Expression | undefined, error: RaisedError): Truth {
  const path = subject?.kind === 'name' || subject?.kind === 'call' ? subject.path : '';
  if (other?.kind === 'name') return /Err|Exception/.test(other.path) ? isOfType([other], error) : undefined;
  if (other?.kind === 'text' && path.endsWith('.name')) return error.names[0] === other.value;
  if (other?.kind === 'text' && MESSAGE.test(path))
    return error.texts.length > 0 ? error.texts.includes(other.value) : undefined;
  // The codes of drivers and libraries are not on an error that the project makes itself.
  if (!path.endsWith('.code')) return undefined;
  return other?.kind === 'text' ? error.texts.includes(other.value) : false;
}

function combined(truths: Truth[], decisive: boolean): Truth {
  if (truths.includes(decisive)) return decisive;
  return truths.includes(undefined) ? undefined : !decisive;
}

function negated(truth: Truth): Truth {
  return truth === undefined ? truth : !truth;
}

/** Whether a test that a handler makes on an error holds for this one. */
export function holdsFor(test: Expression, error: RaisedError): Truth {
  if (test.kind === 'call') {
    const [first, second] = test.args;
    if (/^(?:isinstance|errors\.Is)$/.test(test.path)) return second && isOfType([second], error);
    const method = CONTAINS.exec(test.of?.kind === 'call' ? `.${test.of.path}().${test.path}` : test.path)?.[1];
    if (!method || first?.kind !== 'text' || error.texts.length === 0) return undefined;
    return error.texts.some((text) =>
      method === 'startsWith' ? text.startsWith(first.value) : text.includes(first.value),
    );
  }
  if (test.kind !== 'operation') return undefined;
  const { operator, operands } = test;
  const [left, right] = operands;
  if (operator === 'catch') return operands.length === 0 || isOfType(operands, error);
  if (operator === 'is') return right && isOfType([right], error);
  if (operator === '==') return equals(left, right, error);
  if (operator === '!=')
    return right?.kind === 'flag' && left?.kind === 'name' && left.path === 'err'
      ? true
      : negated(equals(left, right, error));
  if (operator === '!') return left && negated(holdsFor(left, error));
  return /^(?:\|\||&&)$/.test(operator)
    ? combined(
        operands.map((one) => holdsFor(one, error)),
        operator === '||',
      )
    : undefined;
}

/** Whether an error comes to a site, by the conditions between the site and a guard around it. */
export function reaches(site: Site, within: number | undefined, error: RaisedError, owner: Definition): Truth {
  const around = guardsAround(site, owner);
  const between = within === undefined ? around : around.slice(0, around.indexOf(within));
  const truths = between.map((at) => {
    const guard = owner.file.details().guards[at];
    const truth = guard && holdsFor(guard.test, error);
    return guard?.isNegated ? negated(truth) : truth;
  });
  return combined(truths, false);
}
