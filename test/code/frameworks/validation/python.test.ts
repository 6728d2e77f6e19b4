import { describe } from 'vitest';
import { states } from './constraints.ts';

describe('pydantic and FastAPI', () => {
  const imports =
    'from pydantic import BaseModel, Field, constr\nfrom fastapi import Query\nfrom pathlib import Path\n';
  states('a.py', (fields) => `${imports}class Base(BaseModel): pass\nclass Pet(Base):\n ${fields}`, [
    ['a: str = Field(..., min_length=2)', 'a required', 'a min length 2'],
    ['a: Annotated[int, Field(gt=0)] = 3', 'a default 3', 'a min exclusive value 0'],
    ['a: EmailStr | None = None\n b: Optional[constr(max_length=5)]', 'a email', 'b max length 5'],
    ['a: Literal["x", "y"]', 'a required', "a one-of ['x','y']"],
    ['a: list[constr(max_length=5)] = Field(default_factory=list)\n b: ClassVar[int] = 1\n model_config = {}'],
  ]);
  states('a.py', (code) => imports + code, [
    ['def find(a: int = Query(20, le=50), b: int = 1, c=Path("x")): pass', 'a default 20', 'a max value 50'],
    ['Name = Annotated[str, Field(max_length=5)]', 'Name max length 5'],
    ['class Pet(SQLModel, table=True):\n a: str = Field(min_length=2, max_length=5)', 'a max length 5'],
    ['class PetOut(BaseModel):\n a: int\nclass Plain:\n b: int = pick(le=5)'],
  ]);
});

describe('Django', () => {
  states(
    'a.py',
    (fields) =>
      `from django import forms, models\nfrom rest_framework import serializers\nclass Pet(Base):\n ${fields}`,
    [
      ['a = models.EmailField(max_length=5, unique=True)', 'a required', 'a email', 'a max length 5', 'a unique'],
      [
        'a = models.IntegerField(default=1, validators=[MinValueValidator(1, message="Low")])',
        'a default 1',
        "a min value 1 ('Low')",
      ],
      [
        'a = forms.CharField(required=False, min_length=2, error_messages={"min_length": "Short"})',
        "a min length 2 ('Short')",
      ],
      ['a = models.CharField(blank=True, choices=[("x", "Ex"), ("y", "Why")])', "a one-of ['x','y']"],
      ['class Meta:\n  extra_kwargs = {"a": {"min_length": 8}}', 'a min length 8'],
      [
        'a = serializers.CharField(read_only=True)\n b = models.TextField(**NULLABLE)\n c = pdf.TextField(max_length=5)',
      ],
    ],
  );
});

describe('WTForms', () => {
  states('a.py', (fields) => `import wtforms\nclass Pet(FlaskForm):\n ${fields}`, [
    [
      'a = StringField("A", [DataRequired("Needed"), validators.Length(2, 5)])',
      "a required ('Needed')",
      'a min length 2',
      'a max length 5',
    ],
    ['a = IntegerField(validators=[Optional(), NumberRange(max=9, message="High")])', "a max value 9 ('High')"],
    ['a = StringField("A")\n b = measure("B", [Length(2)])'],
  ]);
});

describe('marshmallow', () => {
  states('a.py', (fields) => `from marshmallow import fields\nclass Pet(Schema):\n ${fields}`, [
    [
      'a = fields.Email(required=True, validate=validate.Length(max=5, error="Long"))',
      'a email',
      'a required',
      "a max length 5 ('Long')",
    ],
    ['a = fields.Int(validate=[Range(min=0, min_inclusive=False)])', 'a min exclusive value 0'],
    ['a = fields.Email(dump_only=True)\n b = option(required=True)'],
  ]);
});

describe('SQLAlchemy', () => {
  states('a.py', (fields) => `import sqlalchemy\nclass Pet(Base):\n ${fields}`, [
    ['a = db.Column(db.String(5), nullable=False, unique=True)', 'a max length 5', 'a required', 'a unique'],
    ['a: Mapped[str] = mapped_column()\n b: Mapped[str | None] = mapped_column()', 'a required'],
    ['a = Column(Numeric(10, 2), nullable=False, default=0)', 'a default 0'],
    ['def upgrade(): op.add_column("pets", Column("a", String(5)))'],
  ]);
});
