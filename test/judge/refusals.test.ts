import { judges } from '../support/audit.ts';
import { creating, express, react, refuse, route, spring } from './projects.ts';

const AUTH = [
  'function requireAuth(req, res, next) {',
  refuse('!req.headers.authorization', 401),
  'req.user = jwt.verify(req.headers.authorization, key);',
  'next();',
  '}',
].join('\n');
const LIST = 'res.json(await db.report.findMany());';
const REMOVE = 'res.json(await db.post.delete({ where: { id: req.params.id } }));';
const removing = (...lines) =>
  express(
    route(
      'delete /posts/:id',
      'const post = await db.post.findUnique({ where: { id: req.params.id } });',
      ...lines,
      REMOVE,
    ),
  );
const taken = (field, ...lines) =>
  creating('user', `const existing = await db.user.findUnique({ where: { ${field}: req.body.${field} } });`, ...lines);
const login = (...lines) =>
  express(
    route(
      'post /login',
      'const user = await db.user.findUnique({ where: { email: req.body.email } });',
      ...lines,
      'res.json(sign(user));',
    ),
  );

judges('An unauthenticated request to GET /reports returns 401.', [
  ['met', 'middleware on the route', express(AUTH, route('get /reports requireAuth', LIST))],
  ['met', 'middleware before the route', express(AUTH, 'app.use(requireAuth);', route('get /reports', LIST))],
  ['not met', 'middleware after the route', express(AUTH, route('get /reports', LIST), 'app.use(requireAuth);')],
  [
    'not met',
    'middleware on another route',
    express(AUTH, route('get /reports', LIST), route('post /reports requireAuth', LIST)),
  ],
  [
    'not met',
    'middleware that lets all through',
    express('function requireAuth(req, res, next) {', 'next();', '}', route('get /reports requireAuth', LIST)),
  ],
  [
    'not met',
    'middleware that exempts the path',
    express(
      AUTH.replace('{\n', "{\nif (req.path.startsWith('/')) return next();\n"),
      'app.use(requireAuth);',
      route('get /reports', LIST),
    ),
  ],
  [
    'not met',
    'middleware that is off by default',
    express(
      'const AUTH_ENABLED = false;',
      AUTH.replace('{\n', '{\nif (!AUTH_ENABLED) return next();\n'),
      route('get /reports requireAuth', LIST),
    ),
  ],
  ['incorrect', 'another status', express(AUTH.replace('401', '403'), route('get /reports requireAuth', LIST))],
]);

judges('When a non-admin calls DELETE /posts/{id}, the API returns 403.', [
  ['met', 'a test of the role', removing(refuse("req.user.role !== 'admin'", 403))],
  ['not met', 'inverted', removing(refuse("req.user.role === 'admin'", 403))],
  ['not met', 'another role', removing(refuse("req.user.role !== 'editor'", 403))],
  [
    'not met',
    'another role is let in too',
    removing(refuse("req.user.role !== 'admin' && req.user.role !== 'editor'", 403)),
  ],
  ['not met', 'the role comes from the request', removing(refuse("req.body.role !== 'admin'", 403))],
]);

judges('When a non-owner calls DELETE /posts/{id}, the API returns 403.', [
  ['met', 'a test of the owner', removing(refuse('post.ownerId !== req.user.id', 403))],
  ['not met', 'inverted', removing(refuse('post.ownerId === req.user.id', 403))],
  ['not met', 'only a role is tested', removing(refuse("req.user.role !== 'editor'", 403))],
]);

judges('When the email is already registered, POST /users returns 409.', [
  ['met', 'a lookup', taken('email', refuse('existing', 409, 'Email already registered'))],
  ['incorrect', 'another status', taken('email', refuse('existing', 400, 'Email already registered'))],
  ['not met', 'another field', taken('username', refuse('existing', 409, 'Already taken'))],
  [
    'not met',
    'the message names the wrong field',
    taken('username', refuse('existing', 409, 'Email already registered')),
  ],
  ['not met', 'inverted', taken('email', refuse('!existing', 409, 'Email already registered'))],
]);

judges('The task title is required.', [
  ['met', 'a test', creating('task', refuse('!req.body.title'))],
  ['not met', 'another field', creating('task', refuse('!req.body.dueDate'))],
  [
    'not met',
    'another entity',
    express(
      route('post /tasks', 'res.json(await db.task.create(req.body));'),
      route('post /boards', refuse('!req.body.title'), 'res.json(await db.board.create(req.body));'),
    ),
  ],
  ['not met', 'refused only if both are missing', creating('task', refuse('!req.body.title && !req.body.description'))],
  ['not met', 'in the browser only', { ...creating('task'), ...react('TaskForm', '<input name="title" required />') }],
]);

judges('The task title and description are required.', [
  ['not met', 'one of the two', creating('task', refuse('!req.body.description'))],
]);

judges('The system must reject a task with an empty title unless it is a draft.', [
  ['not met', 'no exception for drafts', creating('task', refuse('!req.body.title'))],
]);

judges('When POST /tasks has an empty title, the API must accept it and not return 400.', [
  ['not met', 'it is refused', creating('task', refuse('!req.body.title'))],
]);

judges('The system must not reject a task with an empty title.', [
  ['not met', 'it is refused', creating('task', refuse('!req.body.title'))],
]);

judges('When POST /tasks is sent with an empty title, the API returns 400 and nothing is saved.', [
  ['met', 'refused first', creating('task', refuse('!req.body.title'))],
  ['not met', 'saved first', creating('task', 'await db.task.create({ data: req.body });', refuse('!req.body.title'))],
  ['not met', 'saved first, by a helper', creating('task', 'await saveTask(req.body);', refuse('!req.body.title'))],
  ['not met', 'no return', creating('task', "if (!req.body.title) res.status(400).json({ error: 'No title' });")],
]);

judges('When a suspended user calls POST /login, the API returns 403.', [
  ['met', 'a test of the flag', login(refuse('user.suspended', 403))],
  ['not met', 'inverted', login(refuse('!user.suspended', 403))],
  ['not met', 'another state', login(refuse('user.deleted', 403))],
  ['not met', 'never read', login()],
]);

judges('Given a wrong password\nWhen the user calls POST /login\nThen the API returns 401', [
  ['met', 'a comparison of hashes', login(refuse('!(await bcrypt.compare(req.body.password, user.hash))', 401))],
  ['not met', 'only the user is looked up', login(refuse('!user', 401, 'Invalid credentials'))],
]);

judges('When the sku already exists, the service throws DuplicateSkuException.', [
  [
    'met',
    'that type',
    spring('Product', [
      '@PostMapping',
      'public Product create(@RequestBody Product product) {',
      'if (repository.existsBySku(product.getSku())) throw new DuplicateSkuException();',
      'return repository.save(product); }',
    ]),
  ],
  [
    'not met',
    'another type',
    spring('Product', [
      '@PostMapping',
      'public Product create(@RequestBody Product product) {',
      'if (repository.existsBySku(product.getSku())) throw new IllegalStateException();',
      'return repository.save(product); }',
    ]),
  ],
]);
