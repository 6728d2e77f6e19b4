/** Common ways to write a requirement, or its code, that say the same as the plain ones. */
import { judges } from '../support/audit.ts';
import { creating, express, react, refuse, route, spring } from './projects.ts';

const withHandlers = (status) =>
  express(
    'const register = [\ncheckBody,\nasync (req, res) => {',
    'const existing = await db.user.findUnique({ where: { email: req.body.email } });',
    refuse('existing', status, 'Email is taken'),
    'res.status(201).json(await db.user.create({ data: req.body }));\n},\n];',
    "app.post('/users', register);",
  );

judges('When POST /users has an email that already exists, the API must return 409.', [
  ['met', 'the handler ends an array', withHandlers(409)],
  ['incorrect', 'another status there', withHandlers(422)],
]);

const listing = (values) =>
  express(
    `const STATUSES = ${values};`,
    route(
      'put /tickets/:id',
      refuse('!STATUSES.includes(req.body.status)', 400, 'Invalid status value'),
      'res.json({});',
    ),
  );

judges(
  "When PUT /tickets/:id has a `status` not in `['open', 'closed']`, the API must return 400 with \"Invalid status value\".",
  [
    ['met', 'the same list', listing("['open', 'closed']")],
    ['not met', 'a longer list', listing("['open', 'waiting', 'closed']")],
  ],
);

const finding = (status) =>
  express(
    route(
      'get /notes/:id',
      'const note = await db.note.findUnique({ where: { id: req.params.id } });',
      refuse('!note', status, 'No such note'),
      'res.json(note);',
    ),
  );

for (const written of [
  'When GET /notes/:id has an unknown ID, the API must return 404 with an error indicating that the note cannot be found.',
  'If the note of GET /notes/:id does not exist: return HTTP 404.',
  'GET /notes/:id returns the note or 404 if not found.',
])
  judges(written, [
    ['no gap', 'that status', finding(404)],
    ['incorrect', 'another', finding(400)],
  ]);

judges('GET /notes/:id returns the note or 404 if not found.', [
  [
    'no gap',
    'the only check is of the caller',
    express(
      route(
        'get /notes/:id',
        'const user = await db.auth.getUser(req);',
        refuse('!user', 401, 'User not authenticated'),
        'res.json(await db.note.findUniqueOrThrow({ where: { id: req.params.id } }));',
      ),
    ),
  ],
]);

judges('When the note does not exist, the API must return HTTP 404.', [
  [
    'met',
    "Django's shortcut",
    {
      'urls.py': "from django.urls import path\nfrom views import note\nurlpatterns = [path('notes/<int:pk>', note)]\n",
      'views.py':
        'from django.shortcuts import get_object_or_404, render\ndef note(request, pk):\n    found = get_object_or_404(Note, pk=pk)\n    return render(request, "note.html", {"note": found})\n',
    },
  ],
]);

const refusing = (message) => creating('budget', refuse('req.body.amount <= 0', 400, message));

judges('The API must refuse with the error "amount must be above zero".', [
  ['no gap', 'that message', refusing('amount must be above zero')],
  ['no gap', 'its words in a longer one', refusing('The amount of a budget must be a number above zero')],
  ['a gap', 'another message', refusing('bad sum')],
]);

judges('The login page must have a link "No account yet? Sign up".', [
  [
    'no gap',
    'it is split by a styled element',
    react('LoginPage', '<a href="/join">No account yet? <b style={{ color: props.theme.accent }}>Sign up</b></a>'),
  ],
]);

const sending = (...names) =>
  express(route('post /mails', `res.json(await db.send(${names.map((name) => `process.env.${name}`).join(', ')}));`));

judges('The service must read the environment variables MAIL_HOST and RELAY_PASSPHRASE.', [
  ['met', 'both', sending('MAIL_HOST', 'RELAY_PASSPHRASE')],
  ['partial', 'only the first', sending('MAIL_HOST')],
]);

const routed = (...paths) => ({
  'src/main.jsx': [
    "import { createRoot } from 'react-dom/client';",
    "import { Route, Routes } from 'react-router-dom';",
    'function Page() {\nreturn <p>Hello</p>;\n}',
    `createRoot(document.body).render(<Routes>${paths.map((path) => `<Route path="${path}" element={<Page />} />`).join('')}</Routes>);`,
  ].join('\n'),
});

judges('When a waiter navigates to `/tables`, the floor plan must be shown.', [
  ['no gap', 'the router has it', routed('/', '/menu', '/tables')],
  ['missing', 'the router has other screens', routed('/', '/menu', '/floor')],
  [
    'missing',
    'only the API has it',
    { ...routed('/', '/menu'), ...express(route('get /api/tables', 'res.json([]);')) },
  ],
  ['no gap', 'a parameter takes it', routed('/', '/menu', '/:section')],
  ['no gap', 'it is nested', routed('/', '/menu', 'tables')],
]);
judges('When a waiter navigates to `/tables`, a 404 page must be shown.', [['no gap', 'none', routed('/', '/menu')]]);

const paying = (module) =>
  express(`import Pay from '${module}';`, route('post /orders', 'res.json(await Pay.charge());'));

