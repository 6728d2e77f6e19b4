/** Tests that reach the real network, or write where the next run will find it. */
import type { Definition } from '../../../../code/code-index.ts';
import type { Expression } from '../../../../code/expression.ts';
import { chainOf, option, spelled } from '../../../../code/testing/expressions.ts';
import type { Call } from '../../../../code/testing/statements.ts';
import type { Rule } from '../../rule.ts';
import { about, inLanguageOf, oncePerLine } from '../test-code/report.ts';
import { type Survey, surveyOf } from '../test-code/survey.ts';

const REQUEST =
  /^(?:(?:globalThis\.|window\.|undici\.)?fetch|node-fetch|(?:axios|got|ky|superagent|needle|requests|httpx|https?|undici)(?:\.(?:get|post|put|patch|delete|head|request))?|supertest|(?:urllib\.request\.)?(?:urlopen|urlretrieve)|socket\.(?:create_connection|gethostbyname)|http\.(?:DefaultClient\.)?(?:Get|Post|PostForm|Head)|net\.(?:Dial\w*|Lookup\w+)|Jsoup\.connect|InetAddress\.getByName|Socket)$|(?:URL|toURL)\(\)\.(?:openStream|openConnection|getContent|readText)$|^\w+\.(?:openStream|openConnection)$|(?:HttpClient|RestTemplate|httpx\.(?:Async)?Client|requests\.Session)\(\)\.\w+$|^http\.DefaultClient\.Do$/;
