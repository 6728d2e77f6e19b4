/** Finds the functions that a route's handler or middleware stands for. */
import { unique } from '../../base/collections.ts';
import type { Definition, Program } from '../code-index.ts';
import type { Expression } from '../expression.ts';
import { isType } from '../resolve/definitions.ts';
import { type Call, localValue, requiredModule } from './lookups.ts';

const MAX_HOPS = 8;
const SAME_FUNCTION = /\.(?:bind|as_view)$/;
/** The method that a framework calls on an object that it is given. */
const CALLED_METHODS = ['ServeHTTP', 'canActivate', '__call__', '__invoke', 'use', 'handle'];

export interface Handling {
  functions: Definition[];
  /** The calls around them, outermost first, without the argument that they wrap. */
  wrappers: Expression[];
}

export function handlingOf(expression: Expression, scope: Definition, program: Program): Handling {
  const wrappers: Expression[] = [];

  function ofDefinition(definition: Definition, hops: number): Definition[] {
    const { fact, children, parent = definition } = definition;
    if (fact.kind === 'function') return [definition];
    if (fact.kind === 'module')
      return children
        .filter((one) => one.fact.modifiers?.includes('default'))
        .flatMap((one) => ofDefinition(one, hops));
    if (isType(definition)) return [children.find((one) => CALLED_METHODS.includes(one.fact.name)) ?? definition];
    return fact.value ? ofExpression(fact.value, parent, hops + 1) : [];
  }

  function ofName(path: string, from: Definition, hops: number): Definition[] {
    const local = localValue(path, from);
    if (local) return ofExpression(local.value, local.holder, hops + 1);
    const certain = program.resolveCertainly(path, from);
    const found = certain.length > 0 || !path.includes('.') ? certain : program.resolve(path, from);
    return certain.length > 0 || found.length === 1 ? found.flatMap((one) => ofDefinition(one, hops)) : [];
  }

  function ofCall(call: Call, from: Definition, hops: number): Definition[] {
    if (SAME_FUNCTION.test(call.path)) return ofName(call.path.replace(SAME_FUNCTION, ''), from, hops);
    const module = requiredModule(call, from, program);
    if (module) return ofDefinition(module, hops + 1);
    for (const arg of call.args.toReversed()) {
      const wrapped = ofExpression(arg, from, hops + 1).filter(
        ({ fact }) => fact.kind === 'function' || call.path.endsWith('_required') || call.path === 'csrf_exempt',
      );
      if (wrapped.length === 0) continue;
      const wrapper = call.path ? { ...call, args: call.args.filter((one) => one !== arg) } : call.of;
      if (wrapper) wrappers.unshift(wrapper);
      return wrapped;
    }
    const served = program.resolveCertainly(`${call.path}.ServeHTTP`, from);
    if (served.length > 0) return [...served];
    // What is left is a factory, whose inner function does the work.
    return ofName(call.path, from, hops).flatMap((factory) => {
      const inner = factory.children.filter(({ fact }) => fact.kind === 'function');
      return factory.fact.kind === 'function' && inner.length === 1 ? inner : [factory];
    });
  }

  function ofExpression(inner: Expression, from: Definition, hops: number): Definition[] {
    if (hops > MAX_HOPS) return [];
    if (inner.kind === 'function') return [program.definitionAt(from.file, inner.definition)];
    if (inner.kind === 'call') return ofCall(inner, from, hops);
    const last = inner.kind === 'list' ? inner.items.at(-1) : undefined;
    if (inner.kind === 'list' && last) {
      // Express takes an array of middleware that ends in the handler.
      wrappers.unshift(...inner.items.slice(0, -1));
      return ofExpression(last, from, hops + 1);
    }
    if (inner.kind !== 'name') return [];
    if (inner.of?.kind !== 'call') return ofName(inner.path, from, hops);
    const module = requiredModule(inner.of, from, program);
    if (!module) return ofName(`${inner.of.path}.${inner.path}`, from, hops);
    return program.resolveCertainly(inner.path, module).flatMap((one) => ofDefinition(one, hops));
  }

  return { functions: unique(ofExpression(expression, scope, 0)), wrappers };
}
