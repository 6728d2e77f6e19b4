import { judges } from '../support/audit.ts';
import { creating, express, fastapi, refuse, route } from './projects.ts';

const registering = (...lines) => creating('user', 'const { password } = req.body;', ...lines);
const lacking = (...patterns) => patterns.map((pattern) => refuse(`!${pattern}.test(password)`));
const [UPPER, LOWER, DIGIT] = ['/[A-Z]/', '/[a-z]/', '/\\d/'];

judges('A password must contain at least one uppercase letter, one lowercase letter and one digit.', [
  ['met', 'a check for each', registering(...lacking(UPPER, LOWER, DIGIT))],
  ['met', 'one pattern that looks ahead', registering(...lacking('/^(?=.*[a-z])(?=.*[A-Z])(?=.*\\d).+$/'))],
  [
    'met',
    'tests that are kept in variables',
    registering(
      `const hasUpper = ${UPPER}.test(password);\nconst hasLower = ${LOWER}.test(password);`,
      `const hasDigit = ${DIGIT}.test(password);`,
      refuse('!hasUpper || !hasLower || !hasDigit', 400, 'Weak password'),
    ),
  ],
  [
    'met',
    'calls on each character',
    fastapi(
      "@app.post('/users')",
      'def register(password: str):',
      ...['isupper', 'islower', 'isdigit'].map(
        (test) => `    if not any(c.${test}() for c in password):\n        raise HTTPException(400, 'Weak password')`,
      ),
      '    return db.add(password)',
    ),
  ],
  ['undetermined', 'one class is not checked', registering(...lacking(UPPER, LOWER))],
  ['undetermined', 'a pattern that only allows them', registering(...lacking('/^[A-Za-z\\d]{8,}$/'))],
  ['undetermined', 'patterns that ignore case', registering(...lacking('/[A-Z]/i', '/[a-z]/i', DIGIT))],
  [
    'undetermined',
    'any one class will do',
    registering(refuse(`!${UPPER}.test(password) && !${LOWER}.test(password) && !${DIGIT}.test(password)`)),
  ],
  [
    'undetermined',
    'the classes are refused',
    registering(...[UPPER, LOWER, DIGIT].map((pattern) => refuse(`${pattern}.test(password)`))),
  ],
  [
    'undetermined',
    'they only score its strength',
    registering('let score = 0;', ...[UPPER, LOWER, DIGIT].map((one) => `if (${one}.test(password)) score++;`)),
  ],
  [
    'undetermined',
    'they are checked in another field',
    creating('user', ...[UPPER, LOWER, DIGIT].map((pattern) => refuse(`!${pattern}.test(req.body.voucher)`))),
  ],
  [
    'undetermined',
    'a reset asks for less',
    express(
      route('post /users', 'const { password } = req.body;', ...lacking(UPPER, LOWER, DIGIT), 'res.json({});'),
      route('post /resets', 'const { password } = req.body;', ...lacking(DIGIT), 'res.json({});'),
    ),
  ],
]);

for (const written of [
  'A password must contain two digits and one uppercase letter.',
  'A password must contain only letters and digits.',
  'A password must contain an uppercase letter, a digit or a symbol.',
])
  judges(written, [['undetermined', 'one of each is checked', registering(...lacking(UPPER, LOWER, DIGIT))]]);
