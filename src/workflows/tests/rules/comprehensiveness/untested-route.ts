import { addTo } from '../../../../base/collections.ts';
import type { Definition, Endpoint } from '../../../../code/code-index.ts';
import { isParameter, segmentsOf } from '../../../../code/endpoints/path.ts';
import { servedTo } from '../../gaps/endpoints.ts';
import { measuredBy, wasCalled } from '../../gaps/measured.ts';
import { listed, productOf } from '../../gaps/product.ts';
import { reachOf } from '../../gaps/reach.ts';
import { testersIn } from '../../gaps/testers.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { stretchesOf } from '../../uncovered.ts';

/** What a load balancer asks for holds no behaviour to protect. */
const PROBE = /\/(?:healthz?|healthy|readyz?|livez?|ping|metrics)$/;

type Evidence = 'measured' | 'unnamed' | 'unrequested';

/** Whether a test file holds the path's last word in any string, or a handler's name anywhere. */
function isNamedByTests({ path, handlers }: Endpoint, { suite }: Examination): boolean {
  const word = segmentsOf(path).findLast((segment) => !isParameter(segment) && segment !== '*');
  const names = handlers.flatMap(({ fact }) => fact.name || []);
  return (
    word === undefined ||
    suite.index.files
      .filter(suite.isTestFile)
      .some(
        (file) =>
          file.details().texts.some(({ value }) => value.includes(`/${word}`) || value.startsWith(`${word}/`)) ||
          file.outline.definitions.some(({ references = [] }) =>
            references.some((one) => names.some((name) => one === name || one.endsWith(`.${name}`))),
          ),
      )
  );
}

function evidenceFor(endpoint: Endpoint, examination: Examination): Evidence | undefined {
  const { suite } = examination;
  const { handlers } = endpoint;
  const measured = measuredBy(examination);
  const ran = handlers.map((handler) => wasCalled(measured, handler));
  if (ran.every((one) => one === false) && measured.isWhole) return 'measured';
  if (ran.every(Boolean) || reachOf(suite).isDriven || servedTo(suite).requesters(endpoint).length > 0)
    return undefined;
  const { index } = suite;
  const mayBeCalled = handlers.filter((handler) => {
    const { tests, isTooMany } = testersIn(suite)(handler);
    return isTooMany || tests.length > 0;
  });
  // A service's method often has the name of the handler that calls it.
  const isCalled = (handler: Definition): boolean =>
    index.named(handler.fact.name).length < 2 ||
    index.usedBy(handler).some((user) => user !== endpoint.owner && index.certainUses(user).includes(handler));
  if (mayBeCalled.some(isCalled)) return undefined;
  return mayBeCalled.length > 0 || isNamedByTests(endpoint, examination) ? 'unrequested' : 'unnamed';
}

function find(examination: Examination): Finding[] {
  const inScope = new Set(productOf(examination));
  const demanded = new Set(stretchesOf(examination).flatMap(({ owner, demand }) => (demand ? [owner] : [])));
  const byFile = new Map<string, { route: string; line: number; evidence: Evidence }[]>();
  for (const endpoint of servedTo(examination.suite).endpoints) {
    const {
      method,
      path,
      owner,
      handlers,
      spans: [declared],
    } = endpoint;
    const isOwn = handlers.length > 0 && [owner, ...handlers].some(({ file }) => inScope.has(file));
    const isDead = handlers.every((one) => examination.suite.index.liveness(one) === 'dead');
    if (!declared || !isOwn || isDead || PROBE.test(path) || /^(?:OPTIONS|HEAD)$/.test(method) || path.includes('*'))
      continue;
    const evidence = evidenceFor(endpoint, examination);
    if (!evidence || (evidence === 'measured' && handlers.some((one) => demanded.has(one)))) continue;
    addTo(byFile, declared.file, {
      route: `${method === 'ANY' ? '' : `${method} `}${path}`,
      line: declared.from,
      evidence,
    });
  }
  return [...byFile].map(([file, routes]) => {
    const sure = routes.filter(({ evidence }) => evidence !== 'unrequested');
    const told = sure.length > 0 ? sure : routes;
    const names = listed(told.map(({ route }) => route));
    return {
      severity: sure.length > 0 ? 'medium' : 'low',
      file,
      line: told[0]?.line ?? 1,
      description: told.every(({ evidence }) => evidence === 'measured')
        ? `No test ran the code behind ${names}, by the measured coverage.`
        : `No test ${sure.length > 0 ? 'requests' : 'is seen to request'} ${names}, or calls the code behind ${told.length > 1 ? 'them' : 'it'}.`,
      fix: `Add a test that requests ${told[0]?.route} and asserts its status and body.`,
    };
  });
}

export const untestedRoute: Rule = { id: 'untested-route', category: 'comprehensiveness', find };
