// Every type that the library exports or reaches. `npm run schema` writes this file.

export { AuditOptions, type AuditResult, type AuditedCriterion, type Check, CheckOptions, type CheckResult, type FeatureIssue, FeaturesOptions, type FeaturesResult, type Finding, type Issue, type Packet, PrOptions, PrResult, ProveOptions, ProveResult, type Question, type ReportedMutant, Review, ReviewOptions, type Ruling, type Span, SpecproofError, TestsOptions, type TestsResult, type Verdict, audit$1 as audit, check, checkFeatures, openReview, prove$1 as prove, scoreChange, verifyTests };

interface AccessClaim extends Stated {
    kind: 'access';
    role?: string;
    isOfAll: boolean;
}

interface AccessRuleFact extends Site {
    requests: Expression[];
    demand: Expression;
}

interface ActionClaim extends Stated {
    kind: 'action';
    verbs: string[];
    resource: string[];
}

interface Aim {
    about: string;
    at: Span;
    mutants: AimedMutant[];
    isWhole?: boolean;
}

interface AimedMutant {
    id: string;
    breaksIt: boolean;
    missingTest?: string;
}

type Answer = (typeof ANSWERS)[QuestionKind][number];

declare const ANSWERS: {
    readonly criterion: readonly [
        "met",
        "partial",
        "incorrect",
        "missing",
        "undetermined",
        "scoped-out"
    ];
    readonly conflict: readonly [
        "conflict",
        "compatible",
        "undetermined"
    ];
    readonly link: readonly [
        "covers",
        "unrelated",
        "undetermined"
    ];
    readonly intent: readonly [
        "matches",
        "mismatch",
        "undetermined"
    ];
};

interface Assessment {
    counts: Record<Verdict, number>;
    items: Items;
    preset: Preset;
    dimensions: Dimensions;
    figures: SideFigures;
    score: Overall | null;
}

declare const AUDIT_SCHEMA_VERSION = 1;

declare function audit$1(root: string, options?: AuditOptions): Promise<AuditResult>;

interface AuditedCriterion extends ListedCriterion, Judgement {
    proof: Proof;
    proofDoubt?: string;
    tests: LinkedTest[];
    leads: Span[];
    searches: SearchAttempt[];
    demands: Demand[];
}

interface AuditOptions extends CommonOptions, ScoreSettings {
    out?: string | undefined;
    previous?: string | undefined;
    run?: boolean | undefined;
}

interface AuditResult extends Assessment {
    schemaVersion: typeof AUDIT_SCHEMA_VERSION;
    inventory: Inventory;
    criteria: AuditedCriterion[];
    conflicts: Conflict[];
    planned: ListedCriterion[];
    traces: Trace[];
    unknownReferences: {
        key: string;
        id: string;
    }[];
    extras: Extras;
    delta?: Delta;
    review?: ReviewSummary;
    suites?: Pick<SuiteRun, 'name' | 'status' | 'problem'>[];
}

type Basis = 'fact' | 'absence' | 'test' | 'model' | 'sign-off' | 'none';

interface BindingFact extends Site {
    name: string;
    value: Expression;
    how: 'local' | 'assignment' | 'argument' | 'entry' | 'default';
    types?: string[];
    context?: string;
}

interface BlockFact extends LineRange {
    kind: 'if' | 'else' | 'loop' | 'try' | 'catch' | 'finally' | 'with' | 'select';
    parent?: number;
    test?: number;
    types?: string[];
}

interface BrowserCheck {
    url: string;
    status: 'passed' | 'failed' | 'unknown';
    problem?: Problem;
    browser: string | null;
    page: {
        url: string;
        title: string;
    } | null;
    screenshot: string | null;
    consoleErrors: PageError[];
    exceptions: PageError[];
    failedRequests: FailedRequest[];
    lighthouse: LighthouseAudit | null;
    notes: string[];
}

interface CallFact extends Site {
    path: string;
    args: Expression[];
    context?: string;
}

interface CaseClaim extends Stated {
    kind: 'ignores-case';
}

declare const CATEGORIES: readonly [
    "comprehensiveness",
    "coverage",
    "assertion_strength",
    "determinism",
    "hygiene",
    "mocking",
    "tdd_reality"
];

type Category = (typeof CATEGORIES)[number];

type Category$1 = 'determinism' | 'implementation-coupling' | 'structure' | 'coverage';

type Change = 'newly-met' | 'already-met' | 'regressed' | 'open';

interface Change$1 {
    key: string;
    id: string;
    text: string;
    before: Verdict | null;
    after: Verdict | null;
}

type CharacterClass = 'uppercase' | 'lowercase' | 'letter' | 'digit' | 'special';

interface CharactersClaim extends Stated {
    kind: 'characters';
    classes: CharacterClass[];
}

declare function check(root: string, options?: CheckOptions): Promise<CheckResult>;

interface Check {
    kind: string;
    clause: string;
    expected: string;
    found?: string;
    outcome: 'confirmed' | 'contradicted' | 'absent' | 'open';
    evidence: Span[];
    note?: string;
    sought?: string[];
}

declare const CHECK_PARTS: readonly [
    "audit",
    "tests",
    "features"
];

declare const CHECK_SCHEMA_VERSION = 1;

declare function checkFeatures(root: string, options?: FeaturesOptions): Promise<FeaturesResult>;

interface CheckOptions extends CommonOptions, ScoreSettings, GateSettings, CheckSettings, Pick<AuditOptions, 'run'>, Pick<ProveOptions, 'budget' | 'jobs' | 'fresh' | 'signal'> {
    prove?: boolean | undefined;
    baseline?: 'ignore' | 'update' | undefined;
}

interface CheckResult extends Omit<Results, 'pr'> {
    schemaVersion: typeof CHECK_SCHEMA_VERSION;
}

