import { either, phrase, QUOTE } from './phrases.ts';
import type { Hit, WordingRule } from './rule.ts';
import { isEchoed, isMocked } from './stand-ins.ts';
import { cellsOf, type Quote } from './wording.ts';

const NAME = String.raw`[a-z][\w-]*(?:\.[\w-]+)+`;
const IP = String.raw`\d{1,3}(?:\.\d{1,3}){3}`;
const WITH_PORT = phrase(
  String.raw`^(?:[a-z+:]+://(?:[^@/\s]+@)?[\w.-]+|localhost|${IP}|${NAME}):\d{2,5}(?:[/?]\S*)?$`,
);
const NETWORK = either(
  'https?, wss?, s?ftps?, ssh, tcp, udp, grpcs?, amqps?, mqtts?, rediss?, mongodb, postgres(?:ql)?, mysql, ldaps?',
);
/** `chrome://settings` and `shop://cart` lead into a program, and to no host. */
const URL = phrase(String.raw`^(?:${NETWORK}://[\w.@:-]+|[a-z+]+://[\w@:-]+\.[\w.@:-]+)(?:[/?#]\S*)?$`);
const HOST = phrase(`^(?:localhost|${IP}|${NAME})$`);
/** `user_spec.rb:12` is a place in a file. */
const FILE =
  /^[^/]*\.(?:rb|py|[jt]sx?|java|cs|go|php|feature|txt|json|ya?ml|xml|html?|md|csv|log|conf|ini|pdf|png|groovy|kts?|toml|properties|sql|proto|wsdl|jar|war)(?::\d+)?$/i;
