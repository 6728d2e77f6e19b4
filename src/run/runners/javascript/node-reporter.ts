/**
 * A reporter for node:test that writes Jest's JSON. Node's own JUnit reporter names no files before Node 22, and counts
 * a file that declares no test as a test that passed. The project's Node loads it, so it is plain JavaScript.
 */
export const NODE_REPORTER = `
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const pathOf = (file = '') => (file.startsWith('file:') ? fileURLToPath(file) : file);

function messageOf(error) {
  const { name, message } = error?.cause ?? {};
  return message ? name + ': ' + message : String(error?.cause ?? error?.message ?? '');
}

export default async function* report(events) {
  const files = new Map();
  const complaints = new Map();
  const titles = [];
  let count = 0;
  for await (const { type, data } of events) {
    if (type === 'test:stderr') {
      const error = /^\\w*Error\\b.*/m.exec(data.message)?.[0];
      if (error && !complaints.has(resolve(data.file))) complaints.set(resolve(data.file), error);
    }
    if (type === 'test:start') titles.splice(data.nesting, Infinity, data.name);
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    const isFile = data.nesting === 0 && /\\.[cm]?[jt]sx?$/.test(data.name) && (!data.file || resolve(data.name) === pathOf(data.file));
    const name = isFile ? resolve(data.name) : pathOf(data.file);
    if (!files.has(name)) files.set(name, { name, status: 'passed', assertionResults: [] });
    const file = files.get(name);
    const { error, type: kind } = data.details ?? {};
    const isSkipped = [data.skip, data.todo].some((mark) => mark !== undefined && mark !== false);
    const hasFailed = type === 'test:fail' && !isSkipped;
    if (isFile || kind === 'suite') {
      if (!hasFailed || error?.failureType === 'subtestsFailed') continue;
      file.status = 'failed';
      file.message ??= (isFile && complaints.get(name)) || messageOf(error);
    } else {
      count++;
      file.assertionResults.push({
        ancestorTitles: titles.slice(0, data.nesting),
        title: data.name,
        status: isSkipped ? 'skipped' : hasFailed ? 'failed' : 'passed',
        failureMessages: hasFailed ? [messageOf(error).slice(0, 2000)] : [],
        location: { line: data.line },
      });
    }
  }
  yield JSON.stringify({ numTotalTests: count, testResults: [...files.values()] });
}
`;
