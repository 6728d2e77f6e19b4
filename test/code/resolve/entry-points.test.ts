import { describe, expect, it } from 'vitest';
import { indexOf } from '../../support/code.ts';
import { expectLiveness } from './support.ts';

describe('JavaScript', () => {
  const start = { 'src/main.ts': '' };
  const job = 'function go() {} go();';

  it.each([
    ['a script of the package', { 'package.json': '{"scripts": {"start": "node dist/boot.js"}}', 'src/boot.ts': job }],
    ['a Dockerfile', { Dockerfile: 'CMD node jobs/nightly.js', 'jobs/nightly.js': job }],
    [
      'a deployment',
      { 'serverless.yml': 'functions:\n  pay:\n    handler: fn/pay.handler', 'fn/pay.js': 'export function go() {}' },
    ],
    ['a server that listens', { 'back/ferry.js': 'function go() {} app.listen(3000, go);' }],
    [
      'a router that goes by files',
      {
        'package.json': '{"dependencies": {"@tanstack/react-router": "1"}}',
        'src/routes/a.tsx': 'export function go() {}',
      },
    ],
  ])('starts at %s', (_, files) => expectLiveness({ ...start, ...files }, { go: 'live' }));

  it.each([
    ['a barrel', 'src/utils/index.ts'],
    ['a client in a folder of its own', 'src/services/api/client.ts'],
    ['a routed folder with no such router', 'src/routes/a.tsx'],
  ])('does not start at %s', (_, path) =>
    expectLiveness({ ...start, [path]: 'export function go() {}' }, { go: 'dead' }),
  );

  it('cannot tell whether a loose script, or a file in a folder that is loaded whole, is run', () =>
    expectLiveness(
      {
        'src/main.ts': "import './jobs/load';",
        'src/jobs/load.ts': 'fs.readdirSync(__dirname).forEach(load);',
        'src/jobs/mail.ts': 'export function send() {}',
        'tools/seed.ts': job,
      },
      { go: 'unknown', send: 'unknown' },
    ));

  it('takes a package that is mostly unreached for one whose way in was missed', () => {
    const files = Object.fromEntries([...'abcdef'].map((name) => [`src/${name}.ts`, `export function ${name}() {}`]));
    return expectLiveness({ ...start, ...files }, { a: 'unknown' });
  });

  it('takes the exports of a library for its ways in', () =>
    expectLiveness({ 'lib/sum.ts': 'export function sum() {} function spare() {}' }, { sum: 'live', spare: 'dead' }));

  it('gives the chain from the entry point', async () => {
    const index = await indexOf({ 'main.js': 'function a() { b(); } function b() {} function c() {} a();' });
    const chainTo = (name) => index.chainTo(index.named(name)[0]).map(({ fact }) => fact.name);
    expect([chainTo('b'), chainTo('c')]).toEqual([['', 'a', 'b'], []]);
  });
});

describe('Python', () => {
  const blueprint = (name) =>
    `from flask import Blueprint\nbp = Blueprint('a', __name__)\n@bp.route('/')\ndef ${name}(): pass`;
  const views = { 'ferry/trips.py': blueprint('trips'), 'ferry/old.py': blueprint('old'), 'manage.py': '' };

  it('starts at a factory, and serves only the blueprints that it registers', () =>
    expectLiveness(
      {
        ...views,
        'ferry/__init__.py': `from flask import Flask
def make():
    app = Flask(__name__)
    from . import trips, old
    app.register_blueprint(trips.bp)
    @app.route('/ping')
    def ping(): pass
    def spare(): pass
    return app`,
      },
      { make: 'live', ping: 'live', 'ferry/trips.py:trips': 'live', 'ferry/old.py:old': 'unknown', spare: 'dead' },
    ));

  it('starts at an application, whatever its file is called', () =>
    expectLiveness(
      {
        'manage.py': '',
        'harbour.py': "from flask import Flask\nsite = Flask(__name__)\n@site.get('/')\ndef home(): pass",
      },
      { home: 'live' },
    ));

  it('starts at what a Procfile names', () =>
    expectLiveness(
      { 'manage.py': '', Procfile: 'web: gunicorn ferry.web:app', 'ferry/web.py': 'def build(): pass\napp = build()' },
      { build: 'live' },
    ));

  it('runs a migration forward, unless another alters what it made', () => {
    const migration = (body) =>
      `from alembic import op\ndef upgrade():\n    ${body}\ndef downgrade():\n    op.drop_table('boats')`;
    return expectLiveness(
      {
        'main.py': '',
        'db/env.py': 'from alembic import context\ndef online(): pass\nonline()',
        'db/versions/a.py': migration("op.create_table('boats')"),
        'db/versions/b.py': migration("op.create_table('trips')"),
        'db/versions/c.py': migration("op.alter_column('trips', 'name')"),
      },
      {
        online: 'live',
        'db/versions/a.py:upgrade': 'live',
        'db/versions/a.py:downgrade': 'unknown',
        'db/versions/b.py:upgrade': 'unknown',
        'db/versions/c.py:upgrade': 'live',
      },
    );
  });
});

it('Spring runs controllers and scheduled beans, and a query only if it is called', () =>
  expectLiveness(
    {
      'Web.java':
        '@RestController class Web { Trips trips; Mail mail; @GetMapping void list() { trips.late(); mail.send(); } }',
      'Sweep.java': '@Component class Sweep { @Scheduled void nightly() {} }',
      'Trips.java':
        'interface Trips extends JpaRepository<Trip, Long> { @Query("a") void late(); @Query("b") void early(); }',
      'Mail.java': `interface Mail { void send(); }
        @Service class Smtp implements Mail { public void send() {} } class Pigeon implements Mail { public void send() {} }`,
      'Spare.java': '@Service class Spare { @Transactional void idle() {} }',
    },
    {
      list: 'live',
      nightly: 'live',
      late: 'live',
      early: 'dead',
      'Smtp.send': 'live',
      'Pigeon.send': 'unknown',
      idle: 'dead',
    },
  ));

it('.NET runs a handler or a validator only for a message that is in use', () =>
  expectLiveness(
    {
      'Program.cs': 'mediator.Send(new Book());',
      'Book.cs': `record Book : IRequest; class Booker : IRequestHandler<Book> { public void Handle() {} }
        class BookRules : AbstractValidator<Book> {}`,
      'Cancel.cs': 'record Cancel : IRequest; class Canceller : IRequestHandler<Cancel> { public void Handle() {} }',
    },
    { 'Booker.Handle': 'live', BookRules: 'live', 'Canceller.Handle': 'unknown' },
  ));
