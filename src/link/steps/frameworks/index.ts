import { behat } from './behat.ts';
import { behave } from './behave.ts';
import { cucumberJs } from './cucumber-js.ts';
import { cucumberJvm } from './cucumber-jvm.ts';
import { cypress } from './cypress.ts';
import type { StepFramework } from './framework.ts';
import { godog } from './godog.ts';
import { jestCucumber, vitestCucumber } from './jest-cucumber.ts';
import { karate } from './karate.ts';
import { playwrightBdd } from './playwright-bdd.ts';
import { pytestBdd } from './pytest-bdd.ts';
import { reqnroll, specFlow } from './reqnroll.ts';
import { rubyCucumber } from './ruby.ts';
import { unreadRunners } from './unread-runners.ts';

// biome-ignore format: one to a line.
export const STEP_FRAMEWORKS: readonly StepFramework[] = [
  playwrightBdd,
  cucumberJs,
  behave,
  pytestBdd,
  cucumberJvm,
  reqnroll,
  specFlow,
  behat,
  cypress,
  jestCucumber,
  vitestCucumber,
  godog,
  rubyCucumber,
  karate,
  unreadRunners,
];
