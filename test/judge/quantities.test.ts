import { judges } from '../support/audit.ts';
import { creating, express, fastapi, refuse, route } from './projects.ts';

const cookieAge = (age) =>
  express(
    "import session from 'express-session';",
    `app.use(session({ cookie: { maxAge: ${age} } }));`,
    route('get /me', 'res.json(req.session);'),
  );
const token = (life) =>
  express(
    "import jwt from 'jsonwebtoken';",
    route(
      'post /login',
      `const accessToken = jwt.sign({ id: req.body.id }, key, { expiresIn: ${life} });`,
      'res.json({ accessToken });',
    ),
  );
const upload = (size) =>
  express(
    "import multer from 'multer';",
    `const upload = multer({ limits: { fileSize: ${size} } });`,
    route("post /files upload.single('file')", 'res.json(await db.file.create({ data: req.file }));'),
  );
const password = (test) => creating('user', refuse(test));
const limiter = (options, use) =>
  express(
    "import rateLimit from 'express-rate-limit';",
    `const limiter = rateLimit({ ${options} });`,
    use,
    route('get /notes', 'res.json(await db.note.findMany());'),
  );

judges('Sessions must expire after 30 minutes.', [
  ['met', 'folded milliseconds', cookieAge('30 * 60 * 1000')],
  ['incorrect', 'hours for minutes', cookieAge('30 * 60 * 60 * 1000')],
  ['not met', 'seconds where milliseconds are taken', cookieAge('30 * 60')],
  ['not met', 'minutes where milliseconds are taken', cookieAge('30')],
  [
    'not met',
    'an expiry that is stored and never read',
    express(
      route(
        'post /sessions',
        'res.json(await db.session.create({ data: { expiresAt: Date.now() + 30 * 60 * 1000 } }));',
      ),
    ),
  ],
]);

judges('Access tokens must expire after 15 minutes.', [
  ['met', 'a duration in a string', token("'15m'")],
  ['met', 'seconds', token('900')],
  ['incorrect', 'days', token("'15d'")],
  ['not met', 'fifteen seconds', token('15')],
  ['not met', 'milliseconds where seconds are taken', token('15 * 60 * 1000')],
]);

judges('Refresh tokens must expire after 15 minutes.', [['not met', 'the lifetime of another token', token("'15m'")]]);

judges('Password reset tokens must expire after 1 hour.', [
  [
    'no gap',
    'the lifetime of another token',
    {
      ...token("'15m'"),
      'src/reset.js':
        "import { auth } from 'provider';\napp.post('/reset-password', (req, res) => res.json(auth.resetPassword(req.body)));",
    },
  ],
]);

judges('Uploaded files must not exceed 5 MB.', [
  ['met', 'folded bytes', upload('5 * 1024 * 1024')],
  ['met', 'decimal megabytes', upload('5_000_000')],
  ['incorrect', 'a shift', upload('50 << 20')],
  ['not met', 'kilobytes', upload('5 * 1024')],
  ['not met', 'five bytes', upload('5')],
]);

judges('Passwords must be between 8 and 64 characters.', [
  ['met', 'both ends', password('req.body.password.length < 8 || req.body.password.length > 64')],
  ['incorrect', 'a lower floor', password('req.body.password.length < 6 || req.body.password.length > 64')],
  ['not met', 'one end', password('req.body.password.length < 8')],
  ['not met', 'a test that is never true', password('req.body.password.length < 8 && req.body.password.length > 64')],
]);

judges('Passwords must be at least 8 characters and contain a digit.', [
  ['not met', 'only the length', password('req.body.password.length < 8')],
]);

judges('Passwords shorter than 8 characters must be rejected.', [
  ['met', 'short ones are refused', password('req.body.password.length < 8')],
  ['not met', 'long ones are refused', password('req.body.password.length >= 8')],
]);

judges('A note title must be at most two hundred characters.', [
  ['no gap', 'that number', creating('note', refuse('req.body.title.length > 200'))],
]);

judges('Access tokens must expire after forty five minutes.', [['no gap', 'that number', token("'45m'")]]);

judges('Admin passwords must be at least 12 characters.', [
  [
    'no gap',
    'a general floor beside the special one',
    password("req.body.password.length < 8 || (req.body.role === 'admin' && req.body.password.length < 12)"),
  ],
]);

judges('Each user can have at most 5 projects.', [
  [
    'not met',
    'a count of all projects',
    creating('project', 'const projectCount = await db.project.count();', refuse('projectCount >= 5')),
  ],
  [
    'not met',
    'a count that admits a sixth',
    creating(
      'project',
      'const projectCount = await db.project.count({ where: { userId: req.user.id } });',
      refuse('projectCount > 5'),
    ),
  ],
  [
    'not met',
    'a page size',
    express(route('get /projects', 'res.json(await db.project.find({ userId: req.user.id }).limit(5));')),
  ],
  [
    'no gap',
    'tested before adding',
    creating(
      'project',
      'const projectCount = await db.project.count({ where: { userId: req.user.id } });',
      refuse('projectCount >= 5'),
    ),
  ],
  [
    'no gap',
    'a list of recent projects',
    express(
      route('get /projects/recent', 'const projects = await db.project.findMany();', 'res.json(projects.slice(0, 3));'),
      route('post /projects', 'await quota.consume(req.user);', 'res.json(await db.project.create(req.body));'),
    ),
  ],
]);

judges('The API must limit each user to 100 requests per minute.', [
  ['not met', 'per hour', limiter('windowMs: 60 * 60 * 1000, max: 100', 'app.use(limiter);')],
  ['not met', 'never mounted', limiter('windowMs: 60 * 1000, max: 100', '')],
]);

judges('The order quantity must be positive.', [
  ['met', 'zero is refused', creating('order', refuse('req.body.quantity <= 0'))],
  ['not met', 'zero is let through', creating('order', refuse('req.body.quantity < 0'))],
]);

judges('The page size defaults to 20.', [
  [
    'met',
    'a fallback',
    express(
      route(
        'get /notes',
        'const pageSize = req.query.pageSize ?? 20;',
        'res.json(await db.note.findMany({ take: pageSize }));',
      ),
    ),
  ],
  [
    'incorrect',
    'another default',
    fastapi('@app.get("/notes")', 'def list_notes(page_size: int = 50):', '    return db.notes(page_size)'),
  ],
]);

judges('The system must lock the account after 5 failed login attempts.', [
  [
    'not met',
    'only logs',
    express(
      route(
        'post /login',
        'const account = await db.account.find(req.body);',
        'if (account.failedLoginAttempts >= 5) {',
        "console.log('lock account');",
        '}',
        'res.json(account);',
      ),
    ),
  ],
]);

judges('Orders over $50 get free shipping.', [
  ['no gap', 'a threshold', creating('order', 'const shipping = req.body.orderTotal > 50 ? 0 : 4.99;')],
  [
    'not met',
    'the arms are swapped',
    creating(
      'order',
      'const FREE_SHIPPING_MIN = 50;',
      'req.body.shipping = req.body.total > FREE_SHIPPING_MIN ? 4.99 : 0;',
    ),
  ],
]);

judges('The search must respond within 2 seconds.', [
  [
    'undetermined',
    'a timeout is no speed',
    express(route('get /search', 'res.json(await db.search(req.query, { timeout: 2000 }));')),
  ],
]);
