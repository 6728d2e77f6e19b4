/** The notes which doubt that the right code was found. Any other note beside evidence doubts that the code works. */
export const UNSURE = {
  partOfMessage: 'it is only part of the message',
  partOfText: 'it is only part of a longer text',
  textNotShown: 'the text is not seen to be shown',
  messageOfAnotherCase: 'it is not the message of the check for this case',
  codeOfAnotherCase: 'the code is used, but not seen to be for this case',
  testOfCase: 'an error speaks of this case, but its test was not recognised',
  checkOfAnotherRequest: 'the check may be for another request',
  caseOfException: 'the case that it is thrown for needs the logic read',
  checkOfStatus: 'the check that answers this case was not identified',
  statusOfAnotherCase: 'it may be the status of another case',
  statusOfAnotherRequest: 'it may be the status of another request',
  statusOfHandler: 'a status of this handler could not be worked out',
  route: 'no such route was recognised',
  routeInBrokenFile: 'a file that may hold the route has a syntax error',
  generatedRoutes: 'the routes may be generated from an OpenAPI document',
  handler: 'its handler was not found',
  namesOfValues: 'the values differ, but may go by other names',
  namesOfFields: 'the others may go by other names',
  subjectOfChoice: 'the value is set, but perhaps not for this',
  subjectOfValue: 'the value agrees, but may belong to something else',
  list: 'it may be another list',
  casesOfMove: 'it happens only in some cases',
  reachOfCode: 'no entry point is seen to reach this code',
  reachOfScreen: 'no entry point is seen to reach this screen',
} as const;

const NOTES: ReadonlySet<string> = new Set(Object.values(UNSURE));

export function isUnsureOfThePlace(note: string): boolean {
  return NOTES.has(note);
}
