/** What a definition's own code sends or raises, before any `catch` or mapping has its say. */
import { memoized, unique } from '../../base/collections.ts';
import { contains, type Span } from '../../base/span.ts';
import type { Definition, Program } from '../code-index.ts';
import { type Expression, lastName } from '../expression.ts';
import type { CallFact, Site } from '../facts.ts';
import type { RaisedError } from './errors.ts';
import { argumentFor, perProgram } from './lookups.ts';
import { spanAt } from './prefix.ts';
import { raisedIn } from './raised.ts';
import { statusOf } from './status.ts';

/** With no status and no error, it answers with a status that is not known before the program runs. */
export interface Reply {
  site: Site;
  body: Expression[];
  via: Span[];
  status?: number;
  /** The parameter that gives the status. */
  parameter?: string;
  error?: RaisedError;
}

const LONGEST_HELPER = 30;
const NOT_A_BODY = /^(?:res|resp|response|reply|req|request|w|r|c|ctx|context)$/;

function createReplies(program: Program): (definition: Definition) => Reply[] {
  const open = new Set<Definition>();

  /** One reply for each value that a status can have: the arms of a condition, or the assignments to a variable. */
  function withStatus(reply: Reply, status: Expression, definition: Definition): Reply[] {
    const known = statusOf(status, definition, program);
    if (known) return [{ ...reply, status: known }];
    if (status.kind === 'operation' && status.operator === '?:')
      return status.operands.slice(1).flatMap((arm) => withStatus(reply, arm, definition));
    const name = status.kind === 'name' || status.kind === 'call' ? status.path.replace(/\.value$/, '') : undefined;
    const { parameters, locals } = definition.fact;
    if (parameters?.some((one) => one.name === name)) return [{ ...reply, parameter: name }];
    if (!locals?.some(([local]) => local === name)) return [reply];
    const bindings = definition.file
      .details()
      .bindings.filter(
        (one) => one.owner === definition.position && one.name === name && /^(?:local|assignment)$/.test(one.how),
      );
    return bindings.map((site) => {
      const source = site.value.kind === 'operation' ? site.value.operands[0] : site.value;
      const isOption = source?.kind === 'name' && /^\$\d+\./.test(source.path);
      return isOption
        ? { ...reply, parameter: name }
        : {
            ...reply,
            site,
            status: statusOf(site.value, definition, program),
            via: [spanAt(reply.site, definition), ...reply.via],
          };
    });
  }

  function presetOf(name: string, helper: Definition): number | undefined {
    const preset = helper.file
      .details()
      .bindings.find((one) => one.owner === helper.position && one.name === name && one.how !== 'assignment');
    const value = preset?.value.kind === 'operation' ? preset.value.operands[1] : preset?.value;
    return value && statusOf(value, helper, program);
  }

  /** A helper takes the status as an argument, or does nothing but answer with one. */
  function throughHelper(call: CallFact, definition: Definition): Reply[] {
    const callees = program
      .resolve(call.path.replaceAll('()', ''), definition)
      .filter(({ fact }) => fact.kind === 'function' && fact.to - fact.from <= LONGEST_HELPER);
    const [helper] =
      callees.length > 1 ? callees.filter(({ fact }) => fact.parameters?.length === call.args.length) : callees;
    const isAmbiguous = unique(callees.map(({ parent }) => parent)).length > 1;
    if (
      !helper ||
      isAmbiguous ||
      helper.fact.name !== lastName(call.path) ||
      helper.fact.annotations?.some((one) => one.kind === 'call' && one.path !== 'staticmethod')
    )
      return [];
    const inner = repliesIn(helper);
    const taken = inner.find(({ parameter }) => parameter);
    const [fixed] = inner;
    const given = taken?.parameter ? argumentFor(taken.parameter, helper, call.args) : undefined;
    const body = call.args.filter((arg) => arg !== given && !(arg.kind === 'name' && NOT_A_BODY.test(arg.path)));
    const from = ({ site, via, error }: Reply): Reply => ({
      site: call,
      body,
      error,
      via: [spanAt(site, helper), ...via],
    });
    if (taken?.parameter)
      return given
        ? withStatus(from(taken), given, definition)
        : [{ ...from(taken), status: presetOf(taken.parameter, helper) }];
    const hasConditions = helper.file.details().guards.some(({ owner }) => owner === helper.position);
    const isCertain = program.resolveCertainly(call.path, definition).length > 0 || helper.fact.receiver;
    if (!fixed || inner.length > 1 || hasConditions || !isCertain || (fixed.error?.kind === 'value' && !fixed.status))
      return [];
    return [{ ...from(fixed), status: fixed.status, body: [...body, ...fixed.body] }];
  }

  function read(definition: Definition): Reply[] {
    const { responses, calls } = definition.file.details();
    const sent = responses.filter(({ owner }) => owner === definition.position);
    const isApart = (site: Site): boolean =>
      !sent.some((response) => contains(response, site) && response.guard === site.guard);
    const stated = sent.flatMap((site) => {
      const error = site.thrown ? { names: [site.thrown], texts: [] } : undefined;
      return withStatus({ site, body: site.body ?? [], via: [], error }, site.status, definition);
    });
    const raised = raisedIn(definition, program).flatMap(({ site, body, error, carried }) => {
      const reply = { site, body, error, via: carried?.via ?? [], status: carried?.status };
      if (!isApart(site)) return [];
      return carried?.pending ? withStatus(reply, carried.pending, definition) : [reply];
    });
    const isFree = (call: CallFact): boolean => isApart(call) && !raised.some(({ site }) => site.from === call.from);
    const helped = calls
      .filter((call) => call.owner === definition.position && isFree(call))
      .flatMap((call) => throughHelper(call, definition));
    return [...stated, ...raised, ...helped].sort((a, b) => a.site.from - b.site.from);
  }

  const remembered = memoized((definition: Definition) => {
    open.add(definition);
    const replies = read(definition);
    open.delete(definition);
    return replies;
  });
  function repliesIn(definition: Definition): Reply[] {
    return open.has(definition) || definition.file.outline.kind !== 'code' ? [] : remembered(definition);
  }
  return repliesIn;
}

const repliesOf = perProgram(createReplies);

export function repliesIn(definition: Definition, program: Program): Reply[] {
  return repliesOf(program)(definition);
}
