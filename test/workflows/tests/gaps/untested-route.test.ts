import { untestedRoute } from '../../../../src/workflows/tests/rules/comprehensiveness/untested-route.ts';
import { checks, suiteOf } from './support.ts';

const server = (route, ...bodies) => ({
  'locker.ts': `import express from 'express';
export const app = express();
app.get('/api/lockers', (req, res) => res.json([]));
${route}
app.listen(3000);`,
  'locker.test.ts': suiteOf('app, release', "await request(app).get('/api/lockers').expect(200)", ...bodies),
});
const RELEASE =
  "app.post('/api/lockers/:id/release', release);\nexport function release(req, res) { // ran\n  res.json(free(req.params.id)); // missed\n  return true; // missed\n}";
const REMOVE = "app.delete('/api/lockers/:id', (req, res) => res.sendStatus(204));";

checks(untestedRoute, {
  fires: [
    [
      'a route that no test names',
      { ...server(RELEASE), 'locker.test.ts': suiteOf('app', "await request(app).get('/api/lockers').expect(200)") },
      'medium locker.ts:4 POST /api/lockers/{id}/release',
    ],
    ['another method of a tested path, mildly', server(REMOVE), 'low locker.ts:4 DELETE /api/lockers/{id}'],
    [
      'a handler that a request did not get to',
      server(RELEASE, "await request(app).post('/api/lockers/4/release').expect(401)"),
      'medium locker.ts:4 measured',
      { run: {} },
    ],
  ],
  silent: [
    [
      'a request with a value in its path',
      server(REMOVE, "await request(app).delete('/api/lockers/' + id).expect(204)"),
    ],
    ['a request that continues a base', server(RELEASE, "await fetch(base + '/4/release?now=1', { method: 'POST' })")],
    ['a handler that a test calls', server(RELEASE, 'expect(release(req, res)).toBe(true)')],
    ['a health probe', server("app.get('/healthz', (req, res) => res.send('up'));")],
    [
      'an application that a browser test drives',
      { ...server(RELEASE), 'e2e/a.spec.ts': "import { test } from '@playwright/test';" },
    ],
  ],
});
