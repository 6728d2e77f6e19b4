/** Sentences and code that look like a gap, or like a match, and are none. Each stands beside the real thing. */
import { expect, it } from 'vitest';
import { createOfflineJudge } from '../../src/judge/offline-judge.ts';
import { criterionOf, filesOf, judged, judges } from '../support/audit.ts';
import { creating, express, react, refuse, route } from './projects.ts';

const ordering = (options, then = '') =>
  express(
    route('get /messages', `res.json(await db.from('messages').select().order('created_at', ${options})${then});`),
  );

judges('Messages must be sorted newest first.', [
  ['met', 'not ascending', ordering('{ ascending: false }')],
  ['incorrect', 'ascending', ordering('{ ascending: true }')],
  ['undetermined', 'only to take the oldest', ordering('{ ascending: true }', '.limit(1)')],
  ['undetermined', 'as the caller asks', ordering('{ ascending: req.query.up }')],
]);

const updating = express(route('put /admin/courses/:id', 'res.json(await db.course.update({ data: req.body }));'));

judges('When a client calls PUT /admin/{name}/{id}, the resource is updated.', [['no gap', 'any resource', updating]]);
judges('When PUT /admin/courses has invalid data, it is refused.', [['no gap', 'the ID is left out', updating]]);
judges('The API must provide PUT /admin/courses.', [['missing', 'it is the route that is asked for', updating]]);
judges('DELETE /admin/courses/:id → Future implementation', [['no gap', 'it is put off', updating]]);

const coloured = (colour) => react('BuyButton', `<button style={{ backgroundColor: '${colour}' }}>Buy</button>`);

judges('The buy button must use the accent background color instead of hardcoded `#2e7d32`.', [
  ['no gap', 'another colour', coloured('#f5f0e8')],
]);
judges('The buy button must use the background color `#2e7d32`.', [['incorrect', 'another', coloured('#f5f0e8')]]);

const paging = express(
  'const UNIT_PAGE_SIZE = 20;',
  route('get /units', 'res.json(await db.unit.findMany({ take: UNIT_PAGE_SIZE }));'),
);

judges('The system must support buildings with many units (50+ units).', [['no gap', 'a page holds fewer', paging]]);

for (const written of ['The UI must update to reflect the new value.', 'The system must calculate the amount spent.'])
  judges(written, [['no gap', 'its last word names no thing', paging]]);

judges('A freeze must last 7 days.', [
  [
    'no gap',
    'a field allows up to a year',
    express(
      "import { z } from 'zod';",
      'const schema = z.object({ freezeDays: z.number().max(365) });',
      route('post /freezes', 'res.json(schema.parse(req.body));'),
    ),
  ],
]);

judges('A negative price and a discount > 100 all rejected.', [
  [
    'no gap',
    'a state is called so',
    express('const REJECTED = 10;', route('post /payments', 'res.json(await db.save({ status: REJECTED }));')),
  ],
]);

judges('The parser must extract 3 bytes.', [
  ['no gap', 'an offset is passed', creating('parser', 'extractByte(req.body, 8);')],
]);

const restricted = (...middleware) =>
  express(route(['post /members', ...middleware].join(' '), refuse("req.user.role !== 'admin'", 422), 'res.json({});'));

judges('POST /members must return 403.', [
  ['no gap', 'a guard may give it', restricted('hasPermission')],
  ['incorrect', 'only the handler tests the role', restricted()],
]);

judges('When the user clicks "Log out", the session ends.', [
  ['no gap', "a server's message", express(route('post /logout', "res.json({ message: 'Logged out successfully' });"))],
]);

it('says that a text is only in code that nothing uses', async () => {
  const unused = { 'src/Notice.jsx': 'export function Notice() {\nreturn <p>No neighbours in range</p>;\n}' };
  const { reason } = await judged('The page must show "No neighbours in range".', {
    ...react('Page', '<hr />'),
    ...unused,
  });
  expect(reason).toContain('found it only in code that nothing uses');
});

const dimming = (style) =>
  react('Picker', `<p style={styles.${style}} />`, `const styles = StyleSheet.create({ ${style}: { opacity: 0.5 } });`);

judges('THE unselected options SHALL have 50% opacity', [
  ['met', 'their style', dimming('optionUnselected')],
  ['undetermined', "another state's", dimming('optionPressed')],
]);

const retrying = (...limits) => ({
  'src/main.js': limits.map((_, at) => `import { send as send${at} } from './send${at}.js';\nsend${at}();`).join('\n'),
  ...Object.fromEntries(
    limits.map((most, at) => [
      `src/send${at}.js`,
      `export function send() {\nreturn post({ maxRetries: ${most} });\n}`,
    ]),
  ),
});

judges('There must be a maximum of 3 retries.', [
  ['met', 'the only one', retrying(3)],
  ['undetermined', 'a namesake differs', retrying(3, 4)],
]);

const entering = (...lines) => react('LoginPage', '<form onSubmit={login} />', 'function login() {}', ...lines);

judges('When a logged-in user visits the login page, they are redirected to `/dashboard`.', [
  ['not met', 'only after a submit', entering("props.onSuccess = () => navigate('/dashboard');")],
]);

const mounting = express(
  "app.use('/admin/queues', adapter.getRouter());",
  route('post /api/v1/auth/forgot', 'res.json({});'),
);

judges('GET /admin/queues must return the board.', [['no gap', "a library's router is mounted there", mounting]]);
judges('GET /admin/jobs must return the board.', [['missing', 'nothing is mounted there', mounting]]);
judges('The server must provide POST /forgot.', [['no gap', 'the prefix is left out', mounting]]);
judges('The server must provide POST /api/forgot.', [['missing', 'another prefix is given', mounting]]);

for (const written of [
  'The constants file must export a `CATEGORIES` array.',
  'The UI must display 10 "Project Cards".',
  'An invoice must include a QR code (optional, deferred).',
])
  judges(written, [['no gap', 'it names no feature or label to find', paging]]);

judges('A password reset link must expire after 1 hour.', [
  ['no gap', 'a page waits for two seconds', react('ResetPasswordLink', '<p />', 'setTimeout(props.leave, 2000);')],
]);

judges('GET /history must return the points ordered by date ascending.', [
  [
    'no gap',
    'another route sorts the other way',
    express(
      route('get /history', 'res.json(await db.point.findMany());'),
      route('get /points', "res.json(await db.point.findMany({ orderBy: { date: 'desc' } }));"),
    ),
  ],
]);

it.each([
  ['Integration Tests', 'undetermined'],
  ['Endpoints', 'met'],
])('a route under "%s" is %s', async (heading, verdict) => {
  const criterion = { ...criterionOf('GET /units endpoint'), headings: ['Units', heading] };
  const { judgement } = createOfflineJudge({ files: await filesOf(paging), skipped: [] }, [criterion]).judge(criterion);
  expect(judgement.verdict).toBe(verdict);
});

for (const written of [
  'All text must update to Spanish.',
  'The card must display the date formatted as "Month Day, Year".',
])
  judges(written, [['no gap', 'it names a result, and no thing or label', paging]]);

const drawing = (...widths) =>
  react('Icon', `<svg width={props.size}>${widths.map((width) => `<rect width="${width}" />`).join('')}</svg>`);

judges('The icon must have `width="24"`.', [['no gap', 'its shapes have widths of their own', drawing(7, 9, 18)]]);

const emitting = (event) => creating('expense', `io.emit('${event}', req.body);`);

judges('The server must emit `expense:new`.', [
  ['no gap', 'that event', emitting('expense:new')],
  ['incorrect', 'another', emitting('expense:made')],
]);