interface CheckSettings {
    skip?: readonly (typeof CHECK_PARTS)[number][] | undefined;
    requireTests?: boolean | undefined;
}

type CheckStatus = 'PASS' | 'FAIL' | 'UNKNOWN';

interface ChoiceClaim extends Stated {
    kind: 'choice';
    value: string | boolean;
    field: string[];
}

interface Citation extends Span {
    quote: string;
    clauses?: number[] | undefined;
}

type Claim = CharactersClaim | AccessClaim | ActionClaim | HashingClaim | EffectClaim | QuantityClaim | TextClaim | RouteClaim | StatusClaim | ExceptionClaim | ChoiceClaim | NameClaim | OptionsClaim | NoEffectClaim | LiteralClaim | ConditionClaim | RefusalClaim | FieldsClaim | NavigationClaim | ScreenClaim | OrderClaim | CaseClaim | OperationClaim;

interface Clause {
    role: ClauseRole;
    text: string;
    isNegated: boolean;
    claims: Claim[];
    rest: string[];
}

type ClauseRole = 'title' | 'trigger' | 'outcome';

declare const COLUMN_ROLES: readonly [
    "id",
    "title",
    "requirement",
    "story",
    "criteria",
    "preconditions",
    "steps",
    "expected",
    "priority",
    "status",
    "traces",
    "ignore"
];

type ColumnRole = (typeof COLUMN_ROLES)[number];

interface CommentFact extends LineRange {
    text: string;
}

interface CommonOptions extends InputSettings, RunSettings {
    results?: readonly string[] | undefined;
    cacheDir?: string | undefined;
    onProgress?: ((progress: Progress) => void) | undefined;
}

type Compared = Pick<AuditedCriterion, 'id' | 'qualifiedId' | 'key' | 'text' | 'verdict'> & {
    source: {
        file: string;
    };
};

interface ComparedAudit {
    createdAt?: string | undefined;
    criteria: readonly Compared[];
    conflicts: readonly {
        id: string;
        keys: readonly string[];
    }[];
    preset: Preset;
    score: ScoreRange$1 | null;
    dimensions: Record<DimensionName, ScoreRange$1 | null>;
}

interface ComparisonFact extends Site {
    left: Expression;
    operator: string;
    right: Expression;
    whenTrue?: 'rejects' | 'accepts';
}

interface ConditionClaim extends Stated {
    kind: 'condition';
    type: ConditionType;
    subject: string[];
    names: string[];
    isNegated?: boolean;
    isRule?: boolean;
}

type ConditionType = 'anonymous' | 'role' | 'not-owner' | 'duplicate' | 'unknown' | 'blank' | 'malformed' | 'wrong' | 'state';

type Confidence = 'high' | 'medium' | 'none';

interface Conflict {
    id: string;
    type: ConflictType;
    entity: string;
    ids: string[];
    keys: string[];
    sources: Span[];
    statements: string[];
    reason: string;
    basis: 'fact' | 'model' | 'sign-off';
    by: string;
    resolution: 'PENDING';
}

type ConflictType = 'brd-story' | 'brd-test' | 'story-test' | 'same-kind';

interface ConstraintFact extends Site {
    field: string;
    entity?: string;
    rule: 'min' | 'max' | 'required' | 'unique' | 'email' | 'url' | 'pattern' | 'one-of' | 'default';
    measure?: 'length' | 'value';
    value?: Expression;
    isExclusive?: boolean;
    message?: Expression;
    by: string;
    name?: string;
}

interface ControlFact extends Site {
    caption?: Expression;
    id?: string;
    action?: Expression;
    slot?: string;
    postsTo?: Expression;
}

type Coverage = Record<'total_scenarios' | ScenarioState, number>;

interface Coverage$1 {
    files: FileCoverage$1[];
    unplaced?: FileCoverage$1[];
    line: Tally$1 | null;
    branch: Tally$1 | null;
    function: Tally$1 | null;
}

interface CoverageSummary extends Percentages {
    status: CheckStatus;
    uncovered_count: number | null;
    thresholds: JudgedThreshold[];
    carriedFrom?: string;
}

interface Criterion {
    id: string;
    qualifiedId?: string;
    key: string;
    text: string;
    source: Span;
    place?: string;
    kind: 'requirement' | 'story' | 'test-case' | 'supporting';
    parts: CriterionPart[];
    clauses?: Clause[];
    parent?: Parent;
    priority?: string;
    headings: string[];
    tracesTo?: string[];
}

interface CriterionPart {
    role: 'title' | 'given' | 'when' | 'then' | 'statement';
    text: string;
}

declare const DECIMAL_MARKS: readonly [
    "point",
    "comma"
];

interface DeclaredField {
    name: string;
    table?: string | undefined;
    isColumn?: boolean | undefined;
}

interface Definition {
    id: number;
    file: IndexedFile;
    position: number;
    fact: DefinitionFact;
    parent: Definition | undefined;
    children: readonly Definition[];
}

interface DefinitionFact extends LineRange {
    kind: DefinitionKind;
    name: string;
    parent?: number;
    annotations?: Expression[];
    modifiers?: string[];
    parameters?: ParameterFact[];
    types?: string[];
    bases?: string[];
    receiver?: string;
    value?: Expression;
    stub?: 'empty' | 'logs-only' | 'not-implemented';
    references?: string[];
    mentions?: string[];
    locals?: [
        name: string,
        origin: string
    ][];
    assigns?: string[];
    isPassed?: boolean;
    document?: number;
}

type DefinitionKind = 'module' | 'class' | 'enum' | 'function' | 'variable';

interface Delta {
    previous: Pick<ComparedAudit, 'createdAt' | 'preset' | 'score' | 'dimensions'>;
    newMissing: Change$1[];
    resolvedMissing: Change$1[];
    newIncorrect: Change$1[];
    otherChanges: Change$1[];
    newConflicts: string[];
    resolvedConflicts: string[];
}

