import { describe, expect, test } from 'vitest';
import { answersIn } from '../../../src/code/endpoints/answers.ts';
import { wordingOf } from '../../../src/code/expression.ts';
import { indexOf } from '../../support/code.ts';
import { answersOf } from '../../support/endpoints.ts';

const lines = (...all) => all.join('\n');
const GO = 'package a; import "net/http"';

describe('responses', () => {
  test.each([
    ['a.js', 'function f(req, res) { res.status(201); res.json(a); }', [201]],
    ['a.js', 'function f(req, res) { if (a) return res.status(404).end(); res.json(a); }', [404, 200]],
    ['a.js', 'function f(req, res) { res.status(ok ? 200 : 503).json(a); res.redirect(301, to); }', [200, 503, 301]],
    ['a.js', 'async function f() { const res = await fetch(a); if (res.status === 404) return res.json(); }', []],
    ['a.ts', 'function f() { return NextResponse.json({ status: 1 }, { status: 409 }); }', [409]],
    ['a.ts', `import { GoneException } from '@nestjs/common'; function f() { throw new GoneException(); }`, [410]],
    ['a.ts', `import { NotFoundException } from '@zxing/library'; function f() { throw new NotFoundException(); }`, []],
    ['a.js', `function f() { const error = new Error('a'); error.status = 423; throw error; }`, [423]],
    [
      'A.java',
      'class A { void f() { if (a) return ResponseEntity.noContent().build(); throw new ResponseStatusException(HttpStatus.GONE); } }',
      [204, 410],
    ],
    [
      'A.cs',
      'class AController { void f() { Results.Conflict(); Forbid(); CreatedAtAction(a); Problem(statusCode: 422); } }',
      [409, 403, 201, 422],
    ],
    ['A.cs', 'class Basket { Controller c; void f() { Accepted(); Result.NotFound(); } }', []],
    ['a.py', lines('import flask', 'def f():', '    abort(403)', '    return {}, 202'), [403, 202]],
    [
      'a.py',
      lines('import django', 'def f():', '    get_object_or_404(A)', '    return HttpResponseForbidden()'),
      [404, 403],
    ],
    ['a.rb', lines('class AController', 'def f', 'head :no_content', 'end', 'end'), [204]],
  ])('%s: %s', async (path, text, statuses) => {
    expect((await answersOf('f', { [path]: text })).map((answer) => Number.parseInt(answer, 10))).toEqual(statuses);
  });

  test('an answer keeps its guard and its body', async () => {
    const index = await indexOf({
      'a.js': `function f(req, res) { if (!bike) res.status(404).json({ note: 'No bike' }); }`,
    });
    const [{ site, body, owner }] = answersIn(index.named('f')[0], index);
    expect(wordingOf(owner.file.details().guards[site.guard].test)).toContain('bike');
    expect(wordingOf(body[0])).toContain('No bike');
  });
});

describe('the project’s own helpers and errors', () => {
  test('a helper takes a status, has a default for it, or has one of its own', async () => {
    const text = lines(
      'function send(res, data, status = 200) { res.status(status).json(data); }',
      'function missing(res) { send(res, {}, 404); }',
      'function f(req, res) { send(res, a);',
      'missing(res);',
      'wait(res, 500); }',
      'function wait(res, ms) {}',
    );
    expect(await answersOf('f', { 'a.js': text })).toEqual(['200 at 3 via a.js:1', '404 at 4 via a.js:2 via a.js:1']);
  });

  test('an error class carries a status from its argument, its base’s constructor or its default', async () => {
    const text = lines(
      'class AppError extends Error { constructor(message, statusCode = 400) { super(message); } }',
      'class Missing extends AppError { constructor() { super("a", 404); } }',
      'class SlowError extends Error { constructor(ms) { super(); } }',
      'function f(next) { next(new AppError("a", 409));',
      'if (a) throw new Missing();',
      'if (b) throw new AppError("a");',
      'throw new SlowError(500); }',
    );
    expect(await answersOf('f', { 'a.js': text })).toEqual(['409 at 4', '404 at 5 via a.js:2', '400 at 6 via a.js:1']);
  });

  test('an error code may hold the status', async () => {
    const text = lines(
      'enum Code { LOST(HttpStatus.GONE) }',
      'class ShopException extends RuntimeException { ShopException(Code code) {} }',
      'class A { void f() { throw new ShopException(Code.LOST); } }',
    );
    expect(await answersOf('f', { 'A.java': text })).toEqual(['410 at 3 via A.java:1']);
  });
});