const FAKE_NETWORK =
  /\b(?:msw|nock|fetchMock|fetch-mock|MockAgent|MockAdapter|setupServer|responses|respx|httpretty|requests_mock|httpx_mock|vcr|httpmock|gock|WireMock|MockRestServiceServer)\b|(?:[mM]ock|spyOn|stub\w*|patch[\w.]*|setattr)\(.*(?:fetch|axios|got|ky|http|request|urlopen|socket|undici)|fetch=|Transport=|^@.*(?:network|online|integration|live)/im;
/** Java's `openConnection` and jsoup's `connect` send nothing by themselves. */
const CONNECTS = /^(?:connect|execute|post|get(?:(?:In|Out)putStream|Response\w+|Content\w*|Header\w+|LastModified)?)$/;
const IS_OPTIONAL = /^(?:t\.Skip|pytest\.skip|\S*assume[A-Z]|\S*\.skipIf)|^@\S*(?:skipif|skipUnless|EnabledIf)/m;
const BUILDS_PATH =
  /^(?:(?:(?:os\.)?path\.)?(?:join|resolve|dirname)|(?:file)?path\.Join|(?:pathlib\.)?Path|File|UR[LI]|URI\.create|Paths\.get|Path\.(?:of|Combine))$/;
const LOCAL = /^(?:localhost|127\.|0\.0\.0\.0|10\.|192\.168\.)|\.(?:test|invalid|local|localhost|example|internal)$/;

/** A string as far as it is known, with the test's own variables filled in. */
function textOf(expression: Expression, user: Definition, survey: Survey, depth = 0): string {
  const value = survey.settled(expression, user);
  const inner = (parts: readonly Expression[]): string[] => parts.map((part) => textOf(part, user, survey, depth + 1));
  if (depth > 6) return '{}';
  if (value.kind === 'operation' && /^(?:\+|template|\/)$/.test(value.operator))
    return inner(value.operands).join(value.operator === '/' ? '/' : '');
  if (/^(?:__dirname|__file__|import\.meta\.dirname|process\.cwd|os\.getcwd)$/.test(chainOf(value))) return '.';
  if (value.kind === 'name' && value.of && /^parent(?:\.parent)*$/.test(value.path))
    return textOf(value.of, user, survey, depth + 1);
  if (value.kind !== 'call') return spelled(value);
  const asked = value.path === 'System.getProperty' && value.args[0] ? spelled(value.args[0]) : value.path;
  if (/^(?:user\.home|(?:os\.)?homedir|Path\.home)$/.test(asked)) return '~';
  if (/^(?:user\.dir|Path\.cwd)$/.test(asked)) return '.';
  if (value.path === 'http.NewRequest') return inner(value.args.slice(1, 2)).join('');
  if (value.of && /^(?:toURL|toPath|toFile)$/.test(value.path)) return textOf(value.of, user, survey, depth + 1);
  return BUILDS_PATH.test(value.path) && !value.of ? inner(value.args).join('/') : '{}';
}

function receiverOf({ expression: { of, path } }: Call): Expression {
  return of ?? { kind: 'name', path: path.slice(0, Math.max(0, path.lastIndexOf('.'))) };
}

function hostOf(call: Call, survey: Survey): string | undefined {
  const isBare = /Dial|Lookup|[sS]ocket|ByName/.test(call.qualified);
  const places = [
    receiverOf(call),
    ...call.args.slice(0, 2).flatMap((arg) => (arg.kind === 'list' ? arg.items : [arg])),
    option(call.args, 'url') ?? [],
  ].flat();
  const pattern = isBare
    ? /^([a-z\d-]+(?:\.[a-z\d-]+)+)(?::|$)/i
    : /^(?:https?|wss?):\/\/([a-z\d-]+(?:\.[a-z\d-]+)+)(?:[:/?]|$)/i;
  return places
    .map((place) => pattern.exec(textOf(place, call.statement.owner, survey))?.[1])
    .find((host) => host && !LOCAL.test(host));
}

export const realNetwork: Rule = {
  id: 'real-network',
  category: 'determinism',
  find(examination) {
    const survey = surveyOf(examination);
    const findings = survey.sites(REQUEST).flatMap(({ call, test, at }) => {
      const host = hostOf(call, survey);
      if (!host || survey.variable(call.path, call.statement.owner) || survey.isAround(test, FAKE_NETWORK)) return [];
      if (test.file.outline.imports.some(({ module }) => FAKE_NETWORK.test(module))) return [];
      const isHandedOn = call.holder !== undefined && !/close|disconnect/i.test(call.holder.name);
      if (call.name === 'getByName' && /^[\d.]+$/.test(host)) return [];
      const calls = survey.statementsIn(test).flatMap((statement) => statement.calls);
      if (
        /^(?:openConnection|connect)$/.test(call.name) &&
        !isHandedOn &&
        !calls.some((one) => one !== call && CONNECTS.test(one.name))
      )
        return [];
      const fake = inLanguageOf(test, {
        javascript: '`msw` or a stubbed `fetch`',
        python: '`responses` or `respx`',
        go: '`httptest.NewServer`',
        jvm: 'WireMock or a stubbed client',
      });
      return about(test, {
        severity: survey.isAround(test, IS_OPTIONAL) ? 'low' : 'medium',
        at,
        says: `calls ${host} over the real network, so it fails offline or when that service does`,
        fix: `Answer the request locally, with ${fake}.`,
      });
    });
    return oncePerLine(findings);
  },
};

const WRITE =
  /^(?:(?:fs|fs\/promises|fs\.promises|fs-extra)\.(?:(?:write|append|output)(?:File|J[sS][oO][nN])(?:Sync)?|createWriteStream|mkdir(?:Sync)?)|Bun\.write|Deno\.write(?:Text)?File(?:Sync)?|open|os\.(?:mkdir|makedirs|WriteFile|Create|Mkdir|MkdirAll)|ioutil\.WriteFile|Files\.(?:write|writeString|createFile|createDirector\w+|newBufferedWriter|newOutputStream)|File(?:Writer|OutputStream)|File\.(?:WriteAll\w+|Create))$|\.(?:write_text|write_bytes|writeText|createNewFile)$/;
const FAKE_FILES =
  /[cC]hdir\(|isolated_filesystem|memfs|mock-fs|pyfakefs|^:fs$|mock_open|(?:[mM]ock|spyOn|patch[\w.]*)\(.*(?:\bfs\b|open)/m;
const CLEANS_UP = /\b(?:rm|rmSync|rmdir\w*|rmtree|unlink\w*|[rR]emove(?:All|Sync)?|[dD]elete\w*)\(/;

export const writeOutsideTemp: Rule = {
  id: 'write-outside-temp',
  category: 'determinism',
  find(examination) {
    const survey = surveyOf(examination);
    const findings = survey.sites(WRITE).flatMap(({ call, test, at }) => {
      const { args, name, statement } = call;
      const mode = args[1]?.kind === 'text' ? args[1] : option(args, 'mode');
      if (name === 'open' && !(mode && /^[wax]/.test(spelled(mode)))) return [];
      const place = /^(?:write_|writeText|createNew)/.test(name) ? receiverOf(call) : args[0];
      const path = place ? textOf(place, statement.owner, survey) : '';
      // A write under a condition is how expected output gets updated.
      if (
        !/^[\w./~]/.test(path) ||
        /^\/dev\/|^(?:\.\/)?(?:target|build)\//.test(path) ||
        statement.blocks.some((block) => block.test)
      )
        return [];
      if (survey.isAround(test, FAKE_FILES)) return [];
      const isCleaned = survey.isAround(test, CLEANS_UP);
      const folder = inLanguageOf(test, {
        javascript: '`fs.mkdtemp`',
        python: '`tmp_path`',
        go: '`t.TempDir()`',
        jvm: '`@TempDir`',
        csharp: '`Directory.CreateTempSubdirectory()`',
      });
      return about(test, {
        severity: isCleaned ? 'low' : 'medium',
        at,
        says: `writes to the fixed path \`${path.replaceAll('{}', '…')}\`${isCleaned ? ', which parallel runs share' : ' and leaves it for the next run to find'}`,
        fix: `Write into a fresh folder from ${folder}, and have it removed afterwards.`,
      });
    });
    return oncePerLine(findings);
  },
};
