import { describe, it } from 'vitest';
import { expectLiveness } from './support.ts';

describe('JavaScript', () => {
  it('does not take an import, or dead code, for a use', () =>
    expectLiveness(
      {
        'main.js': "import { used, unused } from './a'; used('Title');",
        'a.js':
          'export function used() {} export function unused() { helper(); } function helper() {} export function Title() {}',
      },
      { used: 'live', unused: 'dead', helper: 'dead', Title: 'dead' },
    ));

  it('runs a nested function only if it is used or handed on', () =>
    expectLiveness(
      {
        'main.jsx': `export function Page() { const save = () => {}; const wipe = () => {};
          useForm({ check() {} }); return <a onClick={save} />; }
          app.use(cors({ origin() {} }));`,
      },
      { save: 'live', wipe: 'dead', check: 'live', origin: 'live' },
    ));

  it('runs the functions of a table one by one, unless it is handed on whole', () =>
    expectLiveness(
      {
        'main.js': "import api, { jobs } from './api'; api.list(); schedule(jobs);",
        'api.js': `function sorted() {} function purge() {} function rows() {}
          const api = { list() { this.page(); }, page: () => rows(), drop() {}, purge };
          export const jobs = { sweep() {}, sorted }; export default api;`,
      },
      { list: 'live', rows: 'live', drop: 'dead', purge: 'dead', sweep: 'live', sorted: 'live' },
    ));

  it('runs all of a module that is handed on', () =>
    expectLiveness(
      { 'main.js': "import * as jobs from './jobs'; run(jobs);", 'jobs.js': 'export function sweep() {}' },
      { sweep: 'live' },
    ));

  it('tells an unused value from one whose making does something', () =>
    expectLiveness(
      {
        'main.js':
          'const timer = setInterval(tick, 9); const limiter = rateLimit({ max: 5 }); const form = z.object({});',
      },
      { timer: 'live', limiter: 'unknown', form: 'dead' },
    ));

  it('serves a router only once it is mounted', () => {
    const router =
      "const router = require('express').Router(); router.get('/a', (req, res) => res.end()); module.exports = router;";
    return expectLiveness(
      {
        'server.js': "const a = require('./a'); const b = require('./b'); app.use('/a', a);",
        'a.js': router,
        'b.js': router,
      },
      { 'a.js:': 'live', 'b.js:': 'unknown' },
    );
  });

  it('runs an implementation only if something makes one', () =>
    expectLiveness(
      {
        'main.ts': "import { type Store, Disk } from './stores'; function f(s: Store) { s.save(); } f(new Disk());",
        'stores.ts': `export interface Store { save(): void } export class Disk { save() {} wipe() {} }
          export class Cloud implements Store { save() {} }`,
      },
      { 'Disk.save': 'live', wipe: 'dead', 'Cloud.save': 'dead' },
    ));

  it('does not take a built-in’s method, or a lifecycle interface, for a use', () =>
    expectLiveness(
      { 'main.ts': 'class A implements OnInit { ngOnInit() { JSON.parse(""); } parse() {} } new A();' },
      { ngOnInit: 'live', parse: 'dead' },
    ));

  it('does not call dead what a computed name, a cast or one arm of a union may mean', () =>
    expectLiveness(
      {
        'main.ts': `import { Plugin } from 'server'; import './own'; interface Shape {} type Size = number;
          class A { go(kind) { this[kind](kind as Shape, kind as Size); } open() {} }
          class B { draw() {} } class C { draw() {} } class D implements Plugin { onLoad() {} }
          function show(one: B | C) { one.draw(); } new A().go(show, D);`,
        'own.ts': 'class Plugin {}',
      },
      { open: 'unknown', Shape: 'unknown', Size: 'unknown', 'C.draw': 'live', onLoad: 'live' },
    ));

  it('does not call dead what an unknown alias, or a string, may name', () =>
    expectLiveness(
      {
        'main.js': "import { fare } from '@kit'; class A { open() {} } fare(new A(), 'open');",
        'kit/all.js': 'export function fare() {}',
      },
      { fare: 'unknown', open: 'unknown' },
    ));
});

