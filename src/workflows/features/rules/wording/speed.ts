import { either, MILLISECONDS, NUMBER, phrase, SECONDS } from './phrases.ts';
import type { WordingRule } from './rule.ts';

const BOUND =
  either(`(?<=\\b(?:responds?|answers?|loads?|returns?|completes?) )in, within, under, less than, no (?:more|longer) than, at most, faster than, quicker than, below, not exceed
  (?:not|never) (?:take|be) (?:more|longer) than`);
const BOUNDED = phrase(String.raw`(?:\b${BOUND}|<=?) ?(?<amount>${NUMBER}) ?(?:(?<fine>${MILLISECONDS})|${SECONDS})\b`);
const PERFORMS =
  /\b(?:respon(?:ds?|ses?)|answer(?:s|ed)?|repl(?:y|ies)|load(?:s|ed)?|render(?:s|ed)?|return(?:s|ed)?|complete[sd]?|finish(?:es|ed)?|takes?|took|process(?:es|ed)|executes?|generated|calculated|served|latency|duration)\b/i;
/** With a longer bound, these say how long to poll. */
const SHOWS = /\b(?:appears?|(?:is|are|be) (?:shown|displayed|visible)|opens?)\b/i;
const LONGEST_TO_SHOW = 5;
const IS_DONE = /\b(?:is|are) (?:finished|completed?)\b/i;
const RESPONDS = /\b(?:responds?|answers?|replies|response time|latency)\b/i;
/** "Within 200 ms the list is empty" retries its check until then. */
const OPENS_CLAUSE = /(?:^|\b(?:that|then|and) |[,>] )$/i;
const POLLS = /\b(?:eventually|waits?|polls?|becomes?|equals?|contains?|exists?|has received)\b/i;
const BUSINESS_LIMIT =
  /\b(?:expir\w+|valid|locks?|locked|times? out|timeout|cancel\w*|retr(?:y|ies|ied)|again|twice|countdown|quiz|alarm)\b/i;
const THROUGHPUT =
  /\b(?:handles?|sustains?|serves?|process(?:es)?|throughput)\b.{0,30}\b\d[\d,]* (?:requests|transactions|queries|messages|operations) ?(?:per|a|\/) ?second\b/i;
const ABOUT_SPEED = /\b(?:perf|performance|load test\w*|latency|sla|benchmarks?|stress|response times?|timeouts?)\b/i;

function isOfSpeed({ 0: found, index, groups }: RegExpExecArray, plain: string): boolean {
  if (RESPONDS.test(plain)) return true;
  const isTimeOut = /^within/i.test(found);
  if (isTimeOut && (OPENS_CLAUSE.test(plain.slice(0, index)) || POLLS.test(plain))) return false;
  if (groups?.fine) return true;
  const isLong = Number(groups?.amount) > LONGEST_TO_SHOW;
  if (isTimeOut && isLong && IS_DONE.test(plain)) return false;
  return PERFORMS.test(plain) || (SHOWS.test(plain) && !isLong);
}

export const performanceBound: WordingRule = {
  id: 'performance-bound',
  read({ plain, type }) {
    if (type === 'given' || type === 'when' || BUSINESS_LIMIT.test(plain)) return undefined;
    const bound = BOUNDED.exec(plain);
    const found = bound && isOfSpeed(bound, plain) ? bound[0] : THROUGHPUT.exec(plain)?.[0];
    if (!found) return undefined;
    return {
      phrase: found,
      fault: 'sets a bound on speed, which depends on the machine as much as on the behaviour',
      fix: 'Keep the outcome here, and move the bound to a performance test.',
      isExcused: ({ topic }) => ABOUT_SPEED.test(topic),
    };
  },
};
