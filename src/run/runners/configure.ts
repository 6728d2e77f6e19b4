/** The fix for tests that only a command of the user's can run. */
export function howToConfigure(folder: string, command = 'COMMAND', results = 'JUNIT.xml'): string {
  const place = folder ? `, folder: ${JSON.stringify(folder)}` : '';
  const suite = `{ name: tests${place}, command: ${command}, results: ${results}, coverage: FILE }`;
  return `Add the suite to specproof.yaml, as in "suites: [${suite}]", or leave it out with "exclude".`;
}
