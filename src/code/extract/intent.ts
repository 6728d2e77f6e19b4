/** What a piece of code is for, as far as its shape shows: logging, refusing, or standing in for unwritten work. */
import type { DefinitionFact } from '../facts.ts';
import { type CallNode, calledName, childrenOf, type DefinitionNode, pathOf, type SyntaxNode } from '../syntax.ts';

const LOGGER =
  /(?:^|\.)_?(?:console|log|logger|logging|timber|slog|napier|system\.(?:out|err)|debug|trace)(?:\(\))?\.[\w.()]+$/i;
const PRINTER = /^(?:print|println|printf|puts|debugPrint|NSLog|os_log|error_log|log|fmt\.Print\w*)$/;
const PAUSE = /^(?:sleep|delay|delayed|interrupt|printStackTrace)$/i;
const UNWRITTEN =
  /not[ _-]?(?:yet[ _-]?)?implemented|unimplemented|UnsupportedOperation|coming soon|to be implemented/i;
const REFUSAL =
  /err(?:or)?s?(?![a-z])|Err[A-Z]|exception|invalid|fail|reject|refus|den(?:y|ied)|abort|problem|bad_?request|forbid|unauthori[sz]ed|conflict|not_?found|unprocessable|too_?(?:many|large|long|short)|violation|warn/i;
const SUCCESS = /^(?:ok|success|(?:is_?)?valid|allowed)$/i;
const ASSERTION = /^(?:require|assert|check|precondition|isTrue|checkArgument|checkState|invariant|refine|Must)$/;

export function isLogCall(call: CallNode): boolean {
  const path = pathOf(call.callee);
  return LOGGER.test(path) || PRINTER.test(path);
}

/** A call that fails unless its argument holds. */
export function isAssertion(call: CallNode): boolean {
  return ASSERTION.test(calledName(call));
}

function someNode(node: SyntaxNode, holds: (inner: SyntaxNode) => boolean, depth: number): boolean {
  if (holds(node)) return true;
  return depth > 0 && childrenOf(node).some((child) => someNode(child, holds, depth - 1));
}

function signalsRefusal(node: SyntaxNode): boolean {
  if (node.kind === 'number') return node.value >= 400 && node.value < 500;
  if (node.kind === 'pair' && node.value.kind === 'flag') return SUCCESS.test(node.name) && node.value.value === false;
  if (node.kind === 'pair') return REFUSAL.test(node.name);
  return (node.kind === 'name' || node.kind === 'member') && REFUSAL.test(node.name);
}

function refuses(statement: SyntaxNode): boolean {
  switch (statement.kind) {
    case 'exit':
      if (statement.how === 'throw' || (statement.value?.kind === 'flag' && statement.value.value === false))
        return true;
      return someNode(statement, signalsRefusal, 6);
    case 'call':
      return !isLogCall(statement) && someNode(statement, signalsRefusal, 6);
    case 'assign':
      return statement.value.kind !== 'flag' && someNode(statement, signalsRefusal, 4);
    case 'group':
      return statement.items.some(refuses);
    default:
      return false;
  }
}

/** Whether these statements throw, or return or record an error, whatever else holds. */
export function rejects(statements: SyntaxNode[]): boolean {
  return statements.some(refuses);
}

/** The statements that run when nothing goes wrong, out of their blocks. */
function straightLine(statements: SyntaxNode[]): SyntaxNode[] {
  return statements.flatMap((statement) => {
    if (statement.kind === 'group') return straightLine(statement.items);
    return statement.kind === 'catch' ? [] : [statement];
  });
}

function saysUnwritten(node: SyntaxNode): boolean {
  if (node.kind === 'number') return node.value === 501;
  // On its own, the word is as often the state of a task.
  if (node.kind === 'text') return UNWRITTEN.test(node.value) || /^TODO(?::| -| implement)/.test(node.value);
  if (node.kind === 'call') return node.callee.kind === 'name' && node.callee.name === 'TODO';
  return (node.kind === 'name' || node.kind === 'member') && UNWRITTEN.test(node.name);
}

function doesNothing(statement: SyntaxNode): boolean {
  const value = statement.kind === 'exit' && statement.how === 'return' ? statement.value : statement;
  if (!value || (value.kind === 'flag' && value.value === null)) return true;
  return value.kind === 'call' && (isLogCall(value) || PAUSE.test(calledName(value)));
}

const LONGEST_STUB = 12;

export function stubKind({ body, modifiers }: DefinitionNode): DefinitionFact['stub'] {
  if (!body || body.length > LONGEST_STUB || modifiers.includes('constructor')) return undefined;
  const statements = straightLine(body);
  const work = statements.filter((statement) => !doesNothing(statement));
  if (
    work.length <= 2 &&
    statements.some((step) => step.kind !== 'branch' && step.kind !== 'definition' && saysSoItself(step))
  ) {
    return 'not-implemented';
  }
  if (work.length > 0) return undefined;
  return statements.some((statement) => statement.kind === 'call') ? 'logs-only' : 'empty';
}

/** A notice in one corner of a returned screen does not make the screen a stub, so only short statements count. */
function saysSoItself(statement: SyntaxNode): boolean {
  return statement.to - statement.from < 6 && someNode(statement, saysUnwritten, 7);
}
