import { accessOf } from '../../src/code/endpoints/access.ts';
import { answersIn } from '../../src/code/endpoints/answers.ts';
import { indexOf } from './code.ts';

/** Each endpoint as `GET /path handler`, with `?` before a path that may lack a prefix. */
export async function routesOf(sources) {
  const { endpoints } = await indexOf(sources);
  const handlersOf = ({ handlers }) => handlers.map(({ fact }) => fact.name).join();
  return endpoints
    .map((one) => `${one.method} ${one.isComplete ? '' : '?'}${one.path} ${handlersOf(one)}`.trim())
    .sort();
}

/** The answers of the definitions with a name, each as `404 at 3 via errors.ts:2`. */
export async function answersOf(name, sources) {
  const index = await indexOf(sources);
  const answers = index.named(name).flatMap((definition) => answersIn(definition, index));
  return answers.map(({ status, span, via }) =>
    [`${status} at ${span.from}`, ...via.map(({ file, from }) => `${file}:${from}`)].join(' via '),
  );
}

/** For each path: `open`, `unknown`, `login`, or the roles that may call it. */
export async function accessByPath(sources) {
  const index = await indexOf(sources);
  const entries = index.endpoints.map((endpoint) => {
    const { needsLogin, roles } = accessOf(endpoint, index);
    return [endpoint.path, roles?.join() ?? (needsLogin === undefined ? 'unknown' : needsLogin ? 'login' : 'open')];
  });
  return Object.fromEntries(entries);
}
