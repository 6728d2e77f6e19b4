/** Steps whose result depends on what else runs, or on chance. */
import { either, phrase, QUOTE } from './phrases.ts';
import type { Setting, WordingRule } from './rule.ts';

const EARLIER = either('previous, earlier, prior, preceding, above, former');
const RUN = either('scenarios?, tests?(?: cases?| runs?)?, examples?');
/** "The previous test result" and "the last test drive" are things of the domain. */
const ENDS_THERE = String.raw`(?=$|[,.;:]| (?:and|is|are|was|were|has|have|had|ran|passed|succeeded|created|left|should|still|exists?|with|to|in|for|as)\b)`;
const OTHER_SCENARIO = phrase(
  String.raw`\b${EARLIER} ${RUN}(?:'s\b|${ENDS_THERE})`,
  String.raw`\b(?:from|in|by|after|during|of) (?:the |an? )?(?:last|first|second|other|another|next) scenario\b`,
  String.raw`\b(?:\w{3,}ed|made|left|set up) (?:over )?(?:in|by|from|during) (?:the )?(?:(?:last|first|other|another) test|(?:previous|earlier) feature|test \d+)${ENDS_THERE}`,
  String.raw`\b(?:scenario|test) (?:above|before this one|before$)\b|\bthis (?:scenario|test) (?:runs|must run|is run) (?:after|before|first|last)\b|\bthis (?:scenario|test) depends on\b|\b(?:last|first) scenario's\b`,
  String.raw`\b(?:from|in|by|after) (?:the )?scenario (?:#?\d+|${QUOTE})`,
  String.raw`(?:\bscenario (?:#?\d+|${QUOTE})|(?:${QUOTE}|first|last) scenario) (?:has |was )?(?:already )?(?:been )?(?:run|ran|passed|completed|executed|finished)\b`,
  String.raw`\b(?:created|made|added|saved) (?:in|by) the ${QUOTE} scenario\b`,
  String.raw`\bfor the (?:next|following) (?:scenario|test)s?$`,
);
const TAKES_TESTS = /\b(?:students?|exams?|patients?|quiz|lab|pupils?)\b/i;

