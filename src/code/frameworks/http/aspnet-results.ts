import { type CallNode, calledName, namedArgument } from '../../syntax.ts';
import type { Visit, Visitors } from '../framework.ts';
import { annotatedBy } from './calls.ts';
import { type ResponseRule, responseVisitors, type Stated } from './responses.ts';
import { statusCalled } from './status-names.ts';

const ALIASES = new Map([
  ['Forbid', 403],
  ['Challenge', 401],
  ['ValidationProblem', 400],
  ['Json', 200],
  ['File', 200],
  ['View', 200],
]);

function statusOfResult(call: CallNode): Stated {
  const name = calledName(call).replace(/(?:Object)?Result$|At(?:Action|Route)$/, '');
  const stated = namedArgument(call, 'statusCode', 'StatusCode');
  if (stated || name === 'StatusCode') return stated ?? call.args[0];
  if (name === 'Problem') return call.args.every(({ kind }) => kind === 'pair' || kind === 'text') ? 500 : undefined;
  if (!/^(?:Local)?Redirect/.test(name)) return ALIASES.get(name) ?? statusCalled(name);
  const flags = [namedArgument(call, 'permanent'), call.args[1]].filter((flag) => flag?.kind === 'flag');
  if (name.includes('Preserve') || namedArgument(call, 'preserveMethod')) return undefined;
  return name.includes('Permanent') || flags[0]?.value === true ? 301 : 302;
}

function isControllerMethod(call: CallNode, visit: Visit): boolean {
  if (call.isNew || annotatedBy(call, visit)) return false;
  return visit.ancestors.some(
    (node) =>
      node.kind === 'definition' &&
      [node.name, ...node.bases].some((name) => /Controller(?:Base)?$|^PageModel$/.test(name)),
  );
}

const RESULTS: ResponseRule[] = [
  { calls: /^(?:Typed)?Results\.\w+$/, status: statusOfResult },
  { calls: /^(?:\w+Object|StatusCode|Json|Unauthorized|Forbid|NotFound|Object)Result$/, status: statusOfResult },
  {
    calls: /^(?:this\.)?[A-Z]\w+$/,
    status: (call, visit) => (isControllerMethod(call, visit) ? statusOfResult(call) : undefined),
  },
  { calls: /Response\.Redirect$/, status: () => 302 },
];

export const aspnetResults: Visitors = responseVisitors(RESULTS, /Response\.StatusCode$|\.RejectionStatusCode$/i);
