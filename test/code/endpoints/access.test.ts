import { describe, expect, test } from 'vitest';
import { accessByPath } from '../../support/endpoints.ts';

const lines = (...all) => all.join('\n');

describe('Express', () => {
  const app = (...rest) => ({
    'app.js': lines(
      `const app = require('express')(); const show = (req, res) => res.json(1);`,
      'function gate(req, res, next) { if (!req.headers.authorization) return res.sendStatus(401); next(); }',
      ...rest,
    ),
  });

  test('middleware guards only the routes after it and under its path', async () => {
    const sources = app(
      `app.get('/a/early', show);`,
      `app.use('/a', gate);`,
      `app.get('/a/late', show);`,
      `app.get('/b', show);`,
    );
    expect(await accessByPath(sources)).toEqual({ '/a/early': 'open', '/a/late': 'login', '/b': 'open' });
  });

  test('roles come from arguments or from a plain test', async () => {
    const sources = app(
      `function staff(req, res, next) { if (req.user.role !== 'clerk' && req.user.role !== 'boss') return res.sendStatus(403); next(); }`,
      `app.get('/a', gate, requireRole('boss'), show); app.get('/b', gate, staff, show); app.get('/c', gate, requireRole(chosen), show);`,
    );
    expect(await accessByPath(sources)).toEqual({ '/a': 'boss', '/b': 'clerk,boss', '/c': 'login' });
  });

  test.each([
    ['is skipped with no token', 'if (!token) return next(); if (!valid(token)) return res.sendStatus(401); next();'],
    ['runs only with a token', 'if (req.headers.authorization) return gate(req, res, next); next();'],
    ['spares some paths', `if (req.path === '/a') return next(); res.sendStatus(401);`],
  ])('a check that %s decides nothing', async (_, body) => {
    const sources = app(`function check(req, res, next) { ${body} }`, `app.get('/a', check, show);`);
    expect(await accessByPath(sources)).toEqual({ '/a': 'unknown' });
  });

  test('a handler that checks by itself is not called open', async () => {
    expect(await accessByPath(app(`app.get('/a', (req, res) => { if (!key) res.sendStatus(401); });`))).toEqual({
      '/a': 'unknown',
    });
  });
});

test('NestJS: a global guard, a public route, and roles that a guard reads', async () => {
  const sources = {
    'src/module.ts': `import { APP_GUARD } from '@nestjs/core'; class Jwt extends AuthGuard('jwt') {} const providers = [{ provide: APP_GUARD, useClass: Jwt }];`,
    'src/c.ts': `@Controller() class C { @Get('a') a() {} @Public() @Get('b') b() {}
      @UseGuards(RolesGuard) @Roles('boss') @Get('c') c() {} @Roles('boss') @Get('d') d() {} }`,
  };
  expect(await accessByPath(sources)).toEqual({ '/a': 'login', '/b': 'open', '/c': 'boss', '/d': 'login' });
});

describe('Spring', () => {
  const application = (annotation, first = '"/open/**"') => ({
    'Config.java': `${annotation} class Config { void chain(HttpSecurity http) { http.authorizeHttpRequests(a -> a
      .requestMatchers(HttpMethod.POST, "/open/a").denyAll().requestMatchers(${first}).permitAll()
      .requestMatchers("/staff/*").hasAnyRole("CLERK", "BOSS").anyRequest().authenticated()); } }`,
    'C.java': `class C { @GetMapping("/open/a") void a() {} @GetMapping("/staff/{id}") void b() {}
      @GetMapping("/c") @PreAuthorize("hasAuthority('ROLE_BOSS')") void c() {} @GetMapping("/d") @PreAuthorize("hasRole('BOSS') or #id == principal.id") void d() {} }`,
  });

  test('the first matching rule and the annotations decide', async () => {
    expect(await accessByPath(application('@EnableMethodSecurity'))).toEqual({
      '/open/a': 'open',
      '/staff/{id}': 'CLERK,BOSS',
      '/c': 'BOSS',
      '/d': 'login',
    });
  });

  test('annotations do nothing until they are turned on', async () => {
    expect((await accessByPath(application('')))['/c']).toBe('login');
  });

  test('a rule that cannot be read hides those after it', async () => {
    expect(Object.values(await accessByPath(application('', 'loaded()')))).toEqual(Array(4).fill('unknown'));
  });
});

test('ASP.NET Core: inherited attributes, groups and their exceptions', async () => {
  const sources = {
    'C.cs': `[Authorize] class Base : ControllerBase {} class C : Base { [HttpGet("a")] void A() {}
      [AllowAnonymous] [HttpGet("b")] void B() {} [Authorize(Roles = "Clerk, Boss")] [HttpGet("c")] void D() {} }`,
    'Program.cs': `var app = builder.Build(); var g = app.MapGroup("/g").RequireAuthorization(); g.MapGet("/a", () => 1); g.MapGet("/b", () => 1).AllowAnonymous();`,
  };
  expect(await accessByPath(sources)).toEqual({
    '/a': 'login',
    '/b': 'open',
    '/c': 'Clerk,Boss',
    '/g/a': 'login',
    '/g/b': 'open',
  });
});

test('FastAPI: dependencies through aliases, and a scheme that does not insist', async () => {
  const text = lines(
    'from fastapi import FastAPI',
    'app = FastAPI()',
    'strict = HTTPBearer()',
    'lax = HTTPBearer(auto_error=False)',
    'def rider(key = Depends(strict)): return key',
    'Rider = Annotated[str, Depends(rider)]',
    '@app.get("/a")',
    'def a(who: Rider): pass',
    '@app.get("/b")',
    'def b(key = Depends(lax)): pass',
    '@app.get("/c")',
    'def c(page: int): pass',
  );
  expect(await accessByPath({ 'main.py': text })).toEqual({ '/a': 'login', '/b': 'unknown', '/c': 'open' });
});

test('Django REST framework: a view’s permissions replace the default', async () => {
  const sources = {
    'settings.py': 'REST_FRAMEWORK = {"DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"]}',
    'urls.py': lines(
      'class A(APIView):',
      '    def get(self): pass',
      'class B(A):',
      '    permission_classes = [AllowAny]',
      'urlpatterns = [path("a", A.as_view()), path("b", B.as_view())]',
    ),
  };
  expect(await accessByPath(sources)).toEqual({ '/a': 'login', '/b': 'open' });
});
