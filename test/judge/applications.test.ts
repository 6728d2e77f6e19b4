import { describe, expect, it } from 'vitest';
import { createOfflineJudge } from '../../src/judge/offline-judge.ts';
import { createApplications } from '../../src/link/applications.ts';
import { criterionOf, filesOf } from '../support/audit.ts';
import { creating, refuse } from './projects.ts';

const inFolder = (folder, sources) =>
  Object.fromEntries(Object.entries(sources).map(([path, text]) => [`${folder}/${path}`, text]));
const limiting = (length) => creating('note', length ? refuse(`req.body.title.length > ${length}`) : []);

async function judgedIn(spec, written, projects) {
  const sources = Object.assign({}, ...Object.entries(projects).map(([folder, one]) => inFolder(folder, one)));
  const manifests = Object.keys(projects).map((folder) => ({ path: `${folder}/package.json`, text: '{}' }));
  const criterion = { ...criterionOf(written), source: { file: spec, from: 1, to: 1 } };
  const judge = createOfflineJudge({ files: await filesOf(sources), skipped: [], manifests }, [criterion]);
  return judge.judge(criterion);
}

describe('a spec inside one of several applications', () => {
  const TITLE = 'A note title must be at most 80 characters.';

  it.each([
    ['undetermined', 'only the other has the limit', limiting(), limiting(80)],
    ['undetermined', 'only the other has another limit', limiting(), limiting(90)],
    ['met', 'its own agrees and the other differs', limiting(80), limiting(60)],
    ['incorrect', 'its own differs and the other agrees', limiting(90), limiting(80)],
  ])('is %s if %s', async (verdict, _, own, other) => {
    const { judgement, leads } = await judgedIn('second/specs/notes.md', TITLE, { first: other, second: own });
    expect(judgement.verdict, judgement.reason).toBe(verdict);
    expect(judgement.evidence.filter(({ file }) => file.startsWith('first/'))).toEqual([]);
    expect(leads[0].file).toMatch(/^second\//);
  });

  it('says where else a message is', async () => {
    const first = creating('note', refuse('!req.body.title', 400, 'Give the note a title'));
    const written = 'The API must answer with the message "Give the note a title".';
    const { judgement } = await judgedIn('second/spec.md', written, {
      first,
      second: creating('note', 'giveNoteTitle(req.body.message, req.body.answer);'),
    });
    expect(judgement.reason).toContain('only in first, which seems to be another application');
  });

  it('is undetermined if it could be about either, and one agrees', async () => {
    const { judgement } = await judgedIn('specs/notes.md', TITLE, {
      'phase1-cli': limiting(80),
      'phase2-web': limiting(60),
    });
    expect(judgement.reason).toContain('Two applications of the repository have different values');
  });

  it('cites its own route, where both have it', async () => {
    const written = 'POST /notes must return 201.';
    const { judgement } = await judgedIn('second/spec.md', written, { first: limiting(), second: limiting() });
    expect(judgement.verdict).toBe('met');
    expect(judgement.evidence.map(({ file }) => file)).not.toContain('first/src/notes.js');
  });

  it('takes a client and a server as one, whatever they are called', async () => {
    const client = { 'src/notes.js': "import axios from 'axios';\naxios.post('/notes', { title: noteTitle });\n" };
    const { judgement } = await judgedIn('pocket/spec.md', TITLE, { engine: limiting(80), pocket: client });
    expect(judgement.verdict).toBe('met');
  });

  it('takes a front end and its server as one', async () => {
    const { judgement } = await judgedIn('frontend/spec.md', TITLE, { backend: limiting(80), frontend: limiting() });
    expect(judgement.verdict).toBe('met');
  });
});

describe('which application a document is about', () => {
  const foreignAmong = (manifests, file, scores, criteria = 10) => {
    const elsewhere = createApplications(manifests, []).elsewhereFor({
      file,
      criteria,
      scores: () => new Map(Object.entries(scores)),
    });
    return [...new Set(manifests.flatMap((path) => elsewhere(path) ?? []))];
  };
  const TWO = ['todo/src/Todo/Todo.csproj', 'shop/Shop.Web/Shop.Web.csproj', 'shop/Shop.Api/Shop.Api.csproj'];

  it('is the one that its words lead to', () => {
    expect(foreignAmong(TWO, 'specs/a.md', { 'todo/src/Todo/A.cs': 9, 'shop/Shop.Web/B.cs': 1 })).toEqual(['shop']);
  });

  it('is not joined to another by a word in the middle of a name', () => {
    const manifests = ['ai/todo/Todo.csproj', 'ai/SalesDashboard-Demo/Sales.csproj'];
    expect(foreignAmong(manifests, 'ai/todo/a.md', { 'ai/todo/A.cs': 1 })).toEqual(['ai/SalesDashboard-Demo']);
  });

  it.each([
    ['its words lead to both', TWO, 'specs/a.md', { 'todo/src/Todo/A.cs': 6, 'shop/Shop.Web/B.cs': 4 }, 10],
    ['it has few criteria', TWO, 'specs/a.md', { 'todo/src/Todo/A.cs': 9 }, 2],
    ['its words lead nowhere', TWO, 'todo/a.md', {}, 10],
    [
      'it is in a package of documents',
      ['guide/package.json', 'a/go.mod', 'b/go.mod'],
      'guide/a.md',
      { 'a/x.go': 1, 'b/x.go': 1 },
      10,
    ],
    [
      'the packages are workspaces',
      ['apps/shop/package.json', 'packages/cart/package.json'],
      'apps/shop/a.md',
      { 'apps/shop/x.ts': 1 },
      10,
    ],
    [
      'the packages are services',
      ['order-service/pom.xml', 'user-service/pom.xml'],
      'order-service/a.md',
      { 'order-service/X.java': 1 },
      10,
    ],
  ])('is all of them if %s', (_, manifests, file, scores, criteria) => {
    expect(foreignAmong(manifests, file, scores, criteria)).toEqual([]);
  });
});
