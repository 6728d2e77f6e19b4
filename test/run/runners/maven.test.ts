import { beforeEach, describe, expect, it } from 'vitest';
import { runTests } from '../../../src/run/run-tests.ts';
import { lacks } from '../../support/toolchains.ts';
import { type Files, outcomesOf, project, runOnly, setEnv } from '../fixture.ts';

const plugin = (name: string, version: string, more = '') =>
  `<plugin><artifactId>${name}</artifactId><version>${version}</version>${more}</plugin>`;
const dependency = (group: string, name: string, version: string) =>
  `<dependency><groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version></dependency>`;

function pom({ top = '', surefire = '', plugins = '' } = {}): string {
  return `<project><modelVersion>4.0.0</modelVersion><groupId>ferry</groupId><artifactId>all</artifactId><version>1</version>${top}
    <properties><maven.compiler.release>11</maven.compiler.release></properties>
    <dependencies>${dependency('junit', 'junit', '4.13.2')}</dependencies>
    <build><plugins>${plugin('maven-compiler-plugin', '3.13.0')}${plugin('maven-surefire-plugin', '3.2.5', surefire)}${plugins}</plugins></build></project>`;
}

function modulePom(name: string, dependencies = ''): string {
  return `<project><modelVersion>4.0.0</modelVersion><artifactId>${name}</artifactId><dependencies>${dependencies}</dependencies>
    <parent><groupId>ferry</groupId><artifactId>all</artifactId><version>1</version></parent></project>`;
}

const FARE =
  'package ferry;\npublic interface Fare {\n  static int of(int age) {\n    if (age < 5)\n      return 0;\n    return 3;\n  }\n}\n';
const testClass = (name: string, methods: string) =>
  `package ferry; import org.junit.*; public class ${name} { ${methods} }`;
const ADULTS = '@Test public void adults() { Assert.assertEquals(3, Fare.of(30)); }';
const files = (more: Files = {}): Files => ({
  'pom.xml': pom(),
  'src/main/java/ferry/Fare.java': FARE,
  'src/test/java/ferry/DeskTest.java': testClass('DeskTest', ADULTS),
  ...more,
});
const LINES = { covered: 2, total: 3 };

// A machine's first run fetches Maven's plug-ins.
describe.skipIf(lacks('maven'))('Maven', { timeout: 300_000 }, () => {
  // The JVM starts in half the time without its optimising compiler.
  beforeEach(() => setEnv('MAVEN_OPTS', `${process.env.MAVEN_OPTS ?? ''} -XX:TieredStopAtLevel=1`));

  it('counts tests and measures coverage with no JaCoCo in the pom', async () => {
    const methods = `${ADULTS} @Test public void seniors() { Assert.assertEquals(0, Fare.of(70)); } @Ignore @Test public void rounds() {}`;
    const suite = await runOnly(
      project(files({ 'src/test/java/ferry/DeskTest.java': testClass('DeskTest', methods) })),
    );
    expect(outcomesOf(suite)).toEqual([
      'failed: DeskTest > seniors',
      'passed: DeskTest > adults',
      'skipped: DeskTest > rounds',
    ]);
    expect(suite).toMatchObject({ status: 'failed', coverage: { line: LINES, branch: { covered: 1, total: 2 } } });
    expect(suite.coverage?.files).toMatchObject([{ file: 'src/main/java/ferry/Fare.java', uncovered: [5] }]);
  });

  it("credits a module with another one's tests", async () => {
    const root = project({
      'pom.xml': pom({
        top: '<packaging>pom</packaging><modules><module>core</module><module>desk</module></modules>',
      }),
      'core/pom.xml': modulePom('core'),
      'core/src/main/java/ferry/Fare.java': FARE,
      'desk/pom.xml': modulePom('desk', dependency('ferry', 'core', '1')),
      'desk/src/test/java/ferry/DeskTest.java': testClass('DeskTest', ADULTS),
    });
    expect(await runOnly(root)).toMatchObject({
      status: 'passed',
      tests: [{ outcome: 'passed' }],
      coverage: { line: LINES },
    });
  });

  it("uses the pom's own JaCoCo, and reads no report of an earlier run", async () => {
    const agent = `<groupId>org.jacoco</groupId><configuration><destFile>target/own/it.exec</destFile></configuration>
      <executions><execution><goals><goal>prepare-agent</goal></goals></execution></executions>`;
    const root = project(
      files({
        'pom.xml': pom({ plugins: plugin('jacoco-maven-plugin', '0.8.13', agent) }),
        'target/surefire-reports/TEST-Old.xml': '<testsuite><testcase name="old"><failure/></testcase></testsuite>',
      }),
    );
    expect((await runTests(root)).suites).toMatchObject([
      { status: 'passed', tests: [{ outcome: 'passed' }], coverage: { line: LINES } },
    ]);
  });

  it('gives no coverage, rather than none covered, where the pom drops the agent', async () => {
    const root = project(
      files({ 'pom.xml': pom({ surefire: '<configuration><argLine>-Xmx99m</argLine></configuration>' }) }),
    );
    expect(await runOnly(root)).toMatchObject({
      status: 'passed',
      coverage: null,
      coverageProblem: { fix: expect.stringContaining('@{argLine}') },
    });
  });

  it('is unknown where the code does not compile', async () => {
    const suite = await runOnly(project(files({ 'src/main/java/ferry/Fare.java': FARE.replace('3;', 'price;') })));
    expect(suite).toMatchObject({
      status: 'unknown',
      problem: { cause: expect.stringMatching(/: src\/main\/java\/ferry\/Fare\.java:.*cannot find symbol/) },
    });
  });

  it('does not pass where a test brings the JVM down', async () => {
    const surefire = '<configuration><runOrder>alphabetical</runOrder></configuration>';
    const exit = testClass('SinkTest', '@Test public void sinks() { System.exit(0); }');
    const root = project(files({ 'pom.xml': pom({ surefire }), 'src/test/java/ferry/SinkTest.java': exit }));
    expect(await runOnly(root, { coverage: false })).toMatchObject({
      status: 'failed',
      problem: { cause: expect.stringContaining('VM') },
    });
  });

  it('runs the classes that use a changed one, through a wrapper that has its Maven', async () => {
    setEnv('MAVEN_USER_HOME', project({ 'wrapper/dists/apache-maven-3.9.9/a1/bin/mvn': '' }));
    const root = project(
      files({
        mvnw: 'exec mvn "$@"',
        '.mvn/wrapper/maven-wrapper.properties': 'distributionUrl=file\\:/dists/apache-maven-3.9.9-bin.zip\r\n',
        'src/test/java/ferry/DeckTest.java': testClass('DeckTest', '@Test public void apart() { Assert.fail(); }'),
      }),
    );
    const suite = await runOnly(root, { changed: ['src/main/java/ferry/Fare.java'] });
    expect(outcomesOf(suite)).toEqual(['passed: DeskTest > adults']);
    expect(suite.command).toMatch(/^sh \.\/mvnw /);
  });
});

it('lets no wrapper fetch Maven', async () => {
  setEnv('PATH', project());
  expect((await runOnly(project(files({ mvnw: 'touch fetched' })))).problem?.fix).toContain('./mvnw --version');
});
