import { judges } from '../support/audit.ts';
import { express, fastapi, refuse, route } from './projects.ts';

const STORE = 'res.json(await db.booking.update({ where: req.params, data: { isConfirmed: true } }));';
const confirming = (...body) => express(route('post /bookings/:id/confirm', ...body));

judges('The system must allow a host to confirm a booking.', [
  ['met', 'a route that stores the change', confirming(STORE)],
  ['missing', 'a stub', confirming("res.status(501).json({ error: 'Not implemented' });")],
  [
    'undetermined',
    'a route that changes nothing',
    confirming('const booking = await db.booking.findUnique(req.params);', 'res.json(booking);'),
  ],
  ['undetermined', 'a check of the role', confirming(refuse("req.user.role !== 'admin'", 403), STORE)],
  [
    'undetermined',
    'the same verb for another thing',
    express(route('post /emails/:id/confirm', STORE), route('get /bookings', 'res.json(await db.booking.findMany());')),
  ],
]);

judges('Hosts can confirm or decline a booking.', [['undetermined', 'one of the two', confirming(STORE)]]);

const setting = (...lines) =>
  express(
    route(
      'post /orders/:id/cancel',
      'const order = await db.order.findUnique(req.params);',
      ...lines,
      'res.json(order);',
    ),
  );

judges('The system must set the order status to CANCELLED.', [
  ['met', 'assigned and saved', setting("order.status = 'CANCELLED';", 'await db.order.save(order);')],
  ['undetermined', 'never saved', setting("order.status = 'CANCELLED';")],
  [
    'undetermined',
    'the status of a part of it',
    setting("order.payment.status = 'CANCELLED';", 'await db.order.save(order);'),
  ],
]);

const inviting = (status) =>
  express(
    route(
      'post /invitations',
      'const old = await db.invitation.findFirst({ where: req.body });',
      "if (old) return res.json(await db.invitation.update({ where: old, data: { status: 'pending' } }));",
      `res.json(await db.invitation.create({ data: { status: '${status}' } }));`,
    ),
  );

judges('The system must create a pending invitation.', [
  ['incorrect', 'only a renewed one is pending', inviting('accepted')],
  ['no gap', 'both are', inviting('pending')],
]);

const filtering = (query) =>
  express(
    route(
      'get /posts',
      'const filter = {};',
      'if (req.query.author) filter.author = req.query.author;',
      'if (req.query.tag) filter.tag = req.query.tag;',
      `res.json(await db.post.findMany(${query}));`,
    ),
  );

judges('Users can filter posts by author and tag.', [
  ['met', 'applied', filtering('{ where: filter }')],
  ['undetermined', 'read and never applied', filtering('')],
]);

const parsing = (...lines) =>
  express(
    "import { z } from 'zod';",
    'const noteSchema = z.object({ title: z.string().max(80) });',
    route('post /notes', ...lines, 'res.json(await db.note.create({ data: req.body }));'),
  );

judges('A note title must be at most 80 characters.', [
  [
    'met',
    'a result that is tested',
    parsing('const parsed = noteSchema.safeParse(req.body);', refuse('!parsed.success')),
  ],
  ['undetermined', 'a result that is dropped', parsing('noteSchema.safeParse(req.body);')],
]);

const paging = (call) => fastapi('@app.get("/notes")', 'def list_notes(page_size: int = 20):', `    return ${call}`);

judges('The page size defaults to 20.', [
  ['met', 'a parameter that is used', paging('db.notes(page_size)')],
  ['undetermined', 'a parameter that is never used', paging('db.notes()')],
]);