interface Demand {
    kind: 'validation' | 'api' | 'screen' | 'element' | 'label' | 'navigation';
    name: string;
    of?: string | undefined;
    verdict: Verdict;
    found?: string | undefined;
    evidence: Span[];
    message?: Message | undefined;
}

type DemandItem = Item & Omit<Demand, 'kind'>;

interface Desk {
    questions(kinds?: readonly QuestionKind[]): Question[];
    instructions(kind: QuestionKind): string;
    packet(keyOrId: string, budget?: number): Packet;
    search(query: string): LookUp;
    read(file: string, from?: number, to?: number): LookUp;
    references(name: string): LookUp;
    submit(submission: unknown, allowed: readonly ReviewBasis[]): Ruling;
    summary(): ReviewSummary;
    prune(): ReviewSummary['expired'];
    isCurrent(): Promise<boolean>;
}

interface Dimension extends Figure {
    weight: number;
    adjustedWeight: number;
    grade: Grade | null;
}

type Dimension$1 = 'seconds' | 'bytes' | 'length' | 'count' | 'percent' | 'money' | 'number';

type DimensionName = (typeof DIMENSIONS)[number];

type Dimensions = Record<DimensionName, Dimension | null>;

declare const DIMENSIONS: readonly [
    "brd",
    "stories",
    "testCases",
    "validation",
    "api",
    "ui",
    "businessLogic",
    "navigation"
];

interface EffectClaim extends Stated {
    kind: 'effect';
    operation: Operation;
    resource: string[];
}

interface ErrorMappingFact extends Site {
    exception: string;
    status?: Expression;
    handler?: Expression;
}

interface ExceptionClaim extends Stated {
    kind: 'exception';
    name: string;
}

interface Excerpt extends Span {
    roles: string[];
    lines: {
        line: number;
        text: string;
    }[];
}

interface Execution extends TestCounts {
    scope: 'full' | 'targeted';
    scopeReason: string;
    framework: string;
    command: string | null;
    exit_code: number | null;
    suites: SuiteSummary[];
}

interface ExitFact extends Site {
    how: 'return' | 'throw';
    value: Expression;
}

interface Expired {
    kind: QuestionKind;
    key: string;
    id: string;
    verdict: Answer;
    basis: ReviewBasis;
    by: string;
    why: string;
}

type Expression = {
    kind: 'text';
    value: string;
} | {
    kind: 'number';
    value: number;
} | {
    kind: 'flag';
    value: boolean | null;
} | {
    kind: 'pattern';
    source: string;
    flags: string;
} | {
    kind: 'name';
    path: string;
    of?: Expression;
} | {
    kind: 'call';
    path: string;
    of?: Expression;
    args: Expression[];
    line?: number;
    isNew?: boolean;
} | {
    kind: 'pair';
    name: string;
    value: Expression;
} | {
    kind: 'operation';
    operator: string;
    operands: Expression[];
} | {
    kind: 'record';
    items: Expression[];
} | {
    kind: 'list';
    items: Expression[];
} | {
    kind: 'function';
    definition: number;
} | {
    kind: 'opaque';
};

interface Extra {
    name: string;
    span: Span;
    mayServe?: string | undefined;
}

interface Extras {
    endpoints: Extra[];
    screens: Extra[];
}

declare const FAIL_ON: readonly [
    "gap",
    "undetermined"
];

interface FailedRequest {
    method: string;
    url: string;
    status: number | null;
    reason: string;
    count: number;
}

declare const FEATURE_RULES: readonly [
    "unparsable-file",
    "empty-feature",
    "generic-feature-name",
    "orphan-step",
    "swallowed-keyword",
    "background-action",
    "empty-scenario",
    "missing-given",
    "missing-when",
    "missing-then",
    "empty-examples",
    "undeclared-placeholder",
    "unused-column",
    "several-whens",
    "vague-outcome",
    "only-happy-paths",
    "unexplained-suppression",
    "fixed-sleep",
    "unpinned-clock",
    "scenario-order",
    "fixed-environment",
    "unbounded-chance",
    "uncontrolled-concurrency",
    "technology-name",
    "code-detail",
    "ui-internals",
    "performance-bound",
    "data-layout",
    "uncovered-scenario",
    "partial-scenario",
    "undefined-step",
    "ambiguous-step",
    "unused-definition"
];

declare const FEATURE_SEVERITIES: readonly [
    "error",
    "warning",
    "suggestion"
];

interface FeatureIssue extends Place {
    rule: FeatureRuleId;
    severity: FeatureSeverity;
    confidence: Confidence;
    category: Category$1;
    message: string;
    suggestedFix: string;
    repeats?: Place[];
    definitions?: StepDefinition[];
    snippet?: string;
}

type FeatureRuleId = (typeof FEATURE_RULES)[number];

interface FeatureSettings {
    paths?: readonly string[] | undefined;
    language?: string | undefined;
    profile?: Profile | undefined;
    allow?: readonly string[] | undefined;
    rules?: Partial<Record<FeatureRuleId, FeatureSeverity | 'off'>> | undefined;
}

type FeatureSeverity = (typeof FEATURE_SEVERITIES)[number];

interface FeaturesOptions extends Pick<CommonOptions, 'exclude' | 'include' | 'features' | 'cacheDir'> {
    since?: string | undefined;
}

interface FeaturesResult {
    schemaVersion: typeof SCHEMA_VERSION;
    status: 'pass' | 'warn' | 'fail' | 'skip';
    issues: FeatureIssue[];
    coverage: Coverage & {
        files: FileCoverage[];
    };
    steps: StepCounts;
    summary: string;
    unchecked: Unchecked[];
    suppressed: (FeatureIssue & {
        reason: string;
    })[];
    read: {
        featureFiles: number;
        definitions: Record<string, number>;
        skipped: SkippedFile[];
        since?: string;
    };
    notes: string[];
}

