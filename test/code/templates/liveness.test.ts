import { expect, it } from 'vitest';
import { indexOf } from '../../support/code.ts';
import { uiOf } from '../../support/ui.ts';

async function livenessOf(sources, ...names) {
  const program = await indexOf(sources);
  const find = (name) => (program.file(name) ? program.definitionAt(program.file(name), 0) : program.named(name)[0]);
  return names.map((name) => program.liveness(find(name)));
}

it("keeps alive a page's scripts and handlers, but not those in a comment or a tag's namesake", async () => {
  const sources = {
    'site/index.html':
      '<script src="js/gate.js?v=2"></script><form onsubmit="return board()"></form><!-- <b onclick="leave()"> -->',
    'site/js/gate.js':
      "function board() { navigator.serviceWorker.register('/offline.js'); } function leave() {} function form() {}",
    'site/static/offline.js': 'self.skipWaiting();',
    'site/main.js': '',
  };
  expect(await livenessOf(sources, 'board', 'site/static/offline.js', 'leave', 'form')).toEqual([
    'live',
    'live',
    'dead',
    'dead',
  ]);
});

it('takes a global from the script that the page loads', async () => {
  const others = { 'a/words.js': "const GREETING = 'Ahoy';", 'b/words.js': "const GREETING = 'Hello';" };
  const { labels } = await uiOf(
    'b/index.html',
    '<script src="../a/words.js"></script><script>alert(GREETING)</script>',
    others,
  );
  expect(labels).toEqual(['message: Ahoy']);
});

it('follows includes from a view whose name is also a translation key', async () => {
  const sources = {
    'server.js': "app.get('/', (req, res) => res.render('trips'));",
    'locales/en.json': '{"trips": "Trips"}',
    'views/trips.ejs': "<%- include('parts/top') %><%# include('parts/old') %>",
    'views/parts/top.ejs': '<h1>Ferry</h1>',
    'views/parts/old.ejs': '<h1>Barge</h1>',
  };
  expect(await livenessOf(sources, 'views/parts/top.ejs', 'views/parts/old.ejs')).toEqual(['live', 'unknown']);
});

it("follows Blade's dotted names and components", async () => {
  const sources = {
    'routes/web.php': "<?php Route::get('/', fn () => view('trips.list'));",
    'resources/views/trips/list.blade.php': '<x-forms.seat />',
    'resources/views/components/forms/seat.blade.php': '<input>',
  };
  expect(await livenessOf(sources, 'resources/views/components/forms/seat.blade.php')).toEqual(['live']);
});

it("follows an Angular template to its component's methods", async () => {
  const sources = {
    'src/main.ts': "import { Trips } from './app/trips'; bootstrapApplication(Trips);",
    'src/app/trips.ts': "@Component({ templateUrl: './trips.html' }) export class Trips { book() {} cancel() {} }",
    'src/app/trips.html': '<button (click)="book()">Book</button>',
  };
  expect(await livenessOf(sources, 'book', 'cancel')).toEqual(['live', 'dead']);
});

it("follows a Vue component's imports, and takes a bare one for a library", async () => {
  const sources = {
    'src/main.ts': "import App from './App.vue'; createApp(App);",
    'src/App.vue':
      "<script setup>import { fare } from './fares'; import dayjs from 'dayjs';</script><template>{{ fare() }}</template>",
    'src/fares.ts': 'export function fare() {} export function refund() {}',
    'src/old/dayjs.ts': 'export default 1;',
  };
  expect(await livenessOf(sources, 'fare', 'refund', 'src/old/dayjs.ts')).toEqual(['live', 'dead', 'dead']);
});
