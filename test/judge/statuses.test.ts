import { judges } from '../support/audit.ts';
import { creating, express, refuse, route, spring } from './projects.ts';

const reading = (lookup, ...lines) =>
  express(
    route(
      'get /invoices/:id',
      `const invoice = await db.invoice.${lookup}({ where: req.params });`,
      ...lines,
      'res.json(invoice);',
    ),
  );

judges('When the invoice does not exist, GET /invoices/{id} returns 404.', [
  ['a gap', 'no check at all', reading('findUnique')],
  ['undetermined', 'a library that throws', reading('findUniqueOrThrow')],
  ['undetermined', 'a list, which is never falsy', reading('findMany', refuse('!invoice', 404))],
]);

judges('For a stale link, GET /invoices/{id} returns 404.', [
  ['incorrect', 'the only check for absence answers otherwise', reading('findUnique', refuse('!invoice', 400))],
  [
    'no gap',
    'another check gives the status',
    reading('findUnique', refuse('!invoice', 400), refuse('invoice.hidden', 404)),
  ],
]);

judges('When no invoice with that given id exists the API returns 404.', [
  ['incorrect', 'a trigger with no comma', reading('findUnique', refuse('!invoice', 400))],
]);

const health = (...body) => express(route('get /ping', ...body));

judges('GET /ping returns 200.', [
  ['incorrect', 'always a failure', health('res.sendStatus(503);')],
  ['met', 'a failure on one branch', health(refuse('!db.isUp', 503), 'res.json({ up: true });')],
]);

judges('GET /ping returns 200 and not 401.', [['no gap', 'an open route', health('res.json({ up: true });')]]);

judges('POST /invoices returns 201.', [
  [
    'incorrect',
    'set after the answer is sent',
    express(route('post /invoices', 'res.json(await db.invoice.create(req.body)).status(201);')),
  ],
]);

const catchingAll = (status) =>
  spring(
    'Lamp',
    '@GetMapping List<Lamp> all() { return repository.findAll(); }',
    '@RestControllerAdvice class Errors {',
    '@ExceptionHandler(Exception.class) ResponseEntity<String> any(Exception e) {',
    `return ResponseEntity.status(${status}).body("Failed"); } }`,
  );

judges('When an unexpected error occurs, the API must return 500.', [
  ['met', 'a handler for all errors', catchingAll(500)],
  ['incorrect', 'one with another status', catchingAll(503)],
  ['undetermined', 'no handler', creating('lamp')],
]);

const broken = (path) =>
  express("app.post('/invoices', (req, res) => {\nres.json(req.body);\n}", route(`get ${path}`, 'res.json(db.all());'));

judges('The API must provide GET /invoices/overdue.', [
  ['no gap', 'a route after a syntax error', broken('/invoices/overdue')],
  ['missing', 'no such route in a sound file', express(route('get /invoices', 'res.json(db.all());'))],
]);

judges('When login fails, the system must display "Invalid email or password".', [
  [
    'incorrect',
    'another message for the case',
    express(
      route(
        'post /login',
        refuse('!(await bcrypt.compare(req.body.password, user.hash))', 401, 'Wrong details'),
        'res.end();',
      ),
    ),
  ],
]);