interface FieldsClaim extends Stated {
    kind: 'fields';
    use: 'shown' | 'accepted' | 'required' | 'returned' | 'filtered';
    fields: {
        name: string;
        terms: string[];
    }[];
    subject: string[];
}

interface Figure extends ScoreRange$1, Tally {
    formula: string;
}

interface FileCoverage extends Coverage {
    file: string;
    frameworks: string[];
    scenarios: ScenarioCoverage[];
}

interface FileCoverage$1 {
    file: string;
    covered: number[];
    uncovered: number[];
    branches: Tally$1 | null;
    functions: Tally$1 | null;
    lines?: Tally$1;
    parts?: Partial<Record<'lines' | 'branches' | 'functions', Map<string, Tally$1>>>;
}

interface FileDetails {
    guards: GuardFact[];
    comparisons: ComparisonFact[];
    bindings: BindingFact[];
    calls: CallFact[];
    exits: ExitFact[];
    texts: TextFact[];
    constraints: ConstraintFact[];
    labels: LabelFact[];
    navigations: NavigationFact[];
    controls?: ControlFact[];
    validators?: ValidatorFact[];
    responses: ResponseFact[];
    text?: {
        checksum: number;
        comments: number[];
    };
}

type FileKind = 'code' | 'template' | 'sql' | 'config' | 'translation' | 'other';

interface FileOutline {
    kind: FileKind;
    language: string;
    lineCount: number;
    hasErrors?: boolean;
    locale?: string;
    definitions: DefinitionFact[];
    imports: ImportFact[];
    passages: Passage[];
    routes: RouteFact[];
    mounts: MountFact[];
    routers?: RouterFact[];
    accessRules?: AccessRuleFact[];
    errorMappings: ErrorMappingFact[];
    requests?: RequestFact[];
    screens: ScreenFact[];
    settingsClasses?: SettingsClassFact[];
    schemaChanges?: SchemaChangeFact[];
    suppressions?: SuppressionFact[];
    testing?: TestingFacts;
}

interface Finding {
    rule: `${Part}/${string}`;
    kind: 'wrong' | 'unproved' | 'needs-review';
    level: 'error' | 'warning' | 'note';
    at: Span;
    related: Span[];
    criterion?: {
        id: string;
        key: string;
        text: string;
    } | undefined;
    message: string;
    fix?: string | undefined;
    fingerprint: string;
    isKnown?: true;
}

type FoundIn = 'argument' | 'branch' | 'title' | 'body' | 'commit' | 'files';

interface GateSettings {
    failUnder?: number | undefined;
    failOn?: (typeof FAIL_ON)[number] | undefined;
}

type Grade = (typeof GRADES)[number][0];

declare const GRADES: readonly [
    readonly [
        "A+",
        98
    ],
    readonly [
        "A",
        93
    ],
    readonly [
        "A-",
        90
    ],
    readonly [
        "B+",
        87
    ],
    readonly [
        "B",
        83
    ],
    readonly [
        "B-",
        80
    ],
    readonly [
        "C+",
        77
    ],
    readonly [
        "C",
        73
    ],
    readonly [
        "C-",
        70
    ],
    readonly [
        "D",
        60
    ],
    readonly [
        "F",
        0
    ]
];

interface GuardFact extends Site {
    test: Expression;
    isNegated?: boolean;
    rejects?: boolean;
    triedFrom?: number;
}

interface HashingClaim extends Stated {
    kind: 'hashing';
    algorithms: string[];
}

interface HookFact {
    when: 'before' | 'after' | 'around';
    isEach: boolean;
    body: number;
    scope: number;
    fixture?: string;
}

type HostKind = 'github' | 'gitlab';

type Importance = 'critical' | 'must-have' | 'nice-to-have';

interface ImportFact {
    module: string;
    names: {
        name: string;
        alias: string;
    }[];
    isReexport?: boolean;
    owner?: number;
}

interface IndexedFile {
    path: string;
    outline: FileOutline;
    details(): FileDetails;
}

interface InputSettings {
    specs?: readonly SpecSetting[] | undefined;
    documents?: ReadingSettings | undefined;
    exclude?: readonly string[] | undefined;
    include?: readonly string[] | undefined;
    synonyms?: string[][] | undefined;
    features?: FeatureSettings | undefined;
}

interface Inventory {
    specs: {
        file: string;
        shape: string;
        criteria: number;
    }[];
    languages: Record<string, number>;
    platforms: PackagePlatform[];
    testFiles: number;
    leftOut: Record<string, number>;
    skipped: SkippedFile[];
    partlyParsed: string[];
    isFullyRead: boolean;
}

interface Issue {
    rule: string;
    severity: Severity;
    category: Category;
    file: string;
    line: number;
    description: string;
    fix: string;
}

interface Item {
    name: string;
    verdict: Verdict;
    criteria: string[];
}

interface Items {
    stories: Story[];
    testCases: TestCaseItem[];
    validations: DemandItem[];
    apis: DemandItem[];
    screens: DemandItem[];
    elements: DemandItem[];
    labels: DemandItem[];
    navigation: DemandItem[];
    rules: Item[];
}

interface JudgedCriterion extends Judgement {
    id: string;
    qualifiedId?: string | undefined;
    key: string;
    text: string;
    source: Span;
    place?: string | undefined;
    proof: 'proved' | 'weak' | 'tested' | 'failing' | 'untested' | 'unknown';
    tests: LinkedTest[];
    leads: Span[];
}

interface JudgedCriterion$1 extends Pick<Criterion, 'id' | 'qualifiedId' | 'key' | 'text' | 'source' | 'priority'>, Judgement {
    leads: Span[];
    searches: SearchAttempt[];
}

interface JudgedThreshold extends Threshold {
    actual: number | null;
    isMet: boolean | null;
}