/** A value that the run puts in. */
const INJECTED = /\$\{|\{\{|\{\w+\}|%\w+%|<\w+>|#\(|\$[A-Z_]+/;

const SERVICE = either(
  'server, service, host, database, db, api, app, application, backend, broker, endpoint, site, proxy, gateway, cluster, instance, cache, queue',
);
const REACHES = phrase(
  String.raw`\b(?:visits?|opens?|loads?|(?:am|is|are) on|(?:navigates?|navigated|go|goes|browses?|connects?|connected|points?|deployed|logs? in|logged in) (?:to|on|at))(?: the)?(?: (?:url|page|address|website|${SERVICE}))?(?: at)? $`,
  String.raw`\b(?:runs?|running|listens?|listening|hosted|available|reachable|lives|served) (?:at|on) $`,
  String.raw`\b(?:requests?|calls?) (?:is (?:sent|made) )?to $|\b(?:calls?|GET|POST to|PUT|DELETE) $`,
  String.raw`\bbase ?(?:url|uri|address)(?: is| of)?(?: set to)? $|^url $`,
  String.raw`\b${SERVICE}(?: (?:url|address|host))? (?:is |is at |at |on )$`,
);
const NAMES_SERVER = phrase(String.raw`\b(?:${SERVICE}s?|connects?|connected)\b`);
/** What follows these is the product's input or output, and nothing that the run reaches. */
const IS_DATA =
  /\b(?:contains?|containing|includes?|sees?|shows?|says?|prints?|match(?:es)?|message|text|output|enters?|types?|fills? in|links?|named|content|value|redirect\w*)\b/i;

const ABSOLUTE_PATH =
  /^(?:\/(?:home|Users)\/[^/\s]+\/\S|\/(?:tmp|var|etc|opt|mnt|srv|usr|root|Volumes)\/\S|[A-Z]:[\\/]+\w|\\\\\w+\\\w)/;
const IS_ADDRESS = /\b(?:visits?|go(?:es)? to|navigates? to|requests?|url|page|route|endpoint)\b/i;
const PORT =
  /\b(?:(?:runs?|running|listens?|listening|starts?|started|available|server|service|app|database) (?:\w+ )?(?:on|at)|connect(?:s|ed)? (?:to|on)) (?:localhost )?port \d{2,5}\b/i;
const SHARED =
  /\b(?:on|against|to|in|using|uses?) the (?:(?:staging|qa|uat|pre-?prod(?:uction)?) (?:server|environment|database|site|host|cluster)|(?:production|prod|live) (?:server|database|host|cluster))\b/i;
const VARIABLE = String.raw`(?:\$?[A-Z][A-Z\d_]+|${QUOTE})`;
const READS_VARIABLE = new RegExp(
  String.raw`\b(?:from|in|by|uses?|using|reads?) (?:the )?(?:${VARIABLE} env(?:ironment)? var(?:iable)?|env(?:ironment)? var(?:iable)? ${VARIABLE})(?!\w| (?:set|=))|\b(?:${VARIABLE} env(?:ironment)? var(?:iable)?|env(?:ironment)? var(?:iable)? ${VARIABLE}) (?:is available|exists|is present)`,
);
const SETS_VARIABLE =
  /\b(?:sets?|exports?)\b.*\benv|\benv(?:ironment)? var\w*\b.*(?:\bis (?!available|present)|\bset\b|=|:$)/im;

function hostHit(value: string): Hit {
  const [, scheme = '', host = value] = /^([a-z+:]+:\/\/)?(?:[^/?#]*@)?([^/?#]+)/i.exec(value) ?? [];
  return {
    // The steps that reach one server are one finding.
    phrase: scheme + host,
    fault: 'names a fixed address, so it passes only where that is reachable and free',
    fix: "Name the service by its role, and take its address from the run's configuration.",
    isExcused: (setting, step) => isMocked(host, setting, step),
  };
}

function isFixedHost({ value, before }: Quote): boolean {
  const isReached = (): boolean => {
    if (WITH_PORT.test(value)) return REACHES.test(before) || NAMES_SERVER.test(before);
    if (URL.test(value)) return REACHES.test(before);
    return (
      HOST.test(value) && REACHES.test(before) && (NAMES_SERVER.test(before) || /^(www\.|localhost|\d)/.test(value))
    );
  };
  return isReached() && !INJECTED.test(value) && !FILE.test(value) && !IS_DATA.test(before);
}

function isFixedPath({ value, before }: Quote): boolean {
  return ABSOLUTE_PATH.test(value) && !INJECTED.test(value) && !IS_DATA.test(before) && !IS_ADDRESS.test(before);
}

export const fixedEnvironment: WordingRule = {
  id: 'fixed-environment',
  read({ plain, values, type }) {
    const place =
      type === 'then' ? undefined : (values.find(isFixedHost)?.value ?? (PORT.exec(plain) ?? SHARED.exec(plain))?.[0]);
    if (place) return hostHit(place);
    const path = values.find(isFixedPath)?.value;
    if (path) {
      return {
        phrase: path,
        fault: 'names an absolute path, which other machines lack and parallel runs share',
        fix: "Use a path inside the scenario's own temporary folder, or among the fixtures.",
        allowedIn: ['cli', 'library'],
        isExcused: (setting) => isEchoed(path, setting),
      };
    }
    const variable = READS_VARIABLE.exec(plain)?.[0];
    if (!variable) return undefined;
    return {
      phrase: variable,
      fault: 'reads an environment variable that the scenario does not set',
      fix: 'Set the variable in a Given.',
      allowedIn: ['cli'],
      isExcused: ({ setUp }) => SETS_VARIABLE.test(setUp),
    };
  },

  readArgument(step, { plain, type }) {
    if (type === 'then' || !NAMES_SERVER.test(plain)) return undefined;
    const isServer = (label: string): boolean => /^(?:host|server|endpoint|address|base ?url|url)$/i.test(label);
    const cell = cellsOf(step).find(
      ({ value, labels }) =>
        labels.some(isServer) && WITH_PORT.test(value) && !INJECTED.test(value) && !FILE.test(value),
    );
    return cell && { ...hostHit(cell.value), allowedIn: ['cli', 'library'] };
  },
};
