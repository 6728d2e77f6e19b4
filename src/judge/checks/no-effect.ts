import type { CodeIndex, Definition } from '../../code/code-index.ts';
import { lastName } from '../../code/expression.ts';
import { namedOwner } from '../../code/resolve/definitions.ts';
import { agreed, type Checker, leftOpen } from '../finding.ts';
import type { Refusal } from '../refusals/refusal.ts';

const WRITES =
  /^(?:save|create|insert|update|upsert|delete|destroy|remove|add|push|commit|persist|put|exec(?:ute)?|write|store)/i;

function writesBefore(line: number, { file, fact }: Definition): boolean {
  return file
    .details()
    .calls.some(
      ({ path, from }) =>
        fact.from < from &&
        from < line &&
        WRITES.test(lastName(path)) &&
        (path.includes('.') || /^(?:save|insert|persist|store)/.test(path)),
    );
}

/** The check leaves its function, and nothing is written on the way to it. */
function comesFirst({ owner, site, isExit }: Refusal, reach: ReadonlySet<Definition>, index: CodeIndex): boolean {
  const { name } = namedOwner(owner).fact;
  const callers = index.usedBy(namedOwner(owner)).filter((caller) => reach.has(caller));
  const lineOfCall = (caller: Definition): number =>
    caller.file.details().calls.find((call) => call.owner === caller.position && lastName(call.path) === name)?.from ??
    0;
  return (
    isExit && !writesBefore(site.from, owner) && !callers.some((caller) => writesBefore(lineOfCall(caller), caller))
  );
}

export const checkNoEffect: Checker<'no-effect'> = ({ wording }, { refusals, request, index, clause }) => {
  const reach = request()?.reach;
  const [first] = refusals;
  if (!reach || !first || !refusals.every((refusal) => comesFirst(refusal, reach, index))) {
    return leftOpen(wording, 'the request is not seen to be refused before anything is written');
  }
  const found = 'the request is refused before anything is written';
  return agreed(
    { expected: wording, found, evidence: first.evidence, owner: first.owner, terms: clause.rest },
    first.doubt,
  );
};
