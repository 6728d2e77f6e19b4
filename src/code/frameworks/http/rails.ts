import type { Expression } from '../../expression.ts';
import { type CallNode, calledName, namedArgument, pathOf, positionalArguments } from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { isFunction, textExpression, textsOf, together } from './calls.ts';
import { declaring, moduleExpression, nameExpression } from './declare.ts';
import { optionTexts, resourceActions, singular } from './resources.ts';
import { argument, option, responseVisitors } from './responses.ts';

/** What the blocks around a line of routes.rb have set up. */
interface Nesting {
  /** Where a nested route goes, and the same for one on the resource's collection and on its member. */
  path: string;
  collection: string;
  member: string;
  folder: string;
  controller: string;
}

const VERB = /^(?:get|post|put|patch|delete)$/;
const TOP: Nesting = { path: '', collection: '', member: '', folder: '', controller: '' };

function nest(outer: Nesting, call: CallNode): Nesting {
  const name = calledName(call);
  const stated = (key: string): string | undefined => optionTexts(call, key)?.[0];
  const [first = ''] = textsOf(positionalArguments(call)[0]);
  const path = `${outer.path}/${stated('path') ?? first}`;
  const folder = `${outer.folder}/${stated('module') ?? (name === 'namespace' ? first : '')}`;
  if (name === 'member' || name === 'collection') return { ...outer, path: outer[name] };
  if (name === 'namespace' || name === 'scope') return { ...outer, path, folder };
  if (name !== 'resource' && name !== 'resources') return outer;
  const controller =
    stated('controller') ?? (name === 'resource' ? `${first.replace(/y$/, 'ie').replace(/s$/, '')}s` : first);
  if (name === 'resource') return { path, collection: path, member: path, folder, controller };
  const key = stated('param') ?? 'id';
  return {
    path: `${path}/:${singular(first)}_${key}`,
    collection: path,
    member: `${path}/:${key}`,
    folder,
    controller,
  };
}

function actionOf(folder: string, controller: string, action: string): Expression {
  const type = controller.replace(/.*\//, '').replace(/(?:^|_)(\w)/g, (_, letter: string) => letter.toUpperCase());
  const file = `app/controllers/${folder}/${controller}_controller`.replace(/\/+/g, '/');
  return { kind: 'name', path: `${type}Controller.${action}`, of: moduleExpression(textExpression(file)) };
}

function readRoute(call: CallNode, visit: Visit): void {
  if (!/(?:^|\/)config\/routes\.rb$/.test(visit.path) || call.callee.kind !== 'name') return;
  const { name } = call.callee;
  const outer = visit.ancestors.filter((node) => node.kind === 'call').reduce(nest, TOP);
  const declare = declaring('rails', call, visit);
  const [first, ...others] = positionalArguments(call);
  if (name === 'resources' || name === 'resource') {
    const actions = resourceActions('create', optionTexts(call, 'only'), optionTexts(call, 'except') ?? []);
    for (const one of [first, ...others].filter((node) => node?.kind === 'text')) {
      const { collection, member, folder, controller } = nest(outer, { ...call, args: [one, ...call.args] });
      for (const action of actions.filter((action) => name === 'resources' || action.name !== 'index')) {
        const path = [textExpression(action.isOnItem ? member : collection)];
        declare.route({
          method: action.method,
          path,
          handler: actionOf(folder, controller, action.name),
          expands: 'action',
        });
      }
    }
  } else if (VERB.test(name) || name === 'root') {
    const arrow = !first && name !== 'root' && call.args[0]?.kind === 'pair' ? call.args[0] : undefined;
    const written = name === 'root' ? '' : (arrow?.name ?? textsOf(first)[0]);
    if (written === undefined) return;
    const [target] = textsOf(arrow?.value ?? namedArgument(call, 'to') ?? (name === 'root' ? first : undefined));
    const [controller = outer.controller, action = optionTexts(call, 'action')?.[0] ?? written] =
      target?.split('#') ?? [];
    const [on] = optionTexts(call, 'on') ?? [];
    const path = [textExpression(`${on === 'member' || on === 'collection' ? outer[on] : outer.path}/${written}`)];
    declare.route({
      method: name === 'root' ? 'GET' : name.toUpperCase(),
      path,
      handler: actionOf(outer.folder, controller, action),
    });
  }
}

function readRescue(call: CallNode, visit: Visit): void {
  if (calledName(call) !== 'rescue_from') return;
  const [method] = optionTexts(call, 'with') ?? [];
  const block = call.args.find(isFunction);
  const handler = method ? nameExpression(method) : block && visit.express(block);
  for (const exception of handler ? positionalArguments(call).map(pathOf).filter(Boolean) : [])
    visit.facts.outline.errorMappings.push({ ...visit.site(call), exception: exception.replace(/.*\./, ''), handler });
}

export const rails: Framework = {
  name: 'rails',
  languages: ['ruby'],
  appliesTo: /routes\.draw|Controller|ActiveSupport::Concern/,
  on: together(
    { call: readRoute },
    { call: readRescue },
    responseVisitors([
      { calls: /^render$/, status: option('status', 200) },
      { calls: /^redirect_to$/, status: option('status', 302) },
      { calls: /^head$/, status: argument(0) },
    ]),
  ),
};