interface Judgement {
    verdict: Verdict;
    basis: Basis;
    reason: string;
    checks: Check[];
    evidence: Span[];
    chain: (Span & {
        name: string;
    })[];
    review?: {
        by: string;
        hint?: string | undefined;
        searches?: string[] | undefined;
    };
}

interface LabelFact extends Site {
    value: Expression;
    isKey?: boolean;
    element: 'button' | 'link' | 'heading' | 'field' | 'message' | 'text';
    context?: string;
}

interface LighthouseAudit {
    categories: {
        id: string;
        title: string;
        score: number | null;
    }[];
    failedAudits: {
        id: string;
        title: string;
        category: string;
        score: number;
        value?: string;
    }[];
}

interface LineRange {
    from: number;
    to: number;
}

interface Link {
    title: string;
    url: string;
}

interface LinkedTest {
    name: string;
    file: string;
    line: number;
    by: TestLink['by'];
    outcome?: TestResult['outcome'];
}

type ListedCriterion = Pick<Criterion, 'id' | 'qualifiedId' | 'key' | 'text' | 'source' | 'place' | 'kind' | 'parent' | 'priority'>;

interface LiteralClaim extends Stated {
    kind: 'literal';
    value: string;
    shape: 'address' | 'colour' | 'url' | 'token';
    subject: string[];
}

interface LookUp {
    text: string;
    tokens: number;
}

interface Mapping {
    id: string;
    text: string;
    source: Span;
    place?: string | undefined;
    state: 'covered' | 'manual' | 'later' | 'gap';
    tests: LinkedTest[];
    note?: string;
    leads?: Pick<LinkedTest, 'name' | 'file' | 'line'>[];
}

interface MarkFact {
    kind: 'focus' | 'skip';
    line: number;
    target: LineRange;
    title: string;
    spelling: string;
    hasReason?: boolean;
}

interface Message {
    required: string;
    actual?: string | undefined;
    match?: 'EXACT' | 'SIMILAR' | 'MISMATCH' | undefined;
}

type Mode = 'lean' | 'trimmed' | 'full';

interface MountFact extends Site {
    how: 'child' | 'instead' | 'folder' | 'passed' | 'use' | 'use-after' | 'own' | 'global';
    prefix: Expression[];
    router?: string;
    child?: Expression;
    middleware?: Expression[];
    order?: number;
    except?: Expression[];
    framework: string;
}

type MutantResult = 'killed' | 'survived' | 'uncovered' | 'timeout' | 'invalid' | 'unknown';

interface NameClaim extends Stated {
    kind: 'name';
    name: string;
    of: 'error code' | 'header' | 'environment variable';
}

interface NamedTest {
    name: string;
    file?: string;
    line?: number;
}

interface NavigationClaim extends Stated {
    kind: 'navigation';
    screen: string[];
    path?: string;
    to: string;
    from?: string;
}

interface NavigationFact extends Site {
    target: Expression;
    trigger?: Expression;
    flag?: string;
}

interface NoEffectClaim extends Stated {
    kind: 'no-effect';
}

declare function openReview(root: string, options?: ReviewOptions): Promise<Review>;

type Operation = 'create' | 'read' | 'update' | 'delete';

interface OperationClaim extends Stated {
    kind: 'operation';
    operations: Operation[];
    resource: string[];
}

interface OptionsClaim extends Stated {
    kind: 'options';
    values: string[];
    isClosed: boolean;
}

interface OrderClaim extends Stated {
    kind: 'order';
    field: string[];
    direction: 'ascending' | 'descending';
}

type Outcome = 'pass' | 'spec-gap' | 'needs-review' | 'needs-spec-link';

interface Overall extends ScoreRange$1 {
    formula: string;
    grade: Grade | null;
    risk: Risk | null;
    readiness: Readiness | null;
}

interface PackagePlatform {
    folder: string;
    platform: Platform;
    signal: string;
}

interface Packet extends Question {
    clauses: {
        number: number;
        text: string;
        isConfirmed: boolean;
    }[];
    excerpts: Excerpt[];
    prompt: string;
    tokens: number;
}

interface PageError {
    message: string;
    source?: string;
    line?: number;
    count: number;
}

interface ParameterFact {
    name: string;
    types?: string[];
    annotations?: Expression[];
}

interface Parent {
    id?: string;
    title: string;
    text?: string;
}

type Part = 'audit' | 'tests' | 'features' | 'prove';

interface Passage extends LineRange {
    owner: number;
    terms: string;
    nameTerms?: string;
    shownTerms?: string;
    actions?: number;
    commentTerms?: string;
    citations?: string[];
}

interface Percentages {
    line: number | null;
    branch: number | null;
    function: number | null;
}

interface Place {
    file: string;
    line: number;
}

type Platform = (typeof PLATFORMS)[number];

declare const PLATFORMS: readonly [
    "React Native",
    "React",
    "Angular",
    "Flutter",
    "Android",
    "iOS",
    "NestJS",
    "Node.js/Express",
    "Spring Boot",
    ".NET Core",
    "Go",
    "Other"
];

declare const PR_SCHEMA_VERSION = 1;

type PrCriterion<Judged extends JudgedCriterion$1 = JudgedCriterion$1> = Judged & Standing;

type Preset = (typeof PRESETS)[number];

declare const PRESETS: readonly [
    "full-stack",
    "frontend",
    "backend",
    "mobile",
    "api"
];

interface Problem {
    cause: string;
    fix: string;
}

type Profile = (typeof PROFILES)[number];

declare const PROFILES: readonly [
    "auto",
    "application",
    "api",
    "cli",
    "library"
];

interface Progress {
    step: 'indexing' | 'judging' | 'reviewing' | 'proving';
    done: number;
    total: number;
}

type Proof = 'proved' | 'weak' | 'tested' | 'failing' | 'untested' | 'unknown';

