import { describe, expect, test } from 'vitest';
import { indexOf } from '../../../support/code.ts';
import { routesOf } from '../../../support/endpoints.ts';

const APP = `const express = require('express'); const app = express();`;

describe('Express', () => {
  test('joins nested routers and constants across files, and cites each prefix', async () => {
    const sources = {
      'app.js': `${APP}\nconst BASE = '/api';\napp.use(\`\${BASE}/v2\`, require('./routes'));`,
      'routes/index.js': `const router = require('express').Router();\nconst bikes = require('./bikes');\nrouter.use('/bikes', bikes);\nmodule.exports = router;`,
      'routes/bikes.js': `const { Router } = require('express'); const c = require('../bikes'); const r = Router();
        r.route('/:id(\\\\d+)').get(c.show).delete(guard, wrap(c.scrap));\nmodule.exports = r;`,
      'bikes.js': `exports.show = (req, res) => {}; exports.scrap = (req, res) => {};`,
    };
    expect(await routesOf(sources)).toEqual(['DELETE /api/v2/bikes/{id} scrap', 'GET /api/v2/bikes/{id} show']);
    const [{ spans }] = (await indexOf(sources)).endpoints;
    expect(spans.map(({ file, from }) => `${file}:${from}`)).toEqual([
      'routes/bikes.js:2',
      'routes/index.js:3',
      'app.js:3',
      'app.js:2',
    ]);
  });

  test('follows routers that are passed, returned, kept in fields or listed in a table', async () => {
    const sources = {
      'app.ts': `import express from 'express'; import { addDocks, makeRides, Fares } from './parts';
        const app = express(); addDocks(app);
        const mounts = [{ at: '/rides', router: makeRides() }];
        mounts.forEach(({ at, router }) => { app.use(at, router); });
        app.use('/fares', new Fares().router);`,
      'parts.ts': `import { Router } from 'express';
        export function addDocks(server) { server.get('/docks', (req, res) => {}); }
        export function makeRides() { const rides = Router(); rides.post(['/', '/new'], () => {}); return rides; }
        export class Fares { router = Router(); constructor() { this.router.get('/', this.list.bind(this)); } list() {} }`,
    };
    expect(await routesOf(sources)).toEqual(['GET /docks', 'GET /fares list', 'POST /rides', 'POST /rides/new']);
  });

  test('marks a path whose prefix is unknown or whose router is never mounted', async () => {
    const sources = {
      'app.js': `${APP} const a = express.Router(); const b = express.Router();
        a.get('/lost', () => {}); b.get('/late', () => {}); app.use(process.env.BASE_PATH + '/v1', b);`,
    };
    expect(await routesOf(sources)).toEqual(['GET ?/lost', 'GET ?/v1/late']);
  });

  test('takes no client call, setting or map for a route', async () => {
    const sources = {
      'a.js': `${APP} app.get('port'); const server = axios.create(); server.get('/a', options); axios.post('/b', body);
        api.get('/c', config); cache.get('/d', () => {}); request.get('/e', (err, res) => {});
        rest.get('/f', (req, res, ctx) => {}); router.push('/g');`,
    };
    expect(await routesOf(sources)).toEqual([]);
  });
});

test('Hono: base paths, chains and sub-applications', async () => {
  const sources = {
    'index.ts': `import { Hono } from 'hono'; import bikes from './bikes'; const app = new Hono().basePath('/api'); app.route('/bikes', bikes);`,
    'bikes.ts': `import { Hono } from 'hono'; export default new Hono().get('/:id{[0-9]+}', (c) => {}).on('PUT', '/', (c) => {});`,
  };
  expect(await routesOf(sources)).toEqual(['GET /api/bikes/{id}', 'PUT /api/bikes']);
});

test('Fastify: plugins, route objects and loaded folders', async () => {
  const sources = {
    'app.js': `import Fastify from 'fastify'; import autoload from '@fastify/autoload'; import bikes from './bikes.js';
      const app = Fastify(); app.register(bikes, { prefix: '/bikes' }); app.register(autoload, { dir: join(here, 'routes') });`,
    'bikes.js': `function list() {} export default async function (fastify) { fastify.route({ method: ['GET'], url: '/', handler: list }); }`,
    'routes/docks/_id/index.js': `export default async (fastify) => { fastify.put('/lock', { schema }, async () => {}); };`,
  };
  expect(await routesOf(sources)).toEqual(['GET /bikes list', 'PUT /docks/{id}/lock']);
});

test('Koa: a router’s own prefix', async () => {
  const text = `const Koa = require('koa'); const Router = require('@koa/router'); const app = new Koa();
    const bikes = new Router({ prefix: '/bikes' }); bikes.get('/:id', (ctx) => {}); app.use(bikes.routes());`;
  expect(await routesOf({ 'app.js': text })).toEqual(['GET /bikes/{id}']);
});

test('NestJS: global prefix, exclusions, versions and default statuses, for each application', async () => {
  const controller = (path) => `import { Controller } from '@nestjs/common';
    @Controller('${path}') export class C { @Post() add() {} @Version('2') @HttpCode(HttpStatus.NO_CONTENT) @Delete(':id') drop() {} }`;
  const { endpoints } = await indexOf({
    'shop/src/main.ts': `import '@nestjs/core'; app.setGlobalPrefix('api', { exclude: ['ping'] }); app.enableVersioning({ type: VersioningType.URI });`,
    'shop/src/bikes.ts': controller('bikes'),
    'shop/src/ping.ts': `@Controller() class P { @Get('ping') ping() {} }`,
    'yard/src/docks.ts': controller('docks'),
  });
  expect(endpoints.map(({ path, defaultStatus }) => `${path} ${defaultStatus}`)).toEqual([
    '/api/bikes 201',
    '/api/v2/bikes/{id} 204',
    '/ping 200',
    '/docks 201',
    '/docks/{id} 204',
  ]);
});

test('Next.js: route files and API pages, and no other exports', async () => {
  const sources = {
    'src/app/(shop)/api/bikes/[id]/route.ts': `export async function GET() {} export const PUT = withUser(save); function save() {} function POST() {}`,
    'src/app/lib/verbs.ts': `export function GET() {}`,
    'pages/api/files/[...rest].ts': `export default function serve(req, res) { res.json({}); }`,
  };
  expect(await routesOf(sources)).toEqual([
    'ANY /api/files/* serve',
    'GET /api/bikes/{id} GET',
    'PUT /api/bikes/{id} save',
  ]);
});
