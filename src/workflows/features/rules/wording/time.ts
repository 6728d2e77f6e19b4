import { either, MILLISECONDS, MINUTES, NUMBER, phrase, SECONDS } from './phrases.ts';
import type { Setting, WordingRule } from './rule.ts';

/** Nobody sleeps for longer in earnest: such a step moves a fake clock. */
const FEW_MINUTES = `(?:10|\\d|an?|one|two|three|five|half a|a few|a couple of) (?:more )?${MINUTES}`;
const SHORT = `(?:${NUMBER}[ -]?(?:more )?(?:${MILLISECONDS}|${SECONDS})|${FEW_MINUTES})\\b`;
const WAITS = String.raw`(?<!\b(?:is|are|was|were|be|been|has|have|had|not|to) )\b(?:wait(?:s|ed|ing)?|sleep(?:s|ing)?|slept|pause[sd]?|idles?)`;
const SLEEP = phrase(
  `(?:${WAITS}|(?<=^(?:i|we) have )waited|^(?:i|we) delay)(?: (?:for|another|about|around|exactly|at least|an additional|a further|the test|execution))* ${SHORT}(?! (?:until|or until|at most|max))`,
  `${WAITS}(?: for)? (?:a (?:little |short )?(?:moment|bit|while|little)|briefly|some time)\\b(?! until)`,
  '^(?:(?:i|we) )?(?:wait|sleep|pause)(?: for)? \\d+$',
  `\\b(?:there is|after|adds?|takes?) an? (?:${SHORT} (?:pause|sleep|wait)|(?:pause|sleep|wait) of ${SHORT})`,
  `^(?:an? (?:pause|wait) of ${SHORT}|an? ${SHORT} (?:pause|wait))$`,
  String.raw`^(?:eval )?(?:[\w.]+\.)?(?:sleep|pause)\(\d+\)`,
);
/** In an outcome, another's waiting is the behaviour under test. */
const TESTER_WAITS = /^(?:(?:i|we|(?:the )?(?:user|customer|visitor|admin)|he|she|they) )?(?:wait|sleep|pause|after)/i;
const HAS_LENGTH = phrase(SHORT, String.raw`\d`);
const CODE_SLEEPS = /\b(?:u?sleep|delay|pause|setTimeout|wait_?for_?timeout)\w*(?:\(| [\w(])|\.wait\((?!['"`]@)/i;
const CODE_MOVES_CLOCK = phrase(
  String.raw`\b(?:timecop|delorean|freezegun|freeze_time|time_machine|travel(?:_to)?|advanceTimers\w+|setSystemTime|setTestNow|cy\.tick)\b`,
  String.raw`(?:clock|time_?provider|frozen\w*|freezer)(?:\(\))?(?:\.|->)(?:tick|advance|fast_?forward|run_?for|move|shift|add|set|step)`,
);
const CODE_AWAITS_STATE =
  /(?<!\b(?:def|void|function|Task) )\bwait_?(?:for|until)[a-z_]*[ \t]*(?:\((?!\d)|\{|do\b|$)/im;

const CLOCK = either(
  `(?:the )?(?:current |system |business |server |today's )?(?:date|time|clock|day|month|year)(?: and time)?, today, now`,
);
const MOMENT = String.raw`(?:now |currently |the )?(?:["'<]|\d|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w* \d|noon|midnight)`;
const PINNED = new RegExp(
  [
    `^(?:that )?${CLOCK} (?:is|was|reads|shows|says)(?: set to| fixed at| pinned to)? ${MOMENT}`,
    `^it(?: i|')s ${MOMENT}`,
    String.raw`\b(?:sets?|moves?|advances?) the (?:(?:current|system|business|server) (?:date|time)|clock)\b|^(?:i|we) set the (?:date|time) to\b`,
    String.raw`\b(?:clock|time|date) (?:is|has been) (?:frozen|fixed|pinned|mocked|stubbed|faked|stopped)\b`,
    String.raw`\b(?:freezes?|frozen|fixed|pinned|mock(?:ed)?|stub(?:bed)?|fake|virtual|simulated) (?:the )?(?:clock|time|timers)\b`,
    String.raw`\btime[ -]?travel|\btravels? (?:in time )?to ["'<\d]|\btimecop\b|\bfreezegun\b`,
  ].join('|'),
  'im',
);
const FAKE_TIMERS = /\b(?:fake|virtual|simulated|mock(?:ed)?) (?:clock|time|timers)\b/i;
const PINNING_TAG =
  /@(?:freeze|frozen|timecop|(?:fixed|fake|mock(?:ed)?) (?:clock|time|date)|(?:clock|time) (?:frozen|freeze|travel))/i;

const READS_CLOCK = phrase(
  String.raw`(?<!\b(?:select|pick|choos|enter)(?:e|ing)? )\b(?:today|tomorrow|yesterday)'s (?:date|time|day|weekday)\b|\bdate of today\b`,
  String.raw`\b(?:current (?:system |server )?(?:date|time|timestamp|datetime|day|weekday|month|year|hour)|system (?:date|time|clock))\b(?![ -](?:zone|slot|entry|range|format|filter|period|picker|signature|step|limit))(?!'s)`,
  String.raw`\b(?:is|be|are|equals?|shows?|displays?|contains?|dated|stamped|due|set to|scheduled for|created|expires?) (?:today|tomorrow|yesterday)(?=$|[,.]| (?:and|at)\b)`,
  String.raw`\btoday as (?:the|its)\b`,
  String.raw`\b(?:time|date|timestamp|\w+[_ ]at)(?: \w+)? (?:is|be|equals?)(?: set to| equal to)? (?:right |just )?now$`,
);
const CLOCK_CALL =
  /\b(?:Date\.now|(?:DateTime|LocalDate|LocalDateTime|Instant|datetime|Time)\.(?:now|Now|UtcNow|today|Today)|System\.currentTimeMillis)\b|\bnew Date\(\)/;

const isPinned = ({ setUp, topic }: Setting): boolean => PINNED.test(setUp) || PINNING_TAG.test(topic);

/** "Wait a moment" gives no length, so its definition may as well wait for a state. */
function isNoSleep(code: string, found: string): boolean {
  // The pattern repeats the step's own words.
  const body = code.replace(/(["'/]).*?\b(?:sleep|pause|delay|wait).*?\1/i, '');
  if (CODE_SLEEPS.test(body)) return false;
  return CODE_MOVES_CLOCK.test(body) || (!HAS_LENGTH.test(found) && CODE_AWAITS_STATE.test(body));
}

export const fixedSleep: WordingRule = {
  id: 'fixed-sleep',
  read({ plain, type }) {
    const found = SLEEP.exec(plain)?.[0];
    if (!found || (type === 'then' && !TESTER_WAITS.test(plain))) return undefined;
    return {
      phrase: found,
      fault: 'waits for a fixed time, which slows every run and never checks that the wait did its job',
      fix: 'Wait for the event or state that the next step needs, or move a fake clock.',
      isExcused: ({ setUp, topic, codeOf }, step) =>
        FAKE_TIMERS.test(setUp) || PINNING_TAG.test(topic) || isNoSleep(codeOf(step), found),
    };
  },
};

export const unpinnedClock: WordingRule = {
  id: 'unpinned-clock',
  read({ plain, type }) {
    const found = CLOCK_CALL.exec(plain) ?? (type === 'then' ? READS_CLOCK.exec(plain) : null);
    if (!found) return undefined;
    return {
      phrase: found[0],
      fault: 'depends on the real clock, so its result can change with the moment of the run',
      fix: 'Pin the clock in a Given, such as "today is 2024-03-01", and expect that value.',
      isExcused: isPinned,
    };
  },
};
