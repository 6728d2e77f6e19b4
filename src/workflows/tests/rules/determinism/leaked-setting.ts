import { chainOf, somePart, spelled } from '../../../../code/testing/expressions.ts';
import type { Statement } from '../../../../code/testing/statements.ts';
import type { Rule } from '../../rule.ts';
import { about, familyOf, inLanguageOf, oncePerLine } from '../test-code/report.ts';
import { surveyOf } from '../test-code/survey.ts';

const SETTER =
  /^(?:os\.(?:Setenv|Chdir|chdir|putenv)|process\.chdir|System\.setProperty|(?:Locale|TimeZone)\.setDefault|Environment\.SetEnvironmentVariable)$/;
const ENVIRONMENT = /^(?:process\.env|os\.environ)\b/;
/** Variables of Go's standard library, which every package shares. */
const GO_GLOBAL = /^(?:http\.Default\w+|os\.Std(?:in|out|err)|time\.Local|rand\.Reader|net\.DefaultResolver)\b/;
const RESTORES =
  /unstubAllEnvs|patch\.dict|os\.environ\.(?:pop|clear|update)|Unsetenv|Clearenv|clearProperty|getProperties\(\)\.remove|setProperties|process\.env=|os\.environ=|^t\.(?:Setenv|Chdir)|^@\w*(?:Default(?:Locale|TimeZone)|SystemPropert|Restore)/m;

function settingIn({ target, calls }: Statement): string | undefined {
  const call = calls.find(({ qualified }) => SETTER.test(qualified));
  if (call) return call.args.length > 1 && call.args[0]?.kind === 'text' ? spelled(call.args[0]) : call.qualified;
  return target?.kind === 'name' && (ENVIRONMENT.test(target.path) || GO_GLOBAL.test(target.path))
    ? target.path
    : undefined;
}

export const leakedSetting: Rule = {
  id: 'leaked-setting',
  category: 'determinism',
  find(examination) {
    const { suite } = examination;
    const survey = surveyOf(examination);
    const findings = survey.running.flatMap((test) => {
      const statement = survey.statementsIn(test).find(settingIn);
      const setting = statement && settingIn(statement);
      if (!setting || survey.isAround(test, RESTORES)) return [];
      // JavaScript's runners give each file a process or a copy of the environment.
      if (familyOf(test) === 'javascript' && test.file.outline.testing?.tests.length === 1) return [];
      const mentions = (one: Statement): boolean =>
        settingIn(one) === setting ||
        (one.value.kind !== 'call' &&
          somePart(one.value, (part) => ENVIRONMENT.test(chainOf(part))) &&
          one.how === 'do');
      const parents = suite.tests.filter(
        ({ file, fact }) => file === test.file && fact.from <= test.fact.from && fact.to >= test.fact.to,
      );
      if (
        parents
          .flatMap(suite.codeOf)
          .flatMap(suite.statementsOf)
          .some((one) => one !== statement && mentions(one))
      )
        return [];
      const scoped = inLanguageOf(test, {
        javascript: '`vi.stubEnv`, or an `afterEach` that puts it back',
        python: '`monkeypatch`',
        go: '`t.Setenv` or `t.Chdir`, or put it back in `t.Cleanup`',
        jvm: 'a `finally` block or a hook that puts it back',
      });
      return about(test, {
        severity: 'medium',
        at: { file: test.file.path, line: statement.from },
        says: `changes \`${setting}\` for the whole process and never restores it, so later tests inherit it`,
        fix: `Change it with ${scoped}.`,
      });
    });
    return oncePerLine(findings);
  },
};
