/** How JavaScript servers answer. A controller's file seldom imports its framework, so all are read together. */
import { type CallNode, namedArgument, type SyntaxNode } from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { JAVASCRIPT } from './javascript-routers.ts';
import { argument, byDefault, byName, responseVisitors, type Stated } from './responses.ts';

function redirectStatus(call: CallNode, visit: Visit): Stated {
  const stated = call.args.find(
    (arg) => arg.kind === 'number' || (arg.kind === 'member' && /^[A-Z_]+$/.test(arg.name)),
  );
  return call.args.length > 1 ? stated : byDefault(302)(call, visit);
}

/** The Fetch API takes a status among its options, and Hono there or alone. */
function secondArgument(otherwise: number): (call: CallNode, visit: Visit) => Stated {
  return (call, visit) => {
    const options: SyntaxNode | undefined = call.args[1];
    if (!options) return byDefault(otherwise)(call, visit);
    if (options.kind !== 'record') return options;
    const hasSpread = options.items.some(({ kind }) => kind !== 'pair');
    return namedArgument({ ...call, args: [options] }, 'status') ?? (hasSpread ? undefined : otherwise);
  };
}

/** A client reads the body of a response with `res.json()`, and passes nothing. */
function sentBody(call: CallNode, visit: Visit): Stated {
  return call.args.length === 1 ? byDefault(200)(call, visit) : undefined;
}

export const nodeResponses: Framework = {
  name: 'node-responses',
  languages: JAVASCRIPT,
  appliesTo: /\b(?:res|resp|response|reply|c|ctx|context)\s*\.|Response\b/,
  on: responseVisitors(
    [
      {
        calls:
          /(?:^|\.)(?:res|resp|response|reply|c|getResponse\(\))\.(?:(?!json|send|end)\w+\(\)\.)*(?:status|sendStatus|code|writeHead)$/,
        status: argument(0),
      },
      { calls: /^(?:res|response|reply|c|ctx)\.redirect$/, status: redirectStatus },
      { calls: /^(?:res|response|reply)\.(?:json|send|render)$/, status: sentBody },
      { calls: /^(?:c|context)\.(?:json|text|html|body)$|^(?:Next)?Response(?:\.json)?$/, status: secondArgument(200) },
      { calls: /^NextResponse\.redirect$/, status: secondArgument(307) },
      { calls: /^Response\.redirect$/, status: secondArgument(302) },
      { calls: /^(?:reply|c)\.(?!redirect)[a-z]\w+$/, status: byName },
      { calls: /^ctx\.throw$/, status: argument(0), thrown: 'HttpError' },
      { calls: /^ctx\.assert$/, status: argument(1), thrown: 'HttpError' },
    ],
    /^(?:res|response|ctx|ctx\.response)\.status(?:Code)?$/,
  ),
};
