/** The places where a file sends its user to another page or screen. */
import type { IndexedFile } from '../code/code-index.ts';
import { type Expression, lastName, wordingOf } from '../code/expression.ts';
import type { Site } from '../code/facts.ts';
import { derived, type Placed, placed } from './places.ts';

export interface Move extends Placed {
  /** A path, or the words of a route's name. */
  target: string;
  to: Expression;
  /** The label of the control that starts it: its words, and as it is written. */
  trigger: string;
  caption?: Expression;
  /** The state that makes the move when it is set. */
  flag?: string;
  /** The user may follow it or not. */
  isLink: boolean;
}

const REDIRECTS =
  /^(?:redirect|sendRedirect|createUrlTree|parseUrl|RedirectTo(?:Action|Page|Route)|redirect_to|HttpResponseRedirect|RedirectResponse|LocalRedirect)$/i;

export const movesIn = derived((file: IndexedFile, index): Move[] => {
  const { navigations, calls, texts, bindings } = file.details();
  /** An address is often made first: `new URL('/login', base)`, or a copy that is given another `pathname`. */
  const pathIn = (target: Expression, site: Site): Expression => {
    if (target.kind === 'call' && target.path === 'URL') return target.args[0] ?? target;
    const names = target.kind === 'name' ? [target.path, `${target.path}.pathname`] : [];
    const given = bindings.findLast(
      (one) => one.owner === site.owner && one.from <= site.from && names.includes(one.name),
    );
    if (given?.name.endsWith('.pathname')) return given.value;
    return given?.value.kind === 'call' && given.value.path === 'URL' ? pathIn(given.value, site) : target;
  };
  const moveTo = (target: Expression, site: Site, trigger?: Expression): Move => {
    const at = placed(file, site, index);
    const first = pathIn((target.kind === 'list' ? target.items[0] : target) ?? target, site);
    return {
      ...at,
      target: String(index.evaluate(first, at.owner)?.value ?? wordingOf(first)).trim(),
      to: first,
      trigger: trigger ? wordingOf(trigger) : '',
      caption: trigger,
      isLink:
        trigger !== undefined &&
        !calls.some(({ from, to }) => from <= site.from && site.to <= to && to - from <= site.to - site.from),
    };
  };
  const redirects = calls.flatMap((call) => {
    const target =
      REDIRECTS.test(lastName(call.path)) && !navigations.some(({ from }) => from === call.from)
        ? call.args.findLast(({ kind }) => kind !== 'number' && kind !== 'pair' && kind !== 'record')
        : undefined;
    return target ? [moveTo(target, call)] : [];
  });
  const views = texts
    .filter(({ value }) => value.startsWith('redirect:'))
    .map((text) => moveTo({ kind: 'text', value: text.value.slice('redirect:'.length) }, text));
  return [
    ...navigations.map((one) => ({ ...moveTo(one.target, one, one.trigger), flag: one.flag })),
    ...redirects,
    ...views,
  ];
});
