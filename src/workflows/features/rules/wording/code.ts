import { either, phrase, shape } from './phrases.ts';
import type { Hit, Reading, Setting, WordingRule } from './rule.ts';
import type { Quote } from './wording.ts';

const CLASS = String.raw`[A-Z]+[a-z\d]+[A-Z][A-Za-z\d]*`;
const IDENTIFIER = String.raw`(?:[a-z]+[A-Z][A-Za-z\d]*|[a-z]+(?:_[a-z\d]+)+)`;
const ROLE = either(
  'Service, Controller, Repository, Manager, Handler, Factory, Impl, Dao, DAO, Dto, DTO, Exception, Helper, Processor, Validator, Provider',
);
const CALL = String.raw`(?<![\w.])(?:[A-Za-z_]\w*(?:\.|::|#|->))*[A-Za-z_]\w+\(\)|\b[A-Z]\w+(?:\.|::|#|->)[a-z]\w+\([^()]*\)`;
const EXTENSION = either(
  'com, org, net, io, js, ts, json, xml, txt, md, html, pdf, png, jpg, csv, ya?ml, cs, java, feature, config, docx, xlsx, zip, exe, dll, php, rb, py',
);
/** A thing with a name of its own, such as `VirtualService "reviews"`, is of the domain. */
const IS_NO_KIND = String.raw`(?:(?<=Exception)|(?<!"" \w+)(?! ""))`;
const CODE = shape(
  CALL,
  String.raw`\b(?:com|org|net|io|java|javax)(?:\.[a-z]\w*)+\.[A-Z]\w+`,
  String.raw`\b(?:${CLASS}(?:\.|::|#)(?!${EXTENSION}\b)[a-z]\w+|[A-Z]\w+(?:\.|::|#)\w+(?= (?:method|function|is called)\b))`,
  String.raw`(?<!\b(?:be|is|equals|code|named|called) |\b(?:sees?|clicks?|selects?|opens?) (?:on )?(?:the |an? )?)\b[A-Z]+[a-z][A-Za-z\d]*${ROLE}\b(?!\.\w)${IS_NO_KIND}`,
  String.raw`\b(?:${IDENTIFIER}|${CLASS})(?= (?:method|function) (?:is|was|should be|gets) (?:called|invoked|executed)\b| function\b| method (?:returns|throws|of the|on the)\b)`,
  String.raw`(?<=\b(?:calls?|invokes?) (?:the )?)(?:${IDENTIFIER}|${CLASS})(?= method\b)`,
  String.raw`\b[A-Z]\w+#[a-z]\w+`,
  String.raw`\b${CLASS}(?= (?:class|interface)(?:$| (?:is|has|should|returns|with)\b))|\b${IDENTIFIER}(?= variable\b)`,
  String.raw`(?<=\b(?:the|calls?|invokes?) (?:method|function|variable) )${IDENTIFIER}\b|(?<=\b(?:the|of) class )${CLASS}\b`,
);
/** Each of `CODE`'s shapes has one of these, and few steps do. */
const MAY_BE_CODE = /[a-z\d][A-Z]|\w[_(]|\w(?:\.|::|#|->)\w/;
/** Code that is spoken of by names which could be any word. */
const CODE_IN_WORDS = shape(
  String.raw`\b\w+ (?:method|function|constructor) (?:of|on) the [A-Z]\w+ (?:class|object)\b|\b[A-Z]\w+ class is instantiated\b`,
  String.raw`\b\w+ (?:method|function) (?:is (?:called|invoked) with|(?:should )?(?:returns? (?:null|nil|None|undefined|true|false)|throws?))\b`,
);
const IS_NAME = shape(String.raw`^(?:${IDENTIFIER}|${CLASS}|\w+(?:(?:\.|::|#)\w+)+)(?:\(.*\))?$`);
const IS_CALL = shape(`^(?:${CALL})$`);
const CALLED_BEFORE = /\b(?:(?:the|calls?|invokes?) (?:method|function)|(?:the|of) class|the variable) $/i;
const CALLED_AFTER =
  /^ (?:(?:method|function) (?:(?:is|was|should be|gets) (?:called|invoked|executed)|returns|throws|of the|on the)|(?:is|should be) (?:invoked|instantiated))\b/i;

const TABLE = String.raw`[\w."]+`;
const SQL = shape(
  String.raw`\bSELECT .{1,200}? FROM ${TABLE}|\bINSERT INTO ${TABLE}|\bUPDATE ${TABLE} SET\b|\bDELETE FROM ${TABLE}|\b(?:CREATE|DROP|ALTER|TRUNCATE) TABLE\b`,
  String.raw`^select (?:\*|count\(.*\)) from \w+|^select [\w., ]+ from \w+ where \w+ ?[=<>]|^insert into \w+ ?(?:\(|values)|^update \w+ set \w+ ?=|^delete from \w+ where\b`,
);
const ABOUT_SQL = /\b(?:sql\w*|injection|quer(?:y|ies)|migrations?)\b/i;
const IS_INPUT = /\b(?:enters?|types?|fills?|search(?:es)?|submits?|sees?|contains?|file)\b/i;

const METHOD = either('GET, POST, PUT, PATCH, DELETE, HEAD, OPTIONS');
const STATUS = String.raw`[1-5]\d\d\b`;
const HTTP_CALL = shape(
  String.raw`\b${METHOD} (?:requests?\b|call\b|(?:to |on )?\/\S*)`,
  String.raw`\b(?:I|we|client) ${METHOD} (?:to |"")|\b(?:HTTP|[Aa]n?) ${METHOD}\b(?= (?:to|is|on|with)\b|$)`,
  String.raw`\b(?:[Rr]esponse|[Rr]equest|HTTP) headers? ""|"" (?:response|request|HTTP) header\b`,
);
const HTTP_STATUS = phrase(
  String.raw`\b(?:(?:status|response|http)[ -]?code|(?:response|http) status|status of the (?:http )?response)(?: (?:should|must|will|not|be|is|of|equals?|to|was|returned|received))* ${STATUS}`,
  String.raw`\bHTTP ${STATUS}`,
  String.raw`\b${STATUS} (?:status(?: code)?|(?:http )?response|OK|No Content|Bad Request|Unauthori[sz]ed|Forbidden|Not Found|Internal Server Error)\b(?! (?:error )?page)|\b(?:201 Created|409 Conflict)\b`,
  String.raw`\b(?:responds?|response|returns?|answers?|replies)(?: (?:with|has|have|should|is|be|a|an))* status ${STATUS}`,
  String.raw`\b(?:(?:server|api|endpoint|service) (?:should )?(?:responds?|returns?|answers?)(?: with)?(?: a)?|the response (?:is|should be)(?: a)?|^(?:the )?status (?:is|should be)|^(?:i|we) (?:should )?(?:get|receive) a) (?:20[0-4]|30[124]|4[02]\d|50[0-4])(?: error)?$`,
);
const API_PATH = shape(String.raw`^(?:${METHOD} \/\S*|(?:https?:\/\/[^/\s]+)?\/(?:api|rest|graphql|v\d)(?:\/\S*)?)$`);
const IS_METHOD = shape(`^${METHOD}$`);
const AFTER_METHOD = shape(`\\b${METHOD} (?:to )?$`);
const ABOUT_HTTP = /\b(?:apis?|rest(?:ful)?|https?|endpoints?|webhooks?|graphql|cors|status codes?)\b/i;

/** Tags such as `@api` say how a scenario is driven, and not what it is about. */
export const isAboutHttp = ({ topic }: Setting): boolean => ABOUT_HTTP.test(topic.replace(/@.*/, ''));

const CALLS_API =
  /\b(?:call(?:s|ed|ing)?|invokes?|requests?|quer(?:y|ies)|hits?|sends?|posts?)\b.* (?:endpoints?|APIs?)(?= |$)(?! (?:key|token|doc))|\b(?:endpoint|API) is (?:called|invoked|requested|queried)\b/im;

/** A status is the very outcome of a scenario that calls an API by name, or that is named for that status. */
function isAboutStatus(status: string, { setUp, scenario }: Setting): boolean {
  const code = /\d{3}/.exec(status)?.[0];
  return CALLS_API.test(setUp.replace(/"[^"\n]*"/g, '""')) || scenario.name.split(/\W+/).some((word) => word === code);
}

function isCode({ value, before, after }: Quote): boolean {
  if (!MAY_BE_CODE.test(value)) return false;
  if (IS_CALL.test(value)) return !IS_INPUT.test(before);
  const isCalled = /\b(?:calls?|invokes?) the $/.test(before) && /^ (?:method|function)\b/.test(after);
  return IS_NAME.test(value) && (isCalled || CALLED_BEFORE.test(before) || CALLED_AFTER.test(after));
}

function isHttp({ value, before, after }: Quote): boolean {
  if (API_PATH.test(value)) return !IS_INPUT.test(before);
  return value.startsWith('/') ? AFTER_METHOD.test(before) : IS_METHOD.test(value) && after.startsWith(' request');
}

function sqlIn({ plain, quotes }: Reading): string | undefined {
  return SQL.exec(plain)?.[0] ?? quotes.find(({ value, before }) => SQL.test(value) && !IS_INPUT.test(before))?.value;
}

function sqlHit(statement: string): Hit {
  return {
    phrase: statement,
    fault: 'holds SQL, which ties it to the schema',
    fix: 'Say which things exist or have changed, and keep the statement in the step definition.',
    allowedIn: ['cli', 'library'],
    isExcused: ({ topic }) => ABOUT_SQL.test(topic),
  };
}

export const codeDetail: WordingRule = {
  id: 'code-detail',
  read(reading) {
    const { plain, quotes, values } = reading;
    const statement = sqlIn(reading);
    if (statement) return sqlHit(statement);
    const code =
      (MAY_BE_CODE.test(plain) ? CODE.exec(plain)?.[0] : undefined) ??
      CODE_IN_WORDS.exec(plain)?.[0] ??
      quotes.find(isCode)?.value;
    if (code) {
      return {
        // The steps about one class are one finding.
        phrase: /\b[A-Z]\w+(?=(?:\.|::|#)[a-z])/.exec(plain)?.[0] ?? code,
        fault: `names ${code} from the code, so renaming that breaks the scenario`,
        fix: 'Describe the behaviour as its user sees it, or make this a unit test.',
        allowedIn: ['cli', 'library'],
      };
    }
    const status = /\d{3}/.test(plain) ? HTTP_STATUS.exec(plain) : null;
    const http = values.find(isHttp)?.value ?? (status ?? HTTP_CALL.exec(plain))?.[0];
    if (!http) return undefined;
    return {
      phrase: http,
      fault: 'speaks of HTTP in place of the behaviour',
      fix: 'Say what is asked for and what comes of it. If the API is the subject, set "features.profile" to api.',
      confidence: 'medium',
      allowedIn: ['api', 'cli', 'library'],
      isExcused: (setting) => isAboutHttp(setting) || (http === status?.[0] && isAboutStatus(http, setting)),
    };
  },

  readArgument({ docString }, { plain }) {
    const statement = docString && SQL.exec(docString.content.slice(0, 400).trim().replace(/\s+/g, ' '));
    return statement?.index === 0 && !IS_INPUT.test(plain) ? sqlHit(statement[0]) : undefined;
  },
};