interface PrOptions extends Pick<CommonOptions, 'cacheDir' | 'onProgress'> {
    base: string;
    head?: string | undefined;
    tickets?: readonly string[] | undefined;
    threshold?: number | undefined;
}

declare const PROVE_SCHEMA_VERSION = 1;

declare function prove$1(root: string, options?: ProveOptions): Promise<ProveResult>;

type ProvedCriterion<Criterion extends JudgedCriterion = JudgedCriterion> = Criterion & {
    proving: Proving;
};

interface ProvedSuite {
    name: string;
    engine?: string;
    tests: number;
    failing: NamedTest[];
    flaky: NamedTest[];
    notes: string[];
    problem?: Problem;
}

interface ProveOptions extends Omit<CommonOptions, 'results'>, Pick<TestsOptions, 'signal'> {
    files?: readonly string[] | undefined;
    since?: string | undefined;
    budget?: number | undefined;
    shard?: Shard | undefined;
    jobs?: number | undefined;
    fresh?: boolean | undefined;
}

type ProveResult = ProveResult$1<AuditedCriterion>;

interface ProveResult$1<Criterion extends JudgedCriterion = JudgedCriterion> {
    schemaVersion: typeof PROVE_SCHEMA_VERSION;
    status: 'passed' | 'failed' | 'inconclusive' | 'empty';
    scope: string;
    plan: {
        id: string;
        mutants: number;
        suppressed: number;
    };
    shard?: Shard;
    suites: ProvedSuite[];
    counts: Record<MutantResult | 'untried' | 'total', number>;
    mutants: ReportedMutant[];
    criteria?: ProvedCriterion<Criterion>[];
    notes: string[];
}

interface Proving {
    reason: string;
    aims: Aim[];
    untried: string[];
    proofByTests: JudgedCriterion['proof'];
    testsNotRun: string[];
}

type PrResult = PrResult$1<AuditedCriterion>;

interface PrResult$1<Judged extends JudgedCriterion$1 = JudgedCriterion$1> {
    schemaVersion: typeof PR_SCHEMA_VERSION;
    outcome: Outcome;
    reason: string;
    score: ScoreRange | null;
    threshold: number;
    repository: string;
    root: string;
    branch: string;
    head: string;
    base: string;
    pullRequest?: Pick<PullRequest, 'kind' | 'repository' | 'number' | 'url' | 'title' | 'author'> | undefined;
    changedFiles: string[];
    tickets: ScoredTicket[];
    criteria: PrCriterion<Judged>[];
    mentions: Reference[];
    leftOut: Reference[];
    notFound: Reference[];
    unreachable: Reference[];
    notSeen: {
        file: string;
        reason: string;
    }[];
    signOffs: SignOff[];
    review?: ReviewSummary | undefined;
}

interface PullRequest extends PullRequestAddress {
    url: string;
    title: string;
    body: string;
    branch: string;
    author: string;
    isDraft: boolean;
    isOpen: boolean;
    isPublic: boolean;
    head: string;
    base: string;
    target: string;
    commitMessages: string[];
    labels: string[];
}

interface PullRequestAddress {
    kind: HostKind;
    site: string;
    repository: string;
    number: number;
}

interface QuantityClaim extends Stated {
    kind: 'quantity';
    value: number;
    amount: number;
    dimension: Dimension$1;
    bound: 'max' | 'min' | 'exact' | 'default';
    isExclusive: boolean;
    subject: string[];
    noun: string[];
    setting?: string[];
    pace?: {
        is: 'interval' | 'step';
        named: string[];
    } | undefined;
}

interface Question {
    kind: QuestionKind;
    key: string;
    id: string;
    text: string;
    source: Span;
    reason: string;
    wasTried: boolean;
}

declare const QUESTION_KINDS: readonly [
    "criterion",
    "conflict",
    "link",
    "intent"
];

type QuestionKind = (typeof QUESTION_KINDS)[number];

type Readiness = (typeof READINESS)[number][0];

declare const READINESS: readonly [
    readonly [
        "READY",
        90
    ],
    readonly [
        "CONDITIONAL",
        75
    ],
    readonly [
        "NEEDS WORK",
        60
    ],
    readonly [
        "NOT READY",
        0
    ]
];

interface ReadingSettings {
    sheets?: readonly string[] | undefined;
    headerRow?: number | undefined;
    columns?: Readonly<Record<string, ColumnRole>> | undefined;
    delimiter?: string | undefined;
    decimal?: (typeof DECIMAL_MARKS)[number] | undefined;
    encoding?: string | undefined;
}

interface Reference {
    key: string;
    foundIn: FoundIn;
}

interface RefusalClaim extends Stated {
    kind: 'refusal';
    needsMessage: boolean;
}

interface ReportedMutant {
    id: string;
    file: string;
    line: number;
    lastLine: number;
    start: number;
    end: number;
    operator: string;
    original: string;
    replacement: string;
    change: string;
    missingTest: string;
    result: MutantResult;
    reason?: string;
    isUntried?: boolean;
    killedBy: NamedTest[];
    passedBy?: NamedTest[];
    isReused?: boolean;
}

interface RequestFact extends Site {
    url: Expression;
    method?: Expression;
    role?: 'base' | 'whole';
}

interface ResponseFact extends Site {
    status: Expression;
    body?: Expression[];
    thrown?: string;
}

interface Results {
    status: 'passed' | 'failed';
    findings: Finding[];
    skipped: {
        part: Part;
        reason: string;
    }[];
    baseline?: {
        file: string;
        known: number;
        fixed: number;
    } | undefined;
    audit?: TriedAudit | undefined;
    tests?: TestsResult | undefined;
    features?: FeaturesResult | undefined;
    prove?: ProveResult$1 | undefined;
    pr?: PrResult$1 | undefined;
}

interface Review extends Pick<Desk, 'questions' | 'instructions' | 'packet' | 'search' | 'read' | 'references'> {
    submit(judgement: Omit<Submission, 'basis'>): Ruling;
}

