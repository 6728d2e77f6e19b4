/** What pressing a control runs, and the moves that this makes. */
import { contains, type Span } from '../../base/span.ts';
import type { CodeIndex, Definition, IndexedFile } from '../../code/code-index.ts';
import { type Expression, flatten, lastName } from '../../code/expression.ts';
import type { GuardFact, Site } from '../../code/facts.ts';
import { textsOfLabel } from '../../code/labels/texts.ts';
import { isType, scopesOf, withContents } from '../../code/resolve/definitions.ts';
import { type Move, movesIn } from '../moves.ts';
import { guardsOf, isDead, type Placed, placed } from '../places.ts';
import { controlsIn, type Handler, handlersNamed, handlersOf } from './handlers.ts';

const MOST_HANDLERS = 60;
const ON_FAILURE = /(?:^|\.)(?:catch(?:Error)?|(?:on|addOn)?(?:[eE]rror|[fF]ailure)(?:Listener)?)$/;

export interface Reached {
  move: Move;
  /** The conditions between the press and the move. */
  guards: GuardFact[];
  via: Span[];
}

export interface Press extends Placed {
  reached: Reached[];
  /** The functions that it runs. */
  runs: Definition[];
}

/** The functions written inside a handler that a press does not run: a dialog's own buttons, and what a failure calls. */
function setAside(scope: Definition, index: CodeIndex): Definition[] {
  const { file } = scope;
  const ofButtons = controlsIn(file, index).flatMap(({ site }) => (site.caption && site.action) || []);
  const ofFailures = file
    .details()
    .calls.filter((call) => contains(scope.fact, call))
    .flatMap(({ path, args }) =>
      ON_FAILURE.test(path)
        ? args
        : args.flatMap(flatten).flatMap((one) => (one.kind === 'pair' && ON_FAILURE.test(one.name) ? one.value : [])),
    );
  return [...ofButtons, ...ofFailures]
    .flatMap((one) => (one.kind === 'function' ? index.definitionAt(file, one.definition) : []))
    .filter((inner) => inner !== scope && scopesOf(inner).includes(scope))
    .flatMap(withContents);
}

function ownSitesOf({ scope, lines }: Handler, index: CodeIndex): (site: Site) => boolean {
  const others = setAside(scope, index);
  const owners = new Set(withContents(scope).flatMap((one) => (others.includes(one) ? [] : one.position)));
  return (site) => owners.has(site.owner) && (!lines || contains(lines, site));
}

/** The state that some code switches on, each with the place that does. */
function flagsSetIn({ file }: Definition, isOwn: (site: Site) => boolean): { name: string; site: Site }[] {
  const { bindings, calls } = file.details();
  const isOn = (value: Expression): boolean => value.kind !== 'flag' || value.value === true;
  const assigned = bindings.filter((one) => one.how === 'assignment' && isOwn(one) && isOn(one.value));
  const toggled = calls.filter((call) => isOwn(call) && call.path.endsWith('.toggle'));
  return [
    ...assigned.map((site) => ({ name: lastName(site.name), site })),
    ...toggled.map((site) => ({ name: lastName(site.path.replace(/\.toggle$/, '')), site })),
  ];
}

/** The `else` of a check that refuses is no more a condition than the code after an early return is. */
function isPastACheck(guard: GuardFact, file: IndexedFile): boolean {
  const isItsCheck = (other: GuardFact): boolean =>
    other.from === guard.from && other.owner === guard.owner && !other.isNegated;
  return (
    guard.isNegated === true &&
    !guard.rejects &&
    file.details().guards.some((other) => isItsCheck(other) && other.rejects)
  );
}

function follow(first: Handler[], index: CodeIndex): Pick<Press, 'reached' | 'runs'> {
  const steps = first.map((handler) => ({ ...handler, guards: [] as GuardFact[] }));
  const reached: Reached[] = [];
  for (const step of steps) {
    const { scope, lines, via } = step;
    const { file } = scope;
    const isOwn = ownSitesOf(step, index);
    const guardsAt = (site: Site): GuardFact[] => [
      ...step.guards,
      ...guardsOf(placed(file, site, index)).filter(
        (guard) => isOwn(guard) && !(lines && contains(guard, lines)) && !isPastACheck(guard, file),
      ),
    ];
    const flags = flagsSetIn(scope, isOwn);
    for (const move of movesIn(file, index)) {
      const isOfThisView = scopesOf(move.owner).find(isType) === scopesOf(scope).find(isType);
      const start = move.flag
        ? flags.find(({ name }) => isOfThisView && name === lastName(move.flag ?? ''))?.site
        : move.site;
      if (start && isOwn(start)) reached.push({ move, guards: guardsAt(start), via });
    }
    for (const call of file.details().calls.filter(isOwn))
      for (const next of handlersNamed(call.path, index.definitionAt(file, call.owner), via, index)) {
        const isNew = !steps.some((one) => one.scope === next.scope && one.lines === next.lines);
        if (isNew && steps.length < MOST_HANDLERS) steps.push({ ...next, guards: guardsAt(call) });
      }
  }
  return { reached, runs: steps.flatMap(({ scope, lines }) => (lines ? [] : scope)) };
}

/** The controls and links of a file that read as asked. */
export function pressesIn(file: IndexedFile, isCaption: (text: string) => boolean, index: CodeIndex): Press[] {
  const reads = (value: Expression | undefined, { owner, site }: Placed): boolean =>
    value !== undefined && textsOfLabel({ ...site, value }, owner, index).some(({ text }) => isCaption(text));
  const pressed = controlsIn(file, index)
    .filter((control) => reads(control.site.caption, control))
    .map((control): Press => ({ ...control, ...follow(handlersOf(control, [], index), index) }));
  const isOfAHandler = ({ owner }: Move): boolean =>
    pressed.some(({ runs }) => scopesOf(owner).some((one) => runs.includes(one)));
  const links = movesIn(file, index).filter(
    (move) => reads(move.caption, move) && !isOfAHandler(move) && !isDead(move, index),
  );
  return [...pressed, ...links.map((move) => ({ ...move, reached: [{ move, guards: [], via: [] }], runs: [] }))];
}
