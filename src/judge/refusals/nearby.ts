import { memoized, unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { Definition } from '../../code/code-index.ts';
import type { Inquiry } from '../inquiry.ts';
import { bestOf, isDead } from '../places.ts';
import { reachFrom } from '../request.ts';
import { holds, withoutFiller } from '../vocabulary.ts';
import { refusalsByAccess } from './access.ts';
import type { Refusal } from './refusal.ts';
import { refusalsIn, termsOfRefusal } from './refusals.ts';

const LEADS_FOLLOWED = 12;
const MOST_NAMING = 20;
/** A refusal is the one that a trigger describes if it has this share of the trigger's words, and two at least. */
const LEAST_SHARE = 0.6;

const known = new WeakMap<object, Refusal[]>();

function definitionsNear({ request, location, index }: Inquiry): Definition[] {
  const reach = request()?.reach;
  if (reach) return [...reach];
  return [...reachFrom(unique(location.leads.slice(0, LEADS_FOLLOWED).map(({ definition }) => definition)), index, 1)];
}

/** The refusals that the criterion's request can meet, or with no request, those around its leads. */
export function refusalsNear(inquiry: Inquiry): Refusal[] {
  const refusals =
    known.get(inquiry.location) ??
    [
      ...definitionsNear(inquiry).flatMap((definition) => refusalsIn(definition, inquiry)),
      ...(inquiry.request()?.endpoints.flatMap((endpoint) => refusalsByAccess(endpoint, inquiry)) ?? []),
    ].filter((refusal) => !isDead(refusal, inquiry.index));
  known.set(inquiry.location, refusals);
  return refusals;
}

/** The refusals of the code that spells an error's name, wherever it is. */
export function refusalsNaming(name: string, inquiry: Inquiry): Refusal[] {
  const owners = unique(
    inquiry.search
      .passagesWith(termsOf(name))
      .slice(0, MOST_NAMING)
      .map(({ definition }) => definition),
  );
  return owners.flatMap((owner) => refusalsIn(owner, inquiry)).filter((refusal) => !isDead(refusal, inquiry.index));
}

/** Of several refusals for one case, those in the place that the criterion speaks of. */
export function mostRelevant(refusals: Refusal[], { vocabulary, closenessOf }: Inquiry): Refusal[] {
  return bestOf(refusals, (refusal) => vocabulary.overlap(termsOfRefusal(refusal)) + closenessOf(refusal.owner), 0.9);
}

/** For a case that has no set wording, such as "the end date is before the start date". */
export function refusalsDescribedBy(terms: readonly string[], inquiry: Inquiry): Refusal[] {
  const wanted = withoutFiller(terms);
  const sharedWith = memoized((refusal: Refusal) => wanted.filter((term) => holds(refusal.terms, term)).length);
  const least = Math.max(2, LEAST_SHARE * wanted.length);
  return mostRelevant(
    bestOf(
      refusalsNear(inquiry).filter((one) => one.guard && sharedWith(one) >= least),
      sharedWith,
    ),
    inquiry,
  );
}