type ReviewBasis = 'model' | 'sign-off';

type ReviewOptions = Pick<AuditOptions, 'specs' | 'documents' | 'exclude' | 'include' | 'synonyms' | 'defer' | 'cacheDir'>;

interface ReviewSummary {
    used: number;
    expired: Expired[];
    problems: StoreProblem[];
}

type Risk = (typeof RISKS)[number][0];

declare const RISKS: readonly [
    readonly [
        "MINIMAL",
        95
    ],
    readonly [
        "LOW",
        85
    ],
    readonly [
        "MEDIUM",
        70
    ],
    readonly [
        "HIGH",
        50
    ],
    readonly [
        "CRITICAL",
        0
    ]
];

interface RouteClaim extends Stated {
    kind: 'route';
    method?: string;
    path: string;
    base?: string | undefined;
}

interface RouteFact extends Site {
    method: string;
    path: Expression[];
    router?: string;
    handler: Expression;
    middleware?: Expression[];
    status?: Expression;
    expands?: 'view' | 'view-set' | 'table' | 'action';
    framework: string;
}

interface RouterFact extends Site {
    name: string;
    role?: 'application' | 'part' | 'either';
    means?: Expression;
    framework: string;
}

interface Ruling {
    key: string;
    id?: string;
    isAccepted: boolean;
    problems: string[];
}

interface RunSettings {
    suites?: readonly SuiteSetting[] | undefined;
    testTimeout?: number | undefined;
}

interface ScenarioCoverage {
    name: string;
    line: number;
    state: ScenarioState;
    test?: Place;
}

type ScenarioState = 'covered' | 'partial' | 'uncovered' | 'unknown' | 'excluded';

declare const SCHEMA_VERSION = 1;

interface SchemaChangeFact {
    after: [
        definitions: number,
        constraints: number
    ];
    entity: string;
    field?: string;
    constraint?: string;
    rules?: ConstraintFact['rule'][];
    renamedTo?: string;
}

declare function scoreChange(root: string, options: PrOptions): Promise<PrResult>;

interface ScoredTicket {
    tracker: TrackerKind | 'file';
    id: string;
    key: string;
    foundIn: FoundIn;
    title?: string | undefined;
    url?: string | undefined;
    author?: string | undefined;
    priority?: string | undefined;
    text?: string | undefined;
    designs: Link[];
    isPrivate: boolean;
    isWithheld?: true;
    dropped: {
        id: string;
        text: string;
    }[];
    outcome: Outcome;
    score: ScoreRange | null;
}

interface ScoreRange {
    low: number;
    high: number;
}

interface ScoreRange$1 {
    low: number;
    high: number;
}

interface ScoreSettings {
    preset?: Preset | undefined;
    defer?: readonly string[] | undefined;
    platform?: Platform | undefined;
}

interface ScreenClaim extends Stated {
    kind: 'screen';
    name: string;
    terms: string[];
}

interface ScreenFact extends Site {
    name: Expression;
    component?: Expression;
    redirectsTo?: Expression;
}

interface SearchAttempt {
    strategy: Strategy;
    lookedFor: string[];
    hits: number;
    nearest: Span[];
}

interface SettingsClassFact extends Site {
    type: string;
    section: Expression;
}

declare const SEVERITIES: readonly [
    "critical",
    "high",
    "medium",
    "low"
];

type Severity = (typeof SEVERITIES)[number];

interface Shard {
    index: number;
    count: number;
}

type SideFigures = Record<'brdLenient' | 'brdWithConflicts' | 'acceptanceCriteria' | 'testImplementation' | 'messageAccuracy' | 'statedMessageAccuracy' | 'uiElements' | 'uiLabels', Figure | null>;

interface SignOff {
    criterion: string;
    by: string;
    url: string;
    state: 'stands' | 'expired' | 'refused';
    why?: string | undefined;
}

interface Site extends LineRange {
    owner: number;
    guard?: number;
}

interface SkippedFile {
    file: string;
    reason: string;
    hidesSource: boolean;
}

interface Snippet extends Span {
    lines: string[];
}

interface Span extends LineRange {
    file: string;
}

declare const SPEC_KINDS: readonly [
    "requirement",
    "story",
    "test-case",
    "supporting"
];

declare class SpecproofError extends Error {
    name: string;
}

type SpecSetting = string | ({
    path: string;
    kind?: (typeof SPEC_KINDS)[number] | undefined;
} & ReadingSettings);

interface Standing {
    ticket: string;
    importance: Importance;
    change: Change;
    atBase?: {
        verdict: Verdict;
        evidence: Span[];
    } | undefined;
    hint?: string | undefined;
    snippets: Snippet[];
}

interface Stated {
    wording: string;
    mayBeExample?: boolean;
    declaredFor?: DeclaredField;
}

interface StatusClaim extends Stated {
    kind: 'status';
    codes: number[];
    isNamed?: boolean;
}

type StepCounts = Record<StepMatch['status'], number>;

interface StepDefinition {
    file: string;
    line: number;
    framework: string;
    pattern: string;
}

interface StepFact extends LineRange {
    how: 'do' | 'declare' | 'assign' | 'return' | 'throw' | 'test';
    target?: Expression;
    value: Expression;
    block?: number;
    lead?: 'await' | 'defer' | 'go' | 'yield' | 'using';
}

type StepMatch = {
    status: 'defined';
    definition?: StepDefinition;
} | {
    status: 'ambiguous';
    definitions: StepDefinition[];
} | {
    status: 'undefined';
    nearest?: StepDefinition;
    snippet?: string;
    obstacle?: string;
} | {
    status: 'unknown' | 'excluded';
    reason: string;
};

interface StoreProblem {
    file: string;
    problem: string;
}

