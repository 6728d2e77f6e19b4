/** Which of the files that gems offer to Cucumber define steps. */

const WITH_STEPS =
  /step(?:s|_definitions)(?:$|\/)|^spreewald|^cucumber[-_](?:api|factory)|^cucumber\/timecop|^frank-cucumber$/;

/** The `…/cucumber` file of these has only hooks, helpers or a formatter. Aruba's, Calabash's and json_spec's have steps. */
const WITHOUT_STEPS = new RegExp(
  `^(?:${[
    'billy|capybara|site_prism|sauce|percy|show_me_the_cookies',
    'webmock|vcr|email_spec|sms[-_]spec|timecop',
    'database_cleaner|database_rewinder|factory_bot|factory_girl|paper_trail',
    'rspec|minitest|shoulda|mocha|rr',
    'ci|knapsack|knapsack_pro|parallel_tests|simplecov|allure|datadog|teamcity',
  ].join('|')})\\b`,
);

/** The `…/cucumber` file of a gem that is not known may. */
export function mayDefineSteps(module: string): boolean {
  if (module.startsWith('.')) return false;
  return WITH_STEPS.test(module) || (/\w\/cucumber$/.test(module) && !WITHOUT_STEPS.test(module));
}
