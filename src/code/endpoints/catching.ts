/** Follows a raised error up through its callers, to whatever answers it. */
import type { CodeIndex, Definition } from '../code-index.ts';
import { flatten, lastName } from '../expression.ts';
import type { Site } from '../facts.ts';
import { holdsFor, reaches } from './error-tests.ts';
import type { RaisedError } from './errors.ts';
import { guardsAround } from './lookups.ts';
import { type Outcome, uncaught } from './mappings.ts';
import { spanAt } from './prefix.ts';
import { type Reply, repliesIn } from './replies.ts';

interface Place {
  owner: Definition;
  site: Site;
}

const MAX_CALLS_UP = 6;
const MAX_CALLERS = 24;

function callersOf(definition: Definition, index: CodeIndex): Place[] {
  const { fact, parent } = definition;
  if (!fact.name)
    return parent?.fact.kind === 'function' ? [{ owner: parent, site: { ...fact, owner: parent.position } }] : [];
  const users = index.usedBy(definition);
  const certain = users.filter((user) => index.certainUses(user).includes(definition));
  return (certain.length > 0 ? certain : users).slice(0, MAX_CALLERS).flatMap((owner) =>
    owner.file
      .details()
      .calls.filter((call) => call.owner === owner.position && lastName(call.path) === fact.name)
      .map((site) => ({ owner, site })),
  );
}

/** Where a `catch` gives the error up: by `next(error)`, or by throwing it again. */
function passesIn(clause: number, owner: Definition): Site[] {
  const { calls, exits } = owner.file.details();
  return [
    ...calls.filter(({ path, args }) => path === 'next' && args[0]?.kind === 'name'),
    ...exits.filter(({ how, value }) => how === 'throw' && (value.kind === 'name' || value.kind === 'opaque')),
  ].filter((site) => guardsAround(site, owner).includes(clause));
}

export function outcomesOf(
  reply: Reply,
  error: RaisedError,
  raiser: Definition,
  index: CodeIndex,
  depth = 0,
): Outcome[] {
  const seen = new Set([raiser]);
  const carried = reply.status ? [{ status: reply.status, via: [] }] : [];

  function answeredBy(chosen: Reply, owner: Definition, heading: Site): Outcome[] {
    const isNear = chosen.site.to - heading.from < 6;
    const via = isNear ? [spanAt({ ...heading, to: chosen.site.to }, owner)] : [spanAt(chosen.site, owner)];
    if (!chosen.error) return chosen.status ? [{ status: chosen.status, via, body: chosen.body }] : carried;
    if (depth > 1) return [];
    return outcomesOf(chosen, chosen.error, owner, index, depth + 1).map((next) => ({
      ...next,
      via: [...via, ...next.via],
      body: next.body ?? chosen.body,
    }));
  }

  /** Undefined if the error goes on. */
  function inClause(clause: number, owner: Definition, heading: Site): Outcome[] | undefined {
    const replies = repliesIn(owner, index).filter(({ site }) => guardsAround(site, owner).includes(clause));
    const passes = passesIn(clause, owner).map((site) => ({ site, reply: undefined }));
    const steps = [...replies.map((one) => ({ site: one.site, reply: one })), ...passes].sort(
      (a, b) => a.site.from - b.site.from,
    );
    for (const step of steps) {
      const isReached = reaches(step.site, clause, error, owner);
      // A test that cannot be decided, before an answer with the error's own status, asks whether it has one.
      if (isReached === undefined) return step.reply?.status || step.reply?.error ? [] : carried;
      if (isReached) return step.reply && answeredBy(step.reply, owner, heading);
    }
    return [];
  }

  function caught({ owner, site }: Place): Outcome[] | undefined {
    const clauses = [...owner.file.details().guards.entries()].filter(
      ([, guard]) =>
        guard.owner === owner.position && (guard.triedFrom ?? Infinity) <= site.from && site.from <= guard.from,
    );
    const inside = new Set(guardsAround(site, owner).map((at) => owner.file.details().guards[at]?.triedFrom));
    for (const [at, guard] of clauses.sort(([, a], [, b]) => (b.triedFrom ?? 0) - (a.triedFrom ?? 0))) {
      if (inside.has(guard.triedFrom) || !holdsFor(guard.test, error)) continue;
      const outcomes = inClause(at, owner, guard);
      if (outcomes) return outcomes;
      inside.add(guard.triedFrom);
    }
    return undefined;
  }

  /** An error value is answered where a caller tests for it by name. */
  function tested({ owner, site }: Place): Outcome[] | undefined {
    const { guards } = owner.file.details();
    for (const one of owner === raiser ? [] : repliesIn(owner, index)) {
      const heading = guardsAround(one.site, owner)
        .map((at) => guards[at])
        .find(
          (guard) =>
            guard &&
            !guard.isNegated &&
            flatten(guard.test).some((part) => part.kind === 'name' && error.names.includes(lastName(part.path))),
        );
      if (heading && heading.from >= site.from && reaches(one.site, undefined, error, owner) !== false)
        return answeredBy(one, owner, heading);
    }
    return undefined;
  }

  function follow(place: Place, callsUp: number): Outcome[] {
    const stopped = error.kind === 'value' ? tested(place) : caught(place);
    if (stopped) return stopped;
    if (callsUp > 0 && seen.has(place.owner)) return [];
    seen.add(place.owner);
    const callers = callsUp < MAX_CALLS_UP ? callersOf(place.owner, index) : [];
    if (callers.length > 0) return callers.flatMap((caller) => follow(caller, callsUp + 1));
    const outcome = uncaught(reply, error, place.owner, index);
    return outcome ? [outcome] : [];
  }

  return follow({ owner: raiser, site: reply.site }, 0);
}