describe('errors that are answered elsewhere', () => {
  test('the nearest handler in the exception’s lineage wins over an annotation', async () => {
    const sources = {
      'A.java': lines(
        '@ResponseStatus(HttpStatus.GONE) class Lost extends Base {} class Base extends RuntimeException {}',
        'class A { void f() { throw new Lost(); } }',
      ),
      'Advice.java':
        '@ControllerAdvice class Advice { @ExceptionHandler(Base.class) Object on() { return ResponseEntity.notFound().build(); } }',
    };
    expect(await answersOf('f', sources)).toEqual(['404 at 2 via Advice.java:1']);
    expect(await answersOf('f', { 'A.java': sources['A.java'] })).toEqual(['410 at 2 via A.java:1']);
  });

  test('a caller’s catch chooses by type or by message', async () => {
    const text = lines(
      'function f() { if (a) throw new Error("Sold out");',
      'throw new Error("Other"); }',
      'function g(req, res) { try { f(); } catch (e) {',
      'if (e.message === "Sold out") return res.status(409).end();',
      'res.status(500).end(); } }',
    );
    expect(await answersOf('f', { 'a.js': text })).toEqual(['409 at 1 via a.js:3', '500 at 2 via a.js:3']);
  });

  test('a catch around other lines, or one that swallows the error, gives no answer', async () => {
    const text = lines(
      'function f() { throw new Error("a"); }',
      'function g(req, res) { f();',
      'try { h(); } catch (e) { res.status(400).end(); } }',
      'function k() { try { f(); } catch (e) { undo(); } }',
    );
    expect(await answersOf('f', { 'a.js': text })).toEqual([]);
  });

  test('a catch-all turns a framework’s exception into its own answer, unless it is let through first', async () => {
    const text = (clause) =>
      lines(
        'from fastapi import HTTPException',
        'def f():',
        '    try:',
        '        raise HTTPException(404)',
        clause,
        '    except Exception:',
        '        raise HTTPException(500)',
      );
    expect(await answersOf('f', { 'a.py': text('') })).toEqual(['500 at 4 via a.py:6', '500 at 7']);
    expect(await answersOf('f', { 'a.py': text('    except HTTPException: raise') })).toEqual(['404 at 4', '500 at 7']);
  });

  test('middleware maps types, but a fallback status maps nothing', async () => {
    const text = lines(
      'class Lost extends Error {} class Odd extends Error {}',
      'function f() { if (a) throw new Lost(); throw new Odd(); }',
      'function on(err, req, res) { if (err instanceof Lost) return res.status(404).end();',
      'if (err instanceof Odd) res.status(err.status || 500).end(); }',
    );
    expect(await answersOf('f', { 'a.js': text })).toEqual(['404 at 2 via a.js:3']);
  });

  test('a C# switch maps exceptions and error values', async () => {
    const text = lines(
      'class A { void f() { if (a) throw new KeyNotFoundException();',
      'return Error.Conflict("a"); }',
      'int Of(Exception ex) => ex switch { KeyNotFoundException => StatusCodes.Status404NotFound, _ => 500 };',
      'int Of(Error error) => error.Type switch { ErrorType.Conflict => 409, _ => 500 }; }',
    );
    expect(await answersOf('f', { 'A.cs': text })).toEqual(['404 at 1 via A.cs:3', '409 at 2 via A.cs:4']);
  });

  test('a Go error value is answered where a caller tests for it', async () => {
    const text = lines(
      GO,
      'var ErrLost = errors.New("lost"); var ErrOdd = errors.New("odd")',
      'func f() error { if a { return ErrOdd }',
      'return fmt.Errorf("%w", ErrLost) }',
      'func g(w http.ResponseWriter) { err := f()',
      'if errors.Is(err, ErrLost) { w.WriteHeader(http.StatusNotFound) } }',
    );
    expect(await answersOf('f', { 'a.go': text })).toEqual(['404 at 4 via a.go:6']);
  });

  test('functions that call each other are followed once', async () => {
    const text = 'function f(res) { g(res); throw new Error("a"); } function g(res) { f(res); }';
    expect(await answersOf('f', { 'a.js': text })).toEqual([]);
  });
});
