import { join } from 'node:path';
import { expect, it } from 'vitest';
import { placePaths } from '../../../src/run/results/paths/place-paths.ts';
import { projectFiles } from '../../../src/run/results/paths/project-files.ts';
import { readReport } from '../../../src/run/results/read-report.ts';
import { folderOf } from '../../code/tree/project.ts';
import { filesAt, reportOf } from './support.ts';

const FILES = [
  'index.js',
  'src/index.js',
  'src/a b.js',
  'src/glaze.js',
  'packages/api/src/main.js',
  'packages/api/src/routes.js',
  'packages/web/src/main.js',
  'ml/src/pot/model.py',
  'core/src/main/java/org/pot/Kiln.java',
  'app/src/main/java/org/pot/Kiln.java',
];
const project = projectFiles('/home/ann/pot', () => FILES);

it.each([
  ['of this machine', { '/home/ann/pot/src/index.js': 'src/index.js' }],
  ['of another machine', { '/ci/pot/src/index.js': 'src/index.js', '/ci/pot/index.js': 'index.js' }],
  ['of Windows', { 'D:\\a\\pot\\src\\glaze.js': 'src/glaze.js', 'src\\index.js': 'src/index.js' }],
  ['as URLs', { 'file:///ci/pot/src/a%20b.js': 'src/a b.js' }],
  ['with dots', { './src/../index.js': 'index.js', '../src/glaze.js': 'src/glaze.js' }],
  ['of a container that holds one package', { '/app/src/routes.js': 'packages/api/src/routes.js' }],
  ['of an installed copy', { '/home/ann/pot/.tox/py/site-packages/pot/model.py': 'ml/src/pot/model.py' }],
  [
    'by the company they keep',
    { 'src/main.js': 'packages/api/src/main.js', 'src/routes.js': 'packages/api/src/routes.js' },
  ],
  ['by where the report lies', { 'src/main.js': 'packages/web/src/main.js' }, { folder: 'packages/web/coverage' }],
  ['of a Java package', { 'org/pot/Kiln.java': 'app/src/main/java/org/pot/Kiln.java' }, { folder: 'app/target/site' }],
  [
    'by their source folder',
    { 'main.js': 'packages/web/src/main.js' },
    { sourceFolders: ['/ci/pot/packages/web/src'] },
  ],
  ['nowhere if two packages fit', { 'src/main.js': undefined }],
  ['nowhere if they are built', { '/ci/pot/src/glaze.js': 'src/glaze.js', '/ci/pot/dist/index.js': undefined }],
  ['nowhere if they are deleted', { '/home/ann/pot/old/src/index.js': undefined }],
  ['nowhere if they are dependencies', { '/ci/pot/node_modules/clay/src/index.js': undefined }],
  [
    'nowhere by a name alone',
    { 'src/glaze.js': 'src/glaze.js', 'lib/routes.js': undefined, '/usr/lib/model.py': undefined },
  ],
  ['nowhere by part of a name', { 'laze.js': undefined }],
])('places paths %s', (_, expected, origin = {}) => {
  const placed = placePaths(Object.keys(expected), project, { folder: '', ...origin });
  expect(Object.fromEntries(placed)).toEqual(expected);
});

it('places Go import paths by the innermost module', async () => {
  const files = {
    ...filesAt('a.go', 'x/a.go', 'tools/a.go'),
    'go.mod': '// The shop.\nmodule example.org/pot/v2 // major\n',
    'tools/go.mod': 'module "example.org/pot/v2/x/gen"\n',
  };
  const blocks = ['v2/a.go', 'v2/x/gen/a.go'].map((path) => `example.org/pot/${path}:1.1,1.9 1 1\n`);
  const { coverage } = await reportOf(`mode: count\n${blocks.join('')}`, files);
  expect(coverage.files.map(({ file }) => file)).toEqual(['a.go', 'tools/a.go']);
});

it.each([
  ['b/target/report.xml', ''],
  ['a/shared/report.xml', 'b'],
])('tells modules apart for %s of a run in %j', async (report, folder) => {
  const xml = '<testsuite><testcase classname="org.AppTest" name="starts"/></testsuite>';
  const root = folderOf({ ...filesAt('a/test/org/AppTest.java', 'b/test/org/AppTest.java'), [report]: xml });
  const { tests } = await readReport(join(root, report), projectFiles(root), { folder });
  expect(tests).toMatchObject([{ file: 'b/test/org/AppTest.java' }]);
});
