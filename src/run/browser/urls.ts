import { SpecproofError } from '../../base/errors.ts';

const LONGEST = 300;

/** Throws unless it is an http or https URL. */
export function webUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.href;
  throw new SpecproofError(`Cannot open ${shownUrl(text)}. Give an http or https URL, such as http://localhost:3000.`);
}

/** For a report, which is shared: without a user name or password. */
export function shownUrl(url: string): string {
  const shown = url.replace(/^(\w+:\/\/)[^/?#]*@/, '$1');
  return shown.length > LONGEST ? `${shown.slice(0, LONGEST - 1)}…` : shown;
}
