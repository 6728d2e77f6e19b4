/** Central error handling that is written out: a `catch` around `next()`, or tests on an error that a function is given. */
import { lastName } from '../../expression.ts';
import { calledName, childrenOf, pathOf, type SyntaxNode } from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { isFunction } from './calls.ts';
import { isStatus, statusOfConstant } from './status-names.ts';

const ERROR_NAME = /(?:Error|Exception)s?(?:Type|Kind|Code)?s?(?:\.\w+)?$|(?:^|\.)[eE]rr[A-Z]\w*$/;
const ERROR_VALUE = /^_?(?:e|ex|exc|err|error|exception|cause|failure|result)$/i;
const PASSES_REQUEST_ON = /(?:^|\.)_?(?:next|call_next|get_response)(?:\.Invoke)?$|\.doFilter$/;
const SEARCH_DEPTH = 7;

/** The errors that a test asks for, each with what it is asked of. */
function errorsTested(test: SyntaxNode): { subject: string; error: string }[] {
  const isCheck = test.kind === 'call' && /^(?:isinstance|Is)$/.test(calledName(test));
  if (test.kind === 'operation' && test.operator === '||') return test.operands.flatMap(errorsTested);
  const compares = test.kind === 'operation' && (test.operator === 'is' || test.operator === '==');
  const [subject, wanted] = isCheck ? test.args : compares ? test.operands : [];
  if (!subject || !wanted) return [];
  const isTypeTest = isCheck || (compares && test.operator === 'is');
  return (wanted.kind === 'list' ? wanted.items : [wanted])
    .map((one) => (one.kind === 'text' ? one.value : pathOf(one)))
    .filter((name) => name && (isTypeTest || ERROR_NAME.test(name)))
    .map((name) => ({ subject: pathOf(subject).split('.')[0] ?? '', error: lastName(name) }));
}

function nodesIn(node: SyntaxNode, depth: number): SyntaxNode[] {
  return [node, ...(depth > 0 ? childrenOf(node).flatMap((child) => nodesIn(child, depth - 1)) : [])];
}

function numberOf(node: SyntaxNode): number | undefined {
  if (node.kind === 'number') return isStatus(node.value) && node.value >= 400 ? node.value : undefined;
  return node.kind === 'member' ? statusOfConstant(pathOf(node)) : undefined;
}

function addMappings(errors: string[], node: SyntaxNode, body: SyntaxNode[], visit: Visit): void {
  const nodes = body.flatMap((statement) => nodesIn(statement, SEARCH_DEPTH));
  // A status that is a fallback, or under a further test, is not the only one.
  const isOpen = nodes.some(
    (inner) =>
      (inner.kind === 'branch' || (inner.kind === 'operation' && /^(?:\|\||\?\?)$/.test(inner.operator))) &&
      nodesIn(inner, SEARCH_DEPTH).some(numberOf),
  );
  const stated = isOpen ? [] : nodes.filter(numberOf);
  if (new Set(stated.map(numberOf)).size > 1) return;
  const site = { ...visit.site(node), to: body.at(-1)?.to ?? node.to };
  const status = stated[0] && visit.express(stated[0]);
  for (const exception of errors) visit.facts.outline.errorMappings.push({ ...site, exception, status });
}

export const errorBranches: Framework = {
  name: 'error-branches',
  languages: ['javascript', 'typescript', 'python', 'java', 'kotlin', 'csharp', 'go', 'php'],
  appliesTo: /[sS]tatus|Results\./,
  on: {
    branch(node, visit) {
      const tested = errorsTested(node.test);
      if (tested.length === 0) return;
      const taken = visit.ancestors.findLast(isFunction)?.parameters.map(({ name }) => name) ?? [];
      const isCentral = (subject: string): boolean =>
        ERROR_VALUE.test(subject) &&
        (taken.includes(subject) || taken.some((name) => /^(?:http)?context$/i.test(name)));
      const errors = tested.filter(({ subject }) => isCentral(subject)).map(({ error }) => error);
      if (errors.length > 0) addMappings(errors, node, node.whenTrue, visit);
    },
    catch(node, visit) {
      const tried = visit.ancestors.at(-1);
      if (tried?.kind !== 'group' || node.types.length === 0) return;
      const statements = tried.items.filter(({ kind }) => kind !== 'catch').flatMap((item) => nodesIn(item, 2));
      if (statements.some((item) => item.kind === 'call' && PASSES_REQUEST_ON.test(pathOf(item.callee))))
        addMappings(node.types, node, node.body, visit);
    },
  },
};