/** The suite of a test tool writes scenarios and tests of its own. */
function writesTests({ scenario }: Setting): boolean {
  const steps = [...scenario.backgrounds, scenario.node].flatMap((one) => one.steps);
  return steps.some(({ docString }) =>
    /^[ \t]*(Scenario|Feature)\b|\b(describe|it)[ (]["']/m.test(docString?.content ?? ''),
  );
}

export const scenarioOrder: WordingRule = {
  id: 'scenario-order',
  read({ plain }) {
    const found = OTHER_SCENARIO.exec(plain)?.[0];
    if (!found) return undefined;
    return {
      phrase: found,
      fault: 'relies on another scenario, so it fails alone, in another order or in parallel',
      fix: 'Set up what it needs in its own Given, or in a Background.',
      isExcused: (setting) =>
        writesTests(setting) || (/test/i.test(found) && TAKES_TESTS.test(`${setting.topic} ${setting.steps}`)),
    };
  },
};

const BY_CHANCE = phrase(
  String.raw`\b(?:sometimes|occasionally|intermittently|now and then|from time to time|once in a while|(?:most|some|half) of the time|(?:may|might) or (?:may|might) not (?:be|appear|see|show|get|receive|contain|succeed|fail|have))\b`,
  String.raw`\brandomly (?:fails?|drops?|times out|crashes)\b|\b(?:fails?|times out|crashes) (?:randomly|at random)\b`,
);
const UNSURE_OUTCOME = phrase(
  String.raw`\b(?:usually|probably|typically|rarely|seldom|(?<!how |as |most |more |less )often|in most cases|more often than not|(?:is|are|be) (?:un)?likely to)\b`,
  String.raw`\bwith (?:some|a certain|(?:a )?(?:high|low)) probability\b|\bthere is a (?:good |small )?chance that\b|\b(?:about|around) (?:half|a third|a quarter|\d+ ?%) of\b`,
  String.raw`\bmight (?:be|see|get|receive|appear|show)\b`,
  String.raw`\b(?:approximately|approx\.?|roughly|more or less|circa)(?= |$)`,
  String.raw`(?:^|\b(?:is|are|be|takes?|equals?|has|have|contains?|gets?|receives?|sees?) )(?:(?:about|around|close to) (?:[$€£]?\d+|half)|~ ?\d+)`,
  String.raw`\bwithin (?:an?|the) (?:(?:reasonable|acceptable|certain|normal|sensible) )?range$`,
  String.raw`\b(?:sees?|gets?|receives?|shows?|displays?) an? random \w+|^an? random \w+(?: \w+)? (?:is|should)\b|\bin (?:a )?random order\b|\b(?:is|are|be) (?:randomly \w+|\w+ (?:randomly|at random))\b`,
);
const TOLERANCE =
  /±|\+\/?-|\b(?:plus or minus|give or take|tolerance|margin|precision|delta|epsilon|decimal places?|within [$€£]?\d|between [$€£]?\d)/i;
const SEEDED = /\bseed(?:ed)?\b(?! data)|\brand(?:om)?:\d|\btolerance\b/i;
/** What follows is something said to the user. */
const REPORTED = /\b(?:warn\w*|told|informed|notified|says?|message|explains?)\b/i;

export const unboundedChance: WordingRule = {
  id: 'unbounded-chance',
  read({ plain, type }) {
    const found = BY_CHANCE.exec(plain) ?? (type === 'then' ? UNSURE_OUTCOME.exec(plain) : null);
    if (!found || TOLERANCE.test(plain)) return undefined;
    if (REPORTED.test(plain.slice(0, found.index)) && / that /.test(plain.slice(0, found.index))) return undefined;
    return {
      phrase: found[0],
      fault: 'leaves the result to chance or to an unstated margin, so no run can be called wrong',
      fix: 'State the exact outcome or its tolerance, and fix the seed of what is random.',
      isExcused: ({ steps }) => SEEDED.test(steps),
    };
  },
};

const SEVERAL = String.raw`(?:two|three|four|five|ten|both|all|several|multiple|many|[2-9]|\d\d+)`;
const ACTORS = String.raw`(?:\w+(?:ers|ors|ents|ants)|people|admins|guests|of them|of us|threads|processes|requests|jobs|sessions)`;
const MANY_ACT = phrase(
  String.raw`^(?:the )?${SEVERAL} (?:\w+ )?(?:${ACTORS}|\w+s)\b|\bby ${SEVERAL} \w+`,
  String.raw`^(?:both|they|we both)\b`,
  String.raw`^(?!i |we )(?:${QUOTE}|(?:the |an? )?\w+(?: \w| ${QUOTE})?) and (?:${QUOTE}|\w+)`,
  String.raw`\b(?:another|a second|the other) (?:\w+(?:er|or|ent)|admin|process|thread|request|session)\b`,
  String.raw`\b(?:requests|threads|transactions|calls|updates|writes|transfers|twice|times)\b`,
);
const TOGETHER =
  /\b(?:simultaneously|at (?:exactly )?the (?:exact |very )?same (?:time|moment|instant)|at once|in parallel)\b/i;
const RACES = phrase(
  String.raw`\bconcurrently\b`,
  String.raw`\b(?:sends?|makes?|submits?|fires?|issues?) ${SEVERAL} (?:concurrent|simultaneous|parallel) \w+`,
  String.raw`^${SEVERAL} (?:concurrent|simultaneous|parallel) \w+ (?!(?:is|are) (?:allowed|permitted|configured))\w+`,
  String.raw`\bwhile (?:the|an?) (?:\w+ ){0,2}(?:batch|job|import|sync|backup|migration) (?:\w+ )?(?:is (?:still )?(?:running|in progress)|runs)\b`,
  String.raw`\bduring (?:the|an?) (?:\w+ ){0,2}(?:batch(?: (?:job|run|process\w*))?|(?:background|cron|nightly) job)\b`,
);
/** "Two offers are active at the same time" is a state, and no race. */
const IS_STATE = /\b(?:is|are) (?:\w+ )?(?:active|valid|open|available|enabled|scheduled|logged in|signed in)\b/i;
const SYNCHRONISED =
  /\b(?:barrier|latch|semaphore|mutex|synchroni[sz]\w+|(?:holds?|acquires?|takes?) (?:the|a) lock|(?:is|are) (?:paused|held|blocked) (?:at|before|after|until)|waits? (?:for|until) (?:both|all)|(?:both|all)(?: \w+){0,2} (?:have|has) (?:finished|completed))\b/i;
const ABOUT_PARALLELISM = /\b(?:parallel\w*|concurren\w+|thread\w*)\b/i;

export const uncontrolledConcurrency: WordingRule = {
  id: 'uncontrolled-concurrency',
  read({ plain, type }) {
    if (type === 'then') return undefined;
    const together = TOGETHER.exec(plain);
    const found = RACES.exec(plain) ?? (together && MANY_ACT.test(plain) ? together : null);
    if (!found || IS_STATE.test(plain)) return undefined;
    return {
      phrase: found[0],
      fault: 'lets things race with nothing to order them, so runs can differ',
      fix: 'Spell out the interleaving, step by step, or say what holds one side until the other is ready.',
      isExcused: ({ steps, topic }) => SYNCHRONISED.test(steps) || ABOUT_PARALLELISM.test(topic),
    };
  },
};
