import { judges } from '../support/audit.ts';
import { creating, express, fastapi, gin, react, refuse, route, spring } from './projects.ts';

const tooLong = (test) => creating('note', refuse(test));
const SAVE = 'res.json(await db.note.create({ data: req.body }));';
const zod = (rule, use) =>
  express(
    "import { z } from 'zod';",
    `const noteSchema = z.object({ title: z.string().${rule} });`,
    route('post /notes', use, SAVE),
  );
const pydantic = (most) =>
  fastapi(
    'class NoteIn(BaseModel):',
    `    title: str = Field(max_length=${most})`,
    '@app.post("/notes")',
    'def create_note(note: NoteIn):',
    '    return db.add(note)',
  );
const bean = (most, valid) =>
  spring(
    'Note',
    ['@PostMapping', `public Note create(${valid} @RequestBody NoteRequest note) { return repository.save(note); }`],
    'class NoteRequest {',
    `@Size(max = ${most})`,
    'private String title;',
    '}',
  );
const go = (test) =>
  gin(
    'POST',
    '/notes',
    'note := bind(c)',
    `if ${test} {`,
    'c.JSON(http.StatusBadRequest, gin.H{"error": "too long"})',
    'return',
    '}',
    'c.JSON(201, store.Save(note))',
  );

judges('A note title must be at most 80 characters.', [
  ['met', 'a refusing comparison', tooLong('req.body.title.length > 80')],
  ['met', 'the same boundary, written otherwise', tooLong('req.body.title.length >= 81')],
  [
    'met',
    'an inline handler in a file named otherwise',
    { 'src/server.js': tooLong('req.body.title.length > 80')['src/notes.js'] },
  ],
  ['met', 'zod', zod('max(80)', 'noteSchema.parse(req.body);')],
  ['met', 'pydantic', pydantic(80)],
  ['met', 'Bean Validation', bean(80, '@Valid')],
  ['met', 'Go', go('len(note.Title) > 80')],
  ['incorrect', 'another number', tooLong('req.body.title.length > 100')],
  ['incorrect', 'off by one', tooLong('req.body.title.length >= 80')],
  ['incorrect', 'pydantic, another number', pydantic(60)],
  ['incorrect', 'Bean Validation, another number', bean(120, '@Valid')],
  ['incorrect', 'Go, another number', go('len(note.Title) > 800')],
  ['not met', 'inverted', tooLong('req.body.title.length < 80')],
  ['not met', 'another field', tooLong('req.body.summary.length > 80')],
  [
    'not met',
    'the title of another entity',
    {
      ...express(
        route('post /notes', SAVE),
        route(
          'post /boards',
          refuse('req.body.title.length > 80'),
          'res.json(await db.board.create({ data: req.body }));',
        ),
      ),
    },
  ],
  ['not met', 'only logs', creating('note', 'if (req.body.title.length > 80) {', "console.warn('long title');", '}')],
  [
    'not met',
    'only picks a style',
    react('NoteTitle', "<h1 className={props.title.length > 80 ? 'small' : 'big'}>{props.title}</h1>"),
  ],
  [
    'not met',
    'answers but carries on',
    creating('note', 'if (req.body.title.length > 80) {', "res.status(400).json({ error: 'Too long' });", '}'),
  ],
  [
    'not met',
    'a check whose result is dropped',
    express(
      'function isTitleValid(title) {',
      'return title.length <= 80;',
      '}',
      route('post /notes', 'isTitleValid(req.body.title);', SAVE),
    ),
  ],
  [
    'not met',
    'a refusal that is swallowed',
    creating(
      'note',
      'try {',
      "if (req.body.title.length > 80) throw new Error('Too long');",
      '} catch (error) {',
      'console.log(error);',
      '}',
    ),
  ],
  ['not met', 'only in a comment', creating('note', '// if (req.body.title.length > 80) return res.sendStatus(400);')],
  ['not met', 'a constant that nothing enforces', creating('note', 'const MAX_TITLE_LENGTH = 80;')],
  [
    'not met',
    'a constant that is only reported',
    express(
      'const MAX_TITLE_LENGTH = 80;',
      route('get /notes/limits', 'res.json({ maxTitleLength: MAX_TITLE_LENGTH });'),
      route('post /notes', SAVE),
    ),
  ],
  [
    'not met',
    'dead code',
    express(
      'function checkTitle(title) {',
      "if (title.length > 80) throw new Error('Too long');",
      '}',
      route('post /notes', SAVE),
    ),
  ],
  [
    'not met',
    'switched off',
    creating('note', 'const STRICT_TITLES = false;', 'if (STRICT_TITLES) {', refuse('req.body.title.length > 80'), '}'),
  ],
  [
    'not met',
    'switched off in the same test',
    creating('note', 'const STRICT_TITLES = false;', refuse('STRICT_TITLES && req.body.title.length > 80')),
  ],
  [
    'not met',
    'off unless a variable is set',
    creating('note', "if (process.env.STRICT === 'true') {", refuse('req.body.title.length > 80'), '}'),
  ],
  ['not met', 'for some callers only', tooLong('req.user.isGuest && req.body.title.length > 80')],
  [
    'not met',
    'checked on create but not on update',
    {
      ...express(
        route('post /notes', refuse('req.body.title.length > 80'), SAVE),
        route(
          'put /notes/:id',
          'res.json(await db.note.update({ where: { id: req.params.id }, data: { title: req.body.title } }));',
        ),
      ),
    },
  ],
  [
    'not met',
    'in the browser only',
    { ...creating('note'), ...react('NoteForm', '<input name="title" maxLength={80} />') },
  ],
  ['not met', 'a schema that nothing applies', zod('max(80)', '')],
  ['not met', 'a minimum', zod('min(80)', 'noteSchema.parse(req.body);')],
  ['not met', 'no @Valid', bean(80, '')],
  ['not met', 'cut short for display only', react('NoteCard', '<h2>{props.note.title.slice(0, 80)}</h2>')],
  [
    'no gap',
    'a preview is cut shorter',
    { ...pydantic(80), ...react('NoteCard', '<h2>{props.note.title.slice(0, 30)}</h2>') },
  ],
  [
    'no gap',
    'another entity has another limit',
    express(
      route('post /notes', 'validate(req.body);', SAVE),
      route(
        'post /boards',
        refuse('req.body.title.length > 40'),
        'res.json(await db.board.create({ data: req.body }));',
      ),
    ),
  ],
  ['no gap', 'a wider column', { ...pydantic(80), 'schema.sql': 'CREATE TABLE notes (title VARCHAR(255));' }],
  [
    'no gap',
    'a warning near the limit',
    creating('note', refuse('req.body.title.length > 80'), 'if (req.body.title.length > 70) console.warn(req.body);'),
  ],
]);
