/** Numbers, orders and moves that code writes in its library's words, and a spec in its own. */
import { judges } from '../support/audit.ts';
import { creating, express, fastapi, react, refuse, route } from './projects.ts';

/** The stated value is met, and the other is a gap. */
function agreesOnlyWith(written, [stated, other], projectWith, ...lookAlikes) {
  judges(written, [
    ['met', String(stated), projectWith(stated)],
    ['a gap', String(other), projectWith(other)],
    ...lookAlikes,
  ]);
}

const limiting = (max, minutes = 1, name = 'limiter', path = '/items') =>
  express(
    "import rateLimit from 'express-rate-limit';",
    `const ${name} = rateLimit({ windowMs: ${minutes} * 60 * 1000, max: ${max} });`,
    route(`post ${path} ${name}`, 'res.json({});'),
  );

agreesOnlyWith('The API must limit requests to 100 per minute per IP.', [100, 50], limiting, [
  'incorrect',
  'as many in a longer window',
  limiting(100, 15),
]);
agreesOnlyWith(
  'The system must rate limit login attempts to 5 per 15 minutes.',
  [5, 10],
  (max) => limiting(max, 15, 'loginLimiter', '/login'),
  ['no gap', "another route's limiter", { ...limiting(10, 15, 'uploadLimiter', '/uploads'), ...creating('login') }],
);
agreesOnlyWith('The system must rate limit login to 5 requests per minute.', ['5/minute', '5/hour'], (rate) =>
  fastapi(
    'limiter = Limiter()',
    "@app.post('/login')",
    `@limiter.limit("${rate}")`,
    'def login():',
    '    return db.get()',
  ),
);

agreesOnlyWith('JWT tokens must be valid for 7 days.', [7, 30], (days) =>
  fastapi(
    'from datetime import datetime, timedelta',
    "@app.post('/login')",
    'def login():',
    `    expire = datetime.utcnow() + timedelta(days=${days})`,
    "    return jwt.encode({'exp': expire}, db.key)",
  ),
);
agreesOnlyWith('The system must hash passwords using bcrypt with a cost factor of 12.', [12, 8], (cost) =>
  creating('user', `req.body.hash = await bcrypt.hash(req.body.password, ${cost});`),
);
agreesOnlyWith('The list must show 20 items per page.', [20, 50], (size) =>
  express(
    route(
      'get /items',
      `const limit = Number(req.query.limit) || ${size};`,
      'res.json(await db.item.findMany({ take: limit }));',
    ),
  ),
);

const waiting = (name, call, wait) =>
  react(name, '<p>{props.text}</p>', `useEffect(() => { ${call}(props.next, ${wait}); }, []);`);

agreesOnlyWith(
  'The toast must disappear after 3 seconds.',
  [3000, 5000],
  (wait) => waiting('Toast', 'setTimeout', wait),
  ['undetermined', 'a wait of something else', waiting('Carousel', 'setTimeout', 5000)],
);
agreesOnlyWith(
  'The dashboard must refresh every 30 seconds.',
  [30_000, 60_000],
  (wait) => waiting('Dashboard', 'setInterval', wait),
  ['undetermined', 'the interval of something else', waiting('Clock', 'setInterval', 1000)],
);
agreesOnlyWith('The splash screen must be shown for 2 seconds.', [2000, 5000], (wait) =>
  waiting('Splash', 'setTimeout', wait),
);

const caching = (thing, seconds) =>
  express(route(`get /${thing}`, `await redis.setex('${thing}', ${seconds}, '{}');`, 'res.json({});'));

agreesOnlyWith('Weather data must be cached for 10 minutes.', [600, 300], (seconds) => caching('weather', seconds), [
  'undetermined',
  'another cache',
  caching('prices', 300),
]);
agreesOnlyWith('Users must be at least 18 years old.', [18, 16], (least) =>
  creating('user', 'const age = yearsSince(req.body.birthDate);', refuse(`age < ${least}`)),
);
agreesOnlyWith('Usernames must be 3-20 characters.', [20, 30], (most) =>
  creating('user', refuse(`!/^[a-z0-9_]{3,${most}}$/.test(req.body.username)`)),
);

