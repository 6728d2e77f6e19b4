import { judges } from '../support/audit.ts';
import { aspnet, express, refuse, route } from './projects.ts';

const GUARDS = ['function requireLogin(req, res, next) {', refuse('!req.headers.authorization', 401), 'next();', '}'];
const removal = (middleware = '') =>
  route(
    `delete /recipes/:id ${middleware}`.trim(),
    'await db.recipe.delete({ where: req.params });',
    'res.status(204).end();',
  );
const listing = (middleware = '') => route(`get /menus ${middleware}`.trim(), 'res.json(await db.menu.findMany());');
const forRoles = (roles) =>
  aspnet(
    `app.MapDelete("/recipes/{id}", [Authorize(Roles = "${roles}")] (int id, Db db) => { db.Recipes.Remove(id); return Results.NoContent(); });`,
  );

judges('DELETE /recipes/:id requires authentication.', [
  ['met', 'a guard on the route', express(GUARDS, removal('requireLogin'))],
  ['incorrect', 'a guard on another route only', express(GUARDS, removal(), listing('requireLogin'))],
  [
    'undetermined',
    'a guard from a library that is not known',
    express("import { shield } from 'acme-auth';", removal('authShield')),
  ],
]);

judges('All API endpoints must require authentication.', [
  [
    'met',
    'every route but the login',
    express(
      GUARDS,
      removal('requireLogin'),
      listing('requireLogin'),
      route('post /login', 'res.json(await signIn(req.body));'),
    ),
  ],
  ['undetermined', 'one route without', express(GUARDS, removal('requireLogin'), listing())],
  [
    'incorrect',
    'only the login has a check',
    express(removal(), listing(), route('post /login', 'res.json(await signIn(req.body));')),
  ],
]);

judges('All endpoints except the menus must require authentication.', [
  ['no gap', 'the exception', express(GUARDS, removal('requireLogin'), listing())],
]);

judges('Only admins can delete a recipe.', [
  ['met', 'the role', forRoles('Admin')],
  ['incorrect', 'another role as well', forRoles('Admin,Cook')],
  ['incorrect', 'anyone', express(removal())],
  ['undetermined', 'any login', express(GUARDS, removal('requireLogin'))],
]);

judges('When the caller is not logged in, DELETE /recipes/:id returns 401.', [
  ['met', 'a guard', express(GUARDS, removal('requireLogin'))],
  ['a gap', 'no guard', express(removal())],
  [
    'no gap',
    'a result that was looked up by the caller',
    express(
      'app.use(sessionAuth);',
      route(
        'delete /recipes/:id',
        'const result = await drop(req.user.id, req.params.id);',
        refuse('!result.ok'),
        'res.end();',
      ),
    ),
  ],
]);

judges('When a caller lacks the required permissions, DELETE /recipes/:id returns 403.', [
  [
    'met',
    'a test of the role',
    express(route('delete /recipes/:id', refuse("req.user.role !== 'admin'", 403), 'res.end();')),
  ],
  [
    'incorrect',
    'another status',
    express(route('delete /recipes/:id', refuse("req.user.role !== 'admin'", 400), 'res.end();')),
  ],
]);

const registering = (library, ...lines) =>
  express(`import ${library} from '${library}';`, route('post /register', ...lines));
const hashing = (library, stored = 'hash') =>
  registering(
    library,
    `const hash = await ${library}.hash(req.body.password, 12);`,
    `res.json(await db.user.create({ data: { password: ${stored} } }));`,
  );

judges('The system must hash passwords with bcrypt.', [
  ['met', 'the algorithm', hashing('bcrypt')],
  ['incorrect', 'another algorithm', hashing('argon2')],
  ['undetermined', 'a hash that is dropped', hashing('bcrypt', 'req.body.password')],
  [
    'undetermined',
    'a hash of something else',
    registering('bcrypt', 'res.json(await bcrypt.hash(req.body.coupon, 12));'),
  ],
]);

judges('Passwords must be hashed.', [['met', 'any algorithm', hashing('argon2')]]);
judges('Passwords must not be hashed.', [['not met', 'a hash', hashing('argon2')]]);

judges('When an unauthenticated caller requests any route other than /menus, the API must return 401.', [
  ['undetermined', 'one guarded route', express(GUARDS, listing('requireLogin'))],
]);
