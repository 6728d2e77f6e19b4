/** Runners whose definitions are not read. Their steps are unknown, where they would otherwise all be called undefined. */
import { folderOf, foldersAbove } from './common/places.ts';
import type { StepFramework, Suite } from './framework.ts';

const RUNNERS: readonly (readonly [manifest: RegExp, dependency: RegExp])[] = [
  [/^Cargo\.toml$/, /^(cucumber|rstest-bdd)(?:[-_]rust)?\s*[=.]/m],
  [/^(?:Gemfile|.*\.gemspec)$/, /^[^#\n]*['"](turnip|spinach)(?:-rails)?['"]/m],
  [/^pubspec\.yaml$/, /^\s+((?:flutter_)?gherkin|bdd_widget_test):/m],
  [/^mix\.exs$/, /:(cabbage|white_bread|cucumber),/],
  [/^(?:build\.sbt|pom\.xml|build\.gradle(?:\.kts)?|project\.clj)$/, /\b(cucumber-(?:scala|groovy|clojure)|jbehave)\b/],
  [/^(?:Package\.swift|Podfile)$/, /\b(CucumberSwift|Cucumberish|XCTest-Gherkin)\b/],
  [/^CMakeLists\.txt$/, /\b(cucumber[-_]?cpp|cwt-cucumber)\b/i],
  [/^(?:requirements[\w-]*\.txt|pyproject\.toml|setup\.(?:py|cfg))$/, /(?:^|['"\s])(radish-bdd|lettuce|aloe)\b/m],
  [/^composer\.json$/, /"(codeception\/codeception)"/],
  [/^go\.mod$/, /\b(go-bdd\/gobdd|regen-network\/gocuke|gucumber\/gucumber)\b/],
  [/\.[cf]sproj$/, /"(Xunit\.Gherkin\.Quick|TickSpec)"/],
  [/^package\.json$/, /"(yadda|gherkin-testcafe)"/],
  [/^(?:cpanfile|Makefile\.PL|dist\.ini)$/, /\b(Test::BDD::Cucumber)\b/],
];

export const unreadRunners: StepFramework = {
  name: 'another runner',
  async read(sources) {
    const suites = new Map<string, Suite>();
    for (const file of sources.named(new RegExp(RUNNERS.map(([manifest]) => manifest.source).join('|')))) {
      const [, dependency] = RUNNERS.find(([manifest]) => manifest.test(file.slice(folderOf(file).length))) ?? [];
      const runner = dependency?.exec(sources.text(file) ?? '')?.[1];
      if (runner)
        suites.set(folderOf(file), {
          definitions: new Set(),
          gap: `${file} names ${runner}, whose definitions are not read`,
        });
    }
    if (suites.size === 0) return undefined;
    return {
      definitions: [],
      suitesOf: (file) =>
        foldersAbove(file)
          .flatMap((folder) => suites.get(folder) ?? [])
          .slice(0, 1),
    };
  },
};