judges('The system must charge cards through Stripe.', [
  ['no gap', 'its library', express("import Stripe from 'stripe';", route('post /orders', 'res.json(new Stripe());'))],
  ['missing', 'another', paying('square')],
]);
judges('The system must charge cards through Stripe or Square.', [['no gap', 'the other', paying('square')]]);

judges('The cache must be replaceable with Redis.', [['no gap', 'it is only an option', paying('square')]]);

const searching = (wait, cancels = true) =>
  react(
    'SearchPage',
    '<input onChange={search} />',
    `function search(event) {\n${cancels ? 'clearTimeout(props.timer);' : ''}`,
    `props.timer = setTimeout(() => props.load(event), ${wait});\n}`,
  );

judges('The search must have a 500ms debounce.', [
  ['met', 'a wait that each key cancels', searching(500)],
  ['incorrect', 'a shorter one', searching(250)],
  ['undetermined', 'a wait that nothing cancels', searching(250, false)],
]);

const matching = (pattern) =>
  spring('Employee', [
    '@PostMapping public void add(String ssn) {',
    `if (!ssn.matches("${pattern}")) throw new IllegalArgumentException("Bad number");`,
    'repository.save(ssn);\n}',
  ]);

judges('An SSN must have exactly nine digits.', [
  ['met', 'a pattern', matching('\\\\d{9}')],
  ['incorrect', 'a shorter pattern', matching('\\\\d{8}')],
]);

judges('A score must be at least 0.', [
  ['undetermined', 'it only starts there', creating('game', 'req.body.score = 0;')],
]);

judges('When the quantity is less than or equal to zero, the API must reject the order.', [
  ['no gap', 'the least step of a decimal', creating('order', refuse('req.body.quantity < 0.01'))],
  ['incorrect', 'a higher floor', creating('order', refuse('req.body.quantity < 5'))],
]);

const joining = (least) =>
  react(
    'JoinPage',
    '<form onSubmit={join}><label>Password</label></form>',
    `function join() {\nif (props.password.length < ${least}) throw new Error('Password is too short');\n}`,
  );

judges('The join page must have a "Password" field (minimum 8 characters).', [
  ['no gap', 'that limit', joining(8)],
  ['incorrect', 'another', joining(6)],
]);

const locking = (most) =>
  express(
    `const MAX_ATTEMPTS = ${most};`,
    route('post /login', refuse('req.session.attempts >= MAX_ATTEMPTS', 423), 'res.json({});'),
  );

judges('When a user has failed login 5 consecutive times, the system must lock the account.', [
  ['no gap', 'that many attempts', locking(5)],
  ['incorrect', 'more', locking(8)],
]);

const leaving = (name, path) =>
  `function ${name}() {\nconst navigate = useNavigate();\nfunction logout() {\nnavigate('${path}');\n}\nreturn <button onClick={logout}>Out</button>;\n}`;
const twoWaysOut = (path) => {
  const project = react('App', '<Account /><Settings />');
  return {
    ...project,
    'src/App.jsx': [project['src/App.jsx'], leaving('Account', '/login'), leaving('Settings', path)].join('\n'),
  };
};

judges('On logout, the app must navigate to the login page.', [
  ['met', 'both places go there', twoWaysOut('/login')],
  ['undetermined', 'one goes elsewhere', twoWaysOut('/profile')],
]);

const guarding = (...lines) => ({
  'middleware.js': [
    "import { NextResponse } from 'next/server';",
    'export function middleware(request) {\nif (!request.cookies.session) {',
    ...lines,
    'return NextResponse.redirect(url);\n}\n}',
  ].join('\n'),
});

judges('When a visitor is not logged in, the app must redirect to `/login`.', [
  ['no gap', 'an address that is made first', guarding("const url = new URL('/login', request.url);")],
  ['incorrect', 'another address', guarding("const url = new URL('/pricing', request.url);")],
  [
    'incorrect',
    'a copy with another path',
    guarding('const url = request.nextUrl.clone();', "url.pathname = '/pricing';"),
  ],
]);

const resetting = (period) => ({
  'reset.php': `<?php\nfunction issueResetToken($tokens) {\n$expiresAt = new DateTimeImmutable('${period}');\n$tokens->save($expiresAt);\n}\nissueResetToken($tokens);\n`,
});

judges('A reset token must expire after 60 minutes.', [
  ['no gap', 'an offset in words', resetting('+1 hour')],
  ['incorrect', 'a longer one', resetting('+180 minutes')],
]);

judges('Scenario: Empty cart\nWhen the cart is empty, the cart page shows "Nothing here yet".', [
  ['a gap', 'a scenario of one sentence', react('CartPage', '<p>Browse the shop</p>')],
]);

const creatingAt = (path) => express(route(`post ${path}`, 'res.json(await db.member.create({ data: req.body }));'));

judges('When POST /members/create is called, the API creates a member.', [
  ['met', 'the path ends in its verb', creatingAt('/members/create')],
]);
judges('When POST /members/notes is called, the API creates a member.', [
  ['undetermined', 'the path ends in another thing', creatingAt('/members/notes')],
]);
