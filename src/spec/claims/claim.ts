/** What a criterion states that facts in the code can be compared with. Words are stems, as `termsOf` gives them. */

/** The field that a supporting document sets a rule for. Only a field of that very name, and place, bears on the rule. */
export interface DeclaredField {
  name: string;
  /** Without one, it is a field of the request that the criterion names. */
  table?: string | undefined;
  /** The rule is the column's own definition, so a wider column breaks it too. */
  isColumn?: boolean | undefined;
}

interface Stated {
  /** The criterion's own words for it. */
  wording: string;
  /** It may be only a scenario's sample data, so the code can agree with it but never contradict it. */
  mayBeExample?: boolean;
  declaredFor?: DeclaredField;
}

export type Dimension = 'seconds' | 'bytes' | 'length' | 'count' | 'percent' | 'money' | 'number';

export interface QuantityClaim extends Stated {
  kind: 'quantity';
  /** In seconds or bytes, for a duration or size. */
  value: number;
  /** The number as written, before its unit is converted. */
  amount: number;
  dimension: Dimension;
  /** "Reject more than 8" and "at most 8" are both a `max`. */
  bound: 'max' | 'min' | 'exact' | 'default';
  isExclusive: boolean;
  /** The words before it that say what it measures. */
  subject: string[];
  /** The words after it, such as what is counted. */
  noun: string[];
  /** The criterion gives the name that code has for it, as in `borderRadius: 16`. */
  setting?: string[];
  /** It is how often something happens, or by how much it changes. `named` are the words that code has for that. */
  pace?: { is: 'interval' | 'step'; named: string[] } | undefined;
}

export interface TextClaim extends Stated {
  kind: 'text';
  text: string;
  element?: 'button' | 'link' | 'heading' | 'message';
  /** It is the label of what the user taps or clicks. */
  isPressed?: boolean;
  subject: string[];
}

export interface RouteClaim extends Stated {
  kind: 'route';
  method?: string;
  path: string;
  /** The start of `path` that says where the API is deployed. A gateway may add it. */
  base?: string | undefined;
}

export interface StatusClaim extends Stated {
  kind: 'status';
  /** Any one of them will do. */
  codes: number[];
  /** It is given by name alone ("a forbidden error"), which outside an API means no more than a message. */
  isNamed?: boolean;
}

export interface ExceptionClaim extends Stated {
  kind: 'exception';
  name: string;
}

/** One of a fixed set of values: an enum's member, a state, a role or a flag. */
export interface ChoiceClaim extends Stated {
  kind: 'choice';
  value: string | boolean;
  field: string[];
}

/** The values that a field can take. */
export interface OptionsClaim extends Stated {
  kind: 'options';
  values: string[];
  /** No other value is allowed. */
  isClosed: boolean;
}

/** A name that callers or operators rely on. */
export interface NameClaim extends Stated {
  kind: 'name';
  name: string;
  of: 'error code' | 'header' | 'environment variable';
}

/** A refused request changes nothing. */
export interface NoEffectClaim extends Stated {
  kind: 'no-effect';
}

/** A value that code spells as the criterion does. */
export interface LiteralClaim extends Stated {
  kind: 'literal';
  value: string;
  shape: 'address' | 'colour' | 'url' | 'token';
  subject: string[];
}

export type ConditionType =
  'anonymous' | 'role' | 'not-owner' | 'duplicate' | 'unknown' | 'blank' | 'malformed' | 'wrong' | 'state';

/** A case that the code must tell apart, usually to refuse it. */
export interface ConditionClaim extends Stated {
  kind: 'condition';
  type: ConditionType;
  /** The field or thing that it is said of. */
  subject: string[];
  /** For a `state`, its word; for a `role`, the roles. */
  names: string[];
  /** The caller lacks the role, or the thing is not in the state. */
  isNegated?: boolean;
  /** It is stated as a rule ("must be unique"), which itself asks for a refusal. */
  isRule?: boolean;
}

/** The request is turned down, or an error is shown, in words that the criterion leaves open. */
export interface RefusalClaim extends Stated {
  kind: 'refusal';
  needsMessage: boolean;
}

export interface FieldsClaim extends Stated {
  kind: 'fields';
  use: 'shown' | 'accepted' | 'required' | 'returned' | 'filtered';
  fields: { name: string; terms: string[] }[];
  subject: string[];
}

export interface NavigationClaim extends Stated {
  kind: 'navigation';
  /** The words of the screen's name. */
  screen: string[];
  path?: string;
  /** Where it leads, as the criterion writes it: a screen's name or a path. */
  to: string;
  /** The screen on which it starts, if the criterion names one. */
  from?: string;
}

/** That the product has a screen. */
export interface ScreenClaim extends Stated {
  kind: 'screen';
  name: string;
  terms: string[];
}

export interface OrderClaim extends Stated {
  kind: 'order';
  field: string[];
  direction: 'ascending' | 'descending';
}

export interface CaseClaim extends Stated {
  kind: 'ignores-case';
}

export type Operation = 'create' | 'read' | 'update' | 'delete';

/** That a kind of thing can be created, read, updated or deleted. */
export interface OperationClaim extends Stated {
  kind: 'operation';
  operations: Operation[];
  resource: string[];
}

/** That the request which a criterion describes does one operation to the thing that it is for. */
export interface EffectClaim extends Stated {
  kind: 'effect';
  operation: Operation;
  resource: string[];
}

/** That something else can be done to a kind of thing, such as to cancel or approve it. */
export interface ActionClaim extends Stated {
  kind: 'action';
  verbs: string[];
  resource: string[];
}

/** That a request needs a login, or a role. */
export interface AccessClaim extends Stated {
  kind: 'access';
  role?: string;
  /** It is said of every endpoint. */
  isOfAll: boolean;
}

export interface HashingClaim extends Stated {
  kind: 'hashing';
  /** Any one of them will do; with none, any password hash. */
  algorithms: string[];
}

export type CharacterClass = 'uppercase' | 'lowercase' | 'letter' | 'digit' | 'special';

/** That a password holds at least one character of each class. */
export interface CharactersClaim extends Stated {
  kind: 'characters';
  classes: CharacterClass[];
}

export type Claim =
  | CharactersClaim
  | AccessClaim
  | ActionClaim
  | HashingClaim
  | EffectClaim
  | QuantityClaim
  | TextClaim
  | RouteClaim
  | StatusClaim
  | ExceptionClaim
  | ChoiceClaim
  | NameClaim
  | OptionsClaim
  | NoEffectClaim
  | LiteralClaim
  | ConditionClaim
  | RefusalClaim
  | FieldsClaim
  | NavigationClaim
  | ScreenClaim
  | OrderClaim
  | CaseClaim
  | OperationClaim;

/** A `title` names a scenario. It says what the scenario is about, and asks for nothing by itself. */
export type ClauseRole = 'title' | 'trigger' | 'outcome';

export interface Clause {
  role: ClauseRole;
  text: string;
  /** It says what must not happen. */
  isNegated: boolean;
  claims: Claim[];
  /** The words that no claim takes in. */
  rest: string[];
}