interface Story extends Item {
    id?: string | undefined;
    status: 'Fully Satisfied' | 'Partially Satisfied' | 'Not Satisfied' | 'Not Verifiable' | 'SCOPED_OUT';
    hasCriteria: boolean;
}

declare const STRATEGIES: readonly [
    "names",
    "endpoint",
    "screen",
    "text",
    "references",
    "synonyms"
];

type Strategy = (typeof STRATEGIES)[number];

interface Submission {
    key: string;
    verdict: Answer;
    basis: ReviewBasis;
    by: string;
    reason: string;
    evidence: Citation[];
    searches?: string[] | undefined;
    hint?: string | undefined;
}

interface SuiteRun {
    name: string;
    framework: string;
    declaredIn: string;
    command: string | null;
    exitCode: number | null;
    status: 'passed' | 'failed' | 'unknown';
    problem?: Problem;
    notes?: string[];
    tests: TestResult[];
    coverage: Coverage$1 | null;
    coverageProblem?: Problem;
    coverageShortfall?: string;
    shortfallAt?: {
        file: string;
        line: number;
    } | undefined;
    thresholds: Threshold[];
}

interface SuiteSetting {
    name: string;
    command: string;
    folder?: string | undefined;
    results?: string | readonly string[] | undefined;
    coverage?: string | readonly string[] | undefined;
    endToEnd?: boolean | undefined;
    independent?: boolean | undefined;
    timeout?: number | undefined;
}

interface SuiteSummary extends TestCounts, Pick<SuiteRun, 'name' | 'framework' | 'command' | 'status'> {
    exit_code: number | null;
    failures: TestResult[];
    coverage: Percentages;
    problem?: Problem;
    coverageProblem?: Problem;
}

interface SuppressionFact {
    line: number;
    target: number;
    rules: string[];
    reason: string;
    isFileWide?: boolean;
}

interface Tally {
    count: number;
    open: number;
    total: number;
}

interface Tally$1 {
    covered: number;
    total: number;
}

interface TestCase {
    file: IndexedFile;
    fact: TestFact;
    name: string;
    body: Definition | undefined;
}

interface TestCaseItem extends Item {
    status: 'PASS' | 'PARTIAL_PASS' | 'FAIL' | 'NOT_IMPLEMENTED' | 'BLOCKED' | 'UNKNOWN' | 'CONFLICTED' | 'SCOPED_OUT';
    isStatic: boolean;
    blockedBy: string[];
    isCounted: boolean;
}

interface TestCounts {
    tests_passed: number | null;
    tests_failed: number | null;
    tests_skipped: number | null;
}

interface TestFact extends LineRange {
    title: string;
    suites: string[];
    body?: number;
    tags?: string[];
    state?: 'skipped' | 'focused' | 'todo';
    inputs?: 'table' | 'generated';
    line: number;
    scope: number;
    isExempt?: boolean;
    isBinding?: boolean;
    digest?: string;
}

interface TestingFacts {
    tests: TestFact[];
    hooks: HookFact[];
    marks: MarkFact[];
    steps: StepFact[][];
    blocks: BlockFact[];
    comments: CommentFact[];
    addressed: string[];
    hasIdText?: boolean;
}

interface TestLink {
    test: TestCase;
    by: 'id' | 'plan' | 'inferred' | 'review';
    flaw?: string;
    isAmbiguous?: boolean;
}

interface TestResult {
    name: string;
    group?: string;
    file?: string;
    line?: number;
    outcome: 'passed' | 'failed' | 'skipped';
    isFlaky?: boolean;
    isMisfiled?: boolean;
    error?: string;
}

declare const TESTS_SCHEMA_VERSION = 1;

interface TestsOptions extends CommonOptions {
    static?: boolean | undefined;
    since?: string | undefined;
    signal?: AbortSignal | undefined;
}

interface TestsResult {
    schemaVersion: typeof TESTS_SCHEMA_VERSION;
    status: 'READY' | 'NEEDS_FIXES' | 'STATIC_OK';
    mode: Mode;
    inventory: {
        testFiles: number;
        featureFiles?: number;
        tests: number;
        sourceFiles: number;
        specs: string[];
        skipped: SkippedFile[];
        lacksRunner?: boolean;
    };
    execution: Execution | null;
    coverage_summary: CoverageSummary;
    checks: Record<Category, CheckStatus>;
    issues: Issue[];
    issues_summary: Record<Severity | 'total', number>;
    suppressed: (Issue & {
        reason: string;
    })[];
    uncovered: Uncovered[];
    mapping: Mapping[];
    review?: ReviewSummary;
    browser?: BrowserCheck;
    notes: string[];
}

interface TextClaim extends Stated {
    kind: 'text';
    text: string;
    element?: 'button' | 'link' | 'heading' | 'message';
    isPressed?: boolean;
    subject: string[];
}

interface TextFact extends Site {
    value: string;
    isLogged?: boolean;
}

interface Threshold {
    metric: 'line' | 'branch' | 'function';
    percent: number;
    isExclusive: boolean;
    file: string;
    line: number;
}

interface Trace {
    from: string;
    to: string;
    by: 'id' | 'subject';
}

type TrackerKind = 'jira' | 'linear' | 'github' | 'gitlab';

interface TriedAudit extends AuditResult {
    criteria: TriedCriterion[];
}

interface TriedCriterion extends AuditedCriterion {
    proving?: Proving | undefined;
}

interface Unchecked extends Place {
    status: 'unknown' | 'excluded';
    reason: string;
    steps: number;
}

interface Uncovered extends Span {
    kind: 'dead-code' | 'unreachable' | 'missing-test' | 'intentional';
    reason: string;
}

interface ValidatorFact extends Site {
    field: string;
    by: Expression;
}

type Verdict = 'met' | 'partial' | 'missing' | 'incorrect' | 'undetermined' | 'conflicted' | 'scoped-out';

declare function verifyTests(root: string, options?: TestsOptions): Promise<TestsResult>;
