import { expect, it } from 'vitest';
import { judged, judges } from '../support/audit.ts';
import { creating, express, flask, react, route } from './projects.ts';

const taken = (answer) =>
  creating(
    'user',
    'const existing = await db.user.findUnique({ where: { email: req.body.email } });',
    `if (existing) {\n${answer}\n}`,
  );
const coded = (code) => taken(`return res.status(409).json({ code: '${code}' });`);

judges('When the email already exists, POST /users must return an EMAIL_TAKEN error.', [
  ['met', 'that code', coded('EMAIL_TAKEN')],
  ['incorrect', 'another code', coded('USER_EXISTS')],
  ['a gap', 'no code at all', creating('user')],
]);

judges('When the email already exists, POST /users must return 409.', [
  ['a gap', 'nothing answers 409', creating('user')],
  ['no gap', 'a named conflict', taken('throw createError.Conflict();')],
]);

const counting = (name) =>
  express(
    route('get /books', `res.setHeader('${name}', await db.book.count());`, 'res.json(await db.book.findMany());'),
  );

judges('The response must include an X-Total-Count header.', [
  ['met', 'that header', counting('x-total-count')],
  ['missing', 'another header', counting('X-Count')],
]);

const reading = (minutes) =>
  express(
    `const lifetime = readSetting('INVITE_MINUTES', ${minutes});`,
    route('post /invites', 'res.json(invite(lifetime));'),
  );

judges('The service must read the INVITE_MINUTES environment variable, defaulting to 15 minutes.', [
  ['met', 'that default', reading(15)],
  ['incorrect', 'another default', reading(60)],
]);

const calling = (...calls) => ({
  ...express(route('delete /notes/:id', 'res.json(await db.note.delete({ where: req.params }));')),
  ...react(
    'Notes',
    '<button onClick={act}>Go</button>',
    'async function act() {',
    "await fetch('/notes');",
    ...calls,
    '}',
  ),
});

judges('The app must send `DELETE /notes/{id}`.', [
  ['met', 'that call', calling("await fetch('/notes/' + props.id, { method: 'DELETE' });")],
  ['missing', 'only the server has it', calling()],
  ['missing', 'another method', calling("await fetch('/notes/' + props.id, { method: 'PUT' });")],
  [
    'no gap',
    'a method that is not written at the call',
    calling("await fetch('/notes/' + props.id, { method: props.how });"),
  ],
]);

const guarded = (target) =>
  flask(
    "@app.get('/orders')",
    'def orders():',
    "    if 'user' not in session:",
    `        return redirect('${target}')`,
    '    return db.orders()',
  );

judges('When an unauthenticated user sends GET /orders, the system must redirect to /login.', [
  ['not met', 'another page', guarded('/signup')],
  ['no gap', 'that page', guarded('/login')],
]);

judges('DELETE /notes/{id} removes the note.', [
  [
    'met',
    'a call to the store',
    express(route('delete /notes/:id', 'res.json(await db.note.delete({ where: req.params }));')),
  ],
  [
    'not met',
    'only a lookup',
    express(route('delete /notes/:id', 'res.json(await db.note.findUnique({ where: req.params }));')),
  ],
]);

judges('A note title must be at most 80 characters.', [
  [
    'no gap',
    'a made-up record in a seed file',
    { ...creating('note'), 'src/seed.js': 'db.note.create({ titleMaxLength: 20 });' },
  ],
]);

it('logs the search for a missing thing, and not for the words around it', async () => {
  const { verdict, searches, checks } = await judged('Users can redeem vouchers on a note.', creating('note'));
  expect(verdict).toBe('missing');
  expect(checks[0].sought).toEqual(['vouchers']);
  expect(searches.map(({ hits }) => hits)).toEqual([0, 0, 0, 0, 0, 0]);
});
