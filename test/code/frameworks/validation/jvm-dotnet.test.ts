import { describe } from 'vitest';
import { states } from './constraints.ts';

describe('Bean Validation and JPA', () => {
  const imports = 'import jakarta.validation.constraints.*;\nimport jakarta.persistence.*;\n';
  states('A.java', (members) => `${imports}class Pet { ${members} }`, [
    ['@NotBlank @Size(max = MAX, message = "Long") String a;', 'a required', "a max length MAX ('Long')"],
    ['@DecimalMin(value = "0.5", inclusive = false) @Max(Long.MAX_VALUE) BigDecimal a;', 'a min exclusive value 0.5'],
    [
      'record R(@Email String a) {} void find(@Max(50) int b) {} @Positive int getAge() {}',
      'a email',
      'b max value 50',
      'age min exclusive value 0',
    ],
    ['@Column(length = 5, nullable = false, unique = true) String a;', 'a max length 5', 'a required', 'a unique'],
    [
      '@Table(uniqueConstraints = { @UniqueConstraint(columnNames = "a"), @UniqueConstraint(columnNames = {"b", "c"}) }) class T {}',
      'a unique',
    ],
    [
      '@NotNull int a; @NotNull(groups = Draft.class) String b; List<@Size(max = 5) String> c; @NotNull String load() {}',
    ],
    ['@Column(nullable = false) int a = 0; @Column(length = 5, columnDefinition = "TEXT") String b;'],
  ]);
  states('A.kt', (code) => imports.replaceAll(';', '') + code, [
    ['data class Pet(@field:Size(min = 2) val a: String)', 'a min length 2'],
  ]);
  states('A.java', (members) => `import android.annotation.*; class Pet { ${members} }`, [
    ['@NotNull @Size(max = 5) String a;'],
  ]);
});

describe('DataAnnotations', () => {
  states('A.cs', (members) => `class Pet { ${members} }`, [
    [
      '[Required, StringLength(5, MinimumLength = 2, ErrorMessage = "Bad")] string A { get; set; }',
      'A required',
      "A min length 2 ('Bad')",
      "A max length 5 ('Bad')",
    ],
    [
      '[Range(1, int.MaxValue)] int A; [Range(typeof(decimal), "0.5", "9", MaximumIsExclusive = true)] decimal B;',
      'A min value 1',
      'B min value 0.5',
      'B max exclusive value 9',
    ],
    ['record R([property: EmailAddress] string A);', 'A email'],
    ['[Required] int A { get; set; } [Required] int? B { get; set; }', 'B required'],
  ]);
  states('A.cs', (members) => `using UnityEngine; class Pet { ${members} }`, [['[Range(0, 1)] float a;']]);
});

describe('FluentValidation', () => {
  states('A.cs', (rules) => `class V : AbstractValidator<Pet> { V() { ${rules}; } }`, [
    [
      'RuleFor(x => x.A).NotEmpty().WithErrorCode("1").WithMessage("Needed").Length(2, 5)',
      "A required ('Needed')",
      'A min length 2',
      'A max length 5',
    ],
    [
      'RuleFor(x => x.A.B).GreaterThan(0); RuleFor(x => x.C.Count).LessThanOrEqualTo(3)',
      'A.B min exclusive value 0',
      'C max length 3',
    ],
    ['RuleFor(x => x.A).NotEmpty().When(x => x.B); When(x => x.B, () => { RuleFor(x => x.C).NotNull(); })'],
    [
      'RuleFor(x => x.A).GreaterThan(x => x.B); RuleForEach(x => x.C).MaximumLength(5); faker.RuleFor(x => x.D, f => 1)',
    ],
  ]);
});

describe('Entity Framework', () => {
  states('A.cs', (code) => `class Db { void Configure(ModelBuilder b) { ${code}; } }`, [
    ['b.Entity<Pet>().Property(x => x.A).IsRequired().HasMaxLength(5)', 'A required', 'A max length 5'],
    [
      'e.HasIndex(x => x.A).IsUnique(); e.HasIndex(x => new { x.B, x.C }).IsUnique(); e.HasIndex("D", "E").IsUnique()',
      'A unique',
    ],
    ['e.Property(x => x.A).IsRequired(false); e.HasOne(x => x.B).WithMany().IsRequired()'],
    ['void BuildTargetModel() { e.Property<string>("A").HasMaxLength(5); }'],
  ]);
  states('A.cs', (code) => code, [['[Index(nameof(A), IsUnique = true), Index(nameof(B))] class Pet {}', 'A unique']]);
});