const counting = (thing, most) =>
  creating(
    thing,
    `const count = await db.${thing}.count({ where: { userId: req.user.id } });`,
    refuse(`count >= ${most}`),
  );

agreesOnlyWith('A user can have a maximum of 10 projects.', [10, 20], (most) => counting('project', most), [
  'undetermined',
  'a count of something else',
  counting('team', 20),
]);
agreesOnlyWith('Users can upload up to 5 images.', [5, 8], (most) =>
  express(
    'const upload = multer();',
    `app.post('/uploads', upload.array('images', ${most}), (req, res) => res.json({}));`,
  ),
);

const board = (markup) => react('Leaderboard', markup);

judges('The leaderboard must show the top 10 players.', [
  ['incorrect', 'more of them', board('<ul>{props.players.slice(0, 20).map(props.row)}</ul>')],
  ['undetermined', 'a name is cut short', board('<p>{props.name.slice(0, 2)}</p>')],
]);

judges('Orders over $50 must ship free.', [
  [
    'incorrect',
    'a constant that is named for the outcome',
    express(
      'const FREE_SHIPPING_THRESHOLD = 75;',
      route('post /orders', 'res.json({ fee: req.body.subtotal > FREE_SHIPPING_THRESHOLD ? 0 : 5 });'),
    ),
  ],
]);

judges('The quantity cannot be negative.', [
  ['met', 'a check', creating('product', refuse('req.body.quantity < 0'))],
  ['not met', 'a lower floor', creating('product', refuse('req.body.quantity < -5'))],
]);

const taking = (...types) =>
  express(
    `const ALLOWED_TYPES = ${JSON.stringify(types.map((type) => `image/${type}`))};`,
    route('post /files', refuse('!ALLOWED_TYPES.includes(req.file.mimetype)'), 'res.json({});'),
  );

agreesOnlyWith('The system must accept only JPG, PNG and WebP files.', ['webp', 'gif'], (last) =>
  taking('jpeg', 'png', last),
);
agreesOnlyWith('The system must support three priority levels: low, medium, high.', ['high', 'urgent'], (last) =>
  express(
    "import { z } from 'zod';",
    `const schema = z.object({ priority: z.enum(['low', 'medium', '${last}']) });`,
    route('post /tasks', 'res.json(schema.parse(req.body));'),
  ),
);

const sorting = (things, field) => (direction) =>
  express(route(`get /${things}`, `res.json(await db.row.findMany({ orderBy: { ${field}: '${direction}' } }));`));

agreesOnlyWith('Categories must be listed alphabetically by name.', ['asc', 'desc'], sorting('categories', 'name'));
agreesOnlyWith('Players must be sorted by score from highest to lowest.', ['desc', 'asc'], sorting('players', 'score'));
agreesOnlyWith('Products must be sorted by price (lowest first).', ['asc', 'desc'], sorting('products', 'price'));

const signingIn = (path, handler = 'handleLogin') =>
  react(
    'LoginPage',
    `<form onSubmit={${handler}} />`,
    `async function ${handler}() {\nawait props.login();\nnavigate('${path}');\n}`,
  );

agreesOnlyWith(
  'After a successful login, the user must be redirected to /dashboard.',
  ['/dashboard', '/profile'],
  signingIn,
  ['undetermined', 'the root, which may lead on', signingIn('/')],
  ['undetermined', 'a move of another handler', signingIn('/help', 'handleHelp')],
);

agreesOnlyWith('When a task is deleted, the API must return 204 No Content.', [204, 200], (status) =>
  express(
    route(
      'delete /tasks/:id',
      'await db.task.delete({ where: { id: req.params.id } });',
      `res.status(${status}).send();`,
    ),
  ),
);

const reporting = (word) => fastapi("@app.get('/health')", 'def health():', `    return {"status": "${word}"}`);

for (const body of ['`{"status": "healthy"}`', '{"status": "healthy"}'])
  judges(`GET /health must return ${body}.`, [
    ['met', 'that word', reporting('healthy')],
    ['not met', 'another', reporting('up')],
  ]);
