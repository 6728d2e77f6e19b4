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
const BUSINESS_LIMIT =
  /\b(?:expir\w+|valid|locks?|locked|times? out|timeout|cancel\w*|retr(?:y|ies|ied)|again|twice|countdown|quiz|alarm)\b/i;
const THROUGHPUT =
  /\b(?:handles?|sustains?|serves?|process(?:es)?|throughput)\b.{0,30}\b\d[\d,]* (?:requests|transactions|queries|messages|operations) ?(?:per|a|\/) ?second\b/i;
const ABOUT_SPEED = /\b(?:perf|performance|load test\w*|latency|sla|benchmarks?|stress|response times?|timeouts?)\b/i;

export const performanceBound: WordingRule = {
  id: 'performance-bound',
  read({ plain, type }) {
    if (type === 'given' || type === 'when' || BUSINESS_LIMIT.test(plain)) return undefined;
    const bound = BOUNDED.exec(plain);
    const isOfSpeed =
      bound &&
      (bound.groups?.fine ||
        PERFORMS.test(plain) ||
        (SHOWS.test(plain) && !(Number(bound.groups?.amount) > LONGEST_TO_SHOW)));
    const found = isOfSpeed ? bound[0] : THROUGHPUT.exec(plain)?.[0];
    if (!found) return undefined;
    return {
      phrase: found,
      fault: 'sets a bound on speed, which depends on the machine as much as on the behaviour',
      fix: 'Keep the outcome here, and move the bound to a performance test.',
      isExcused: ({ topic }) => ABOUT_SPEED.test(topic),
    };
  },
};
