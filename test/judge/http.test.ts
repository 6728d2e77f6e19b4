import { judges } from '../support/audit.ts';
import { aspnet, creating, express, fastapi, flask, gin, react, refuse, route, spring } from './projects.ts';

const LIST = 'res.json(await db.invoice.findMany());';
const router = (mount) => ({
  ...express("import { router } from './invoices.js';", mount, route('get /ping', 'res.json(Date.now());')),
  'src/invoices.js': `import { Router } from 'express';\nimport { db } from './db.js';\nexport const router = Router();\nrouter.get('/invoices', async (req, res) => {\n${LIST}\n});`,
});
const listing = (...body) => express(route('get /api/invoices', ...body));
const answering = (...body) =>
  express(route('post /invoices', 'const invoice = await db.invoice.create({ data: req.body });', ...body));
const lookup = (...lines) =>
  express(
    route(
      'get /invoices/:id',
      'const invoice = await db.invoice.findUnique({ where: { id: req.params.id } });',
      ...lines,
      'res.json(invoice);',
    ),
  );
const python = (code) =>
  fastapi(
    '@app.get("/invoices/{id}")',
    'def read_invoice(id: int):',
    '    invoice = db.get(id)',
    '    if invoice is None:',
    `        raise HTTPException(status_code=${code})`,
    '    return invoice',
  );

judges('The API must expose GET /api/invoices.', [
  ['met', 'a route', listing(LIST)],
  ['met', 'a mounted router', router("app.use('/api', router);")],
  [
    'met',
    'an ASP.NET group',
    aspnet('var api = app.MapGroup("/api");', 'api.MapGet("/invoices", (Db db) => db.Invoices.ToList());'),
  ],
  ['met', 'Gin', gin('GET', '/api/invoices', 'c.JSON(200, store.Invoices())')],
  ['missing', 'another method', express(route('post /api/invoices', LIST))],
  ['missing', 'a stub', listing("throw new Error('Not implemented');")],
  ['not met', 'answers 501', listing('res.status(501).end();')],
  ['not met', 'a placeholder answer', listing('// TODO: read from the database', 'res.json([]);')],
  ['not met', 'an unmounted router', router('')],
  ['not met', 'mounted under another prefix', router("app.use('/internal', router);")],
  ['not met', 'mounted under a longer prefix', router("app.use('/admin/api', router);")],
  [
    'not met',
    'mounted in development only',
    router("if (process.env.NODE_ENV === 'development') {\napp.use('/api', router);\n}"),
  ],
  [
    'not met',
    'only a wildcard parameter',
    express(route('get /api/:slug', 'res.json(await db.page.find(req.params.slug));')),
  ],
  [
    'not met',
    'an unmounted FastAPI router',
    fastapi('router = APIRouter(prefix="/api")', '@router.get("/invoices")', 'def invoices():', '    return db.all()'),
  ],
  [
    'not met',
    'in development only',
    aspnet(
      'if (app.Environment.IsDevelopment()) {',
      'app.MapGet("/api/invoices", (Db db) => db.Invoices.ToList());',
      '}',
    ),
  ],
  ['not met', 'only a client calls it', react('Invoices', '<p>{rows}</p>', "const rows = fetch('/api/invoices');")],
  [
    'no gap',
    'routes made in a loop',
    express(
      route('get /ping', 'res.json(1);'),
      "for (const name of ['invoices', 'users']) {",
      'app.get(`/api/${name}`, (req, res) => res.json(db[name].findMany()));',
      '}',
    ),
  ],
  [
    'no gap',
    'a proxy adds the prefix',
    { ...express(route('get /invoices', LIST)), 'nginx.conf': 'location /api/ { proxy_pass http://app/; }' },
  ],
]);

judges('GET /api/invoices must be protected.', [['not met', 'an open route', listing(LIST)]]);

judges('GET /api/invoices must not be available.', [
  ['not met', 'the route is there', listing(LIST)],
  ['no gap', 'the route is gone', creating('note')],
]);

judges('GET /api/invoices returns only my own invoices.', [['not met', 'returns all', listing(LIST)]]);

judges('GET /api/invoices?status=paid returns 200.', [['no gap', 'a query string', listing(LIST)]]);

judges('POST /invoices returns 201.', [
  ['met', 'Express', answering('res.status(201).json(invoice);')],
  [
    'met',
    'a named status',
    fastapi(
      '@app.post("/invoices", status_code=status.HTTP_201_CREATED)',
      'def create(invoice: dict):',
      '    return db.add(invoice)',
    ),
  ],
  [
    'met',
    'Spring',
    spring('Invoice', [
      '@PostMapping',
      '@ResponseStatus(HttpStatus.CREATED)',
      'public Invoice create(@RequestBody Invoice invoice) { return repository.save(invoice); }',
    ]),
  ],
  ['incorrect', 'the default status', answering('res.json(invoice);')],
  ['incorrect', 'Gin', gin('POST', '/invoices', 'c.JSON(http.StatusOK, store.Save(c))')],
  [
    'not met',
    'on a rare branch only',
    answering(
      'if (req.query.legacy) {',
      'return res.status(201).json(invoice);',
      '}',
      'res.status(200).json(invoice);',
    ),
  ],
  [
    'no gap',
    'a helper answers',
    express(
      'function created(res, body) {',
      'res.status(201).json(body);',
      '}',
      route('post /invoices', 'created(res, await db.invoice.create(req.body));'),
    ),
  ],
  ['no gap', 'a library helper answers', answering('res.created(invoice);')],
  ['no gap', 'a Flask tuple', flask('@app.post("/invoices")', 'def create():', '    return db.add(request.json), 201')],
  ['no gap', 'a status property', answering('res.statusCode = 201;', 'res.json(invoice);')],
]);

judges('When the invoice does not exist, GET /invoices/{id} returns 404.', [
  ['met', 'Express', lookup(refuse('!invoice', 404))],
  ['met', 'FastAPI', python(404)],
  ['incorrect', 'another status', python(400)],
  ['not met', 'no check', lookup()],
  ['not met', 'inverted', lookup(refuse('invoice', 404, 'Invoice not found'))],
  [
    'not met',
    'a check of another thing',
    lookup(
      'const customer = await db.customer.findUnique({ where: { id: req.user.id } });',
      refuse('!customer', 404, 'Customer not found'),
    ),
  ],
  [
    'not met',
    'checked on another route',
    express(
      route('get /invoices/:id', 'res.json(await db.invoice.findUnique(req.params));'),
      route(
        'delete /invoices/:id',
        'const invoice = await db.invoice.findUnique(req.params);',
        refuse('!invoice', 404),
        'res.end();',
      ),
    ),
  ],
]);