describe('templates', () => {
  it('runs only the functions of a page that something calls', () =>
    expectLiveness(
      {
        'index.html': `<button onclick="book()">Book</button><script src="a.js"></script><a href="javascript:rate(1)">Rate</a>
          <script>function rate() {} function book() {} function refund() {} function shared() {}</script>`,
        'a.js': 'shared();',
        'lib/main.dart': 'void main() {} void refund() {}',
      },
      { book: 'live', rate: 'live', 'index.html:refund': 'dead', shared: 'live', 'lib/main.dart:refund': 'dead' },
    ));

  it('follows a reference to a component into its code', () =>
    expectLiveness({ 'A.razor': '@code { public void Open() {} }', 'Program.cs': 'dialog.Open();' }, { Open: 'live' }));

  it('runs what Blazor calls, and what the markup names', () =>
    expectLiveness(
      {
        'A.razor':
          '<a @onclick="Go">a</a>\n@code { void Go() {} protected override void OnInitialized() {} void Spare() {} }',
      },
      { Go: 'live', OnInitialized: 'live', Spare: 'dead' },
    ));
});

describe('Python', () => {
  it('tells a decorator that registers from one that only wraps', () =>
    expectLiveness(
      {
        'main.py': 'import jobs',
        'jobs.py': `from lib import receiver, login_required, odd
def timed(f):
    def inner(*args, **kwargs): return f()
    return inner
@receiver(saved)
def on_save(): pass
@login_required
def guarded(): pass
@timed
def slow(): pass
@odd
def strange(): pass`,
      },
      { on_save: 'live', guarded: 'dead', slow: 'dead', strange: 'unknown' },
    ));

  it('knows that a library may call a class of which the project calls nothing, and lends objects back', () =>
    expectLiveness(
      {
        'settings.py': "BACKENDS = ['auth.Backend']",
        'auth.py': 'class Backend:\n    def authenticate(self): pass',
        'main.py': `from flask_login import current_user
class User:
    def can(self): pass
    def ban(self): pass
load(User, current_user.can())`,
      },
      { authenticate: 'unknown', can: 'live', ban: 'dead' },
    ));

  it('follows a protocol to what fits it, and a model to its hooks', () =>
    expectLiveness(
      {
        'main.py': `class Cache(Protocol):
    def close(self): ...
class Redis:
    def close(self): pass
class Trip(models.Model):
    def save(self): pass
    def fare(self): pass
class Unused(BaseModel): pass
def stop(cache: Cache): cache.close()
stop(Redis(), Trip)`,
      },
      { 'Redis.close': 'live', save: 'live', fare: 'unknown', Unused: 'dead' },
    ));
});

describe('Go', () => {
  it('lets a library call the methods that its interfaces ask for', () =>
    expectLiveness(
      {
        'main.go': `package main
type Retry struct{}
func (r *Retry) RoundTrip() {}
func (r *Retry) Reset() {}
type Spare struct{}
func (s *Spare) RoundTrip() {}
type Sink struct{}
func (s *Sink) Emit() {}
func (s *Sink) flush() {}
type Trips struct{ pb.UnimplementedTripsServer }
func (t *Trips) Book() {}
func main() { lib.Use(&Retry{}, &Sink{}, &Trips{}) }`,
      },
      {
        'Retry.RoundTrip': 'live',
        Reset: 'dead',
        'Spare.RoundTrip': 'dead',
        Emit: 'unknown',
        flush: 'dead',
        Book: 'live',
      },
    ));

  it('follows an interface to the types in use that fit it', () =>
    expectLiveness(
      {
        'main.go': `package main
type Store interface { Save() }
type Disk struct{}
func (d Disk) Save() {}
type Cloud struct{}
func (c Cloud) Save() {}
func keep(s Store) { s.Save() }
func main() { keep(Disk{}) }`,
      },
      { 'Disk.Save': 'live', 'Cloud.Save': 'dead' },
    ));
});
