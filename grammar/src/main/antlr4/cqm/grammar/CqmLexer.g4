// The tokens of CQL and of the modelling language. Every character belongs to some token, so lexing never fails.
lexer grammar CqmLexer;

options { caseInsensitive = true; }

// The lexer never emits NEWLINE. The statement splitter inserts it between the lines of an entity or relationship.
tokens { NEWLINE }

// Reserved words, then the other keywords. They come first so that one range of token types holds them all.
ADD: 'add'; ALLOW: 'allow'; ALTER: 'alter'; AND: 'and'; APPLY: 'apply'; ASC: 'asc'; AUTHORIZE: 'authorize';
BATCH: 'batch'; BEGIN: 'begin'; BY: 'by'; COLUMNFAMILY: 'columnfamily'; CREATE: 'create'; DELETE: 'delete';
DESC: 'desc'; DESCRIBE: 'describe'; DROP: 'drop'; ENTRIES: 'entries'; EXECUTE: 'execute'; FALSE: 'false';
FROM: 'from'; FULL: 'full'; GRANT: 'grant'; IF: 'if'; IN: 'in'; INDEX: 'index'; INFINITY: 'infinity';
INSERT: 'insert'; INTO: 'into'; IS: 'is'; KEYSPACE: 'keyspace'; LIMIT: 'limit'; MATERIALIZED: 'materialized';
MODIFY: 'modify'; NAN: 'nan'; NORECURSIVE: 'norecursive'; NOT: 'not'; NULL: 'null'; OF: 'of'; ON: 'on'; OR: 'or';
ORDER: 'order'; PRIMARY: 'primary'; RENAME: 'rename'; REVOKE: 'revoke'; SCHEMA: 'schema'; SELECT: 'select';
SET: 'set'; TABLE: 'table'; TO: 'to'; TOKEN: 'token'; TRUE: 'true'; TRUNCATE: 'truncate'; UNLOGGED: 'unlogged';
UPDATE: 'update'; USE: 'use'; USING: 'using'; VIEW: 'view'; WHERE: 'where'; WITH: 'with';

ACCESS: 'access'; AGGREGATE: 'aggregate'; ALL: 'all'; ANN: 'ann'; AS: 'as'; AUTO_INCREMENT: 'auto_increment';
BETWEEN: 'between'; BUCKET: 'bucket'; BYPASS: 'bypass'; CACHE: 'cache'; CALLED: 'called'; CAST: 'cast';
CIDRS: 'cidrs'; CLUSTERING: 'clustering'; COLUMN: 'column'; COMPACT: 'compact'; CONSTRAINT: 'constraint';
CONTAINS: 'contains'; COUNTER: 'counter'; CROSS: 'cross'; CUSTOM: 'custom'; DATABASE: 'database';
DATACENTERS: 'datacenters'; DEFAULT: 'default'; DETERMINISTIC: 'deterministic'; DISTINCT: 'distinct'; EDGE: 'edge';
ENTITY: 'entity'; EXISTS: 'exists'; EXPR: 'expr'; EXTENDS: 'extends'; FILTERING: 'filtering'; FINALFUNC: 'finalfunc';
FOREIGN: 'foreign'; FUNCTION: 'function'; FUNCTIONS: 'functions'; GROUP: 'group'; HASHED: 'hashed'; HAVING: 'having';
IDENTITY: 'identity'; INITCOND: 'initcond'; INNER: 'inner'; INPUT: 'input'; JOIN: 'join'; JSON: 'json'; KEY: 'key';
KEYS: 'keys'; KEYSPACES: 'keyspaces'; LABEL: 'label'; LANGUAGE: 'language'; LEFT: 'left'; LEVEL: 'level';
LEVELS: 'levels'; LIKE: 'like'; LIST: 'list'; LOGIN: 'login'; MANY: 'many'; MASKED: 'masked'; MBEAN: 'mbean';
MBEANS: 'mbeans'; MONOTONIC: 'monotonic'; NOSUPERUSER: 'nosuperuser'; OFFSET: 'offset'; ONE: 'one';
OPTIONS: 'options'; OUTER: 'outer'; PARTITION: 'partition'; PASSWORD: 'password'; PER: 'per';
PERMISSION: 'permission'; PERMISSIONS: 'permissions'; PRUNE: 'prune'; QUERY: 'query'; REFERENCES: 'references';
RELATIONSHIP: 'relationship'; REPLACE: 'replace'; RESTORE: 'restore'; RETURNS: 'returns'; RIGHT: 'right';
ROLE: 'role'; ROLES: 'roles'; SEARCH: 'search'; SELECT_MASKED: 'select_masked'; SERVICE: 'service';
SERVICE_LEVEL: 'service_level'; SERVICE_LEVELS: 'service_levels'; SFUNC: 'sfunc'; STATIC: 'static';
STORAGE: 'storage'; STYPE: 'stype'; SUPERUSER: 'superuser'; TABLES: 'tables'; TAGS: 'tags'; TIMEOUT: 'timeout';
TIMESTAMP: 'timestamp'; TRIGGER: 'trigger'; TTL: 'ttl'; TYPE: 'type'; UNION: 'union'; UNIQUE: 'unique';
UNMASK: 'unmask'; UNSET: 'unset'; USER: 'user'; USERS: 'users'; VALUES: 'values'; VERTEX: 'vertex';
WORKFLOW: 'workflow'; WRITE: 'write';

// "P" and "PT" are names, though they look like empty durations.
BARE_P: 'p' 't'? -> type(IDENT);
DURATION: '-'? ((DIGIT+ UNIT)+ | ISO_DURATION);
UUID: HEX4 HEX4 '-' HEX4 '-' HEX4 '-' HEX4 '-' HEX4 HEX4 HEX4;
BLOB: '0x' HEX*;
INTEGER: WHOLE;
FLOAT: WHOLE ('.' DIGIT*)? ('e' [+-]? DIGIT+)?;
// In "1..2" the dots are a range, not a decimal point.
INTEGER_BEFORE_RANGE: WHOLE '..' { _input.seek(_input.index() - 2); } -> type(INTEGER);
FLOAT_BEFORE_RANGE: WHOLE '...' { _input.seek(_input.index() - 2); } -> type(FLOAT);

IDENT: [a-z] LETTER*;
QUOTED: '"' (~'"' | '""')+ '"';
STRING: '\'' (~'\'' | '\'\'')* '\'' | '$$' .*? '$$';
UNCLOSED: '\'' (~['\r\n] | '\'\'')* | '"' (~["\r\n] | '""')* | '$$' | '/*';

// "{{true}}" is a set inside a set. It is not a template placeholder, which would hold a name.
NESTED_SET
    : '{{' [ -]* ('true' | 'false' | 'null' | 'nan' | 'infinity') ' '* '}}'
      { _input.seek(_tokenStartCharIndex + 1); } -> type(LBRACE)
    ;
PLACEHOLDER: (LETTER* MARK)+ LETTER*;

// A fact is one token. Java code parses its arguments, because the same code also reads facts in comments.
FACT: '@' LETTER* ([ \t]* '(' (~[)"\r\n] | '"' ~["\r\n]* '"')* ')'?)?;

LPAREN: '('; RPAREN: ')'; LBRACE: '{'; RBRACE: '}'; LBRACKET: '['; RBRACKET: ']';
COMMA: ','; SEMICOLON: ';'; COLON: ':'; DOT: '.'; RANGE: '..'; QUESTION: '?'; ARROW: '->';
EQ: '='; NE: '!='; LT: '<'; LE: '<='; GT: '>'; GE: '>=';
PLUS: '+'; MINUS: '-'; STAR: '*'; SLASH: '/'; PERCENT: '%'; PLUS_EQ: '+='; MINUS_EQ: '-=';

COMMENT: (('--' | '//') ~[\r\n]* | '/*' .*? '*/') -> channel(HIDDEN);
SPACE: [ \t\r\n]+ -> skip;
// The character stream turns every letter outside ASCII into DEL. A run of them is one token, so it is scanned once.
STRAY: '\u007f'+ | '_' LETTER* | .;

fragment DIGIT: [0-9];
fragment LETTER: [a-z0-9_];
fragment WHOLE: '-'? DIGIT+;
fragment HEX: [0-9a-f];
fragment HEX4: HEX HEX HEX HEX;
fragment UNIT: [ywdhms] | 'mo' | [mun\u00b5] 's';
fragment TWO: DIGIT DIGIT;
fragment ISO_DURATION options { caseInsensitive = false; }
    : 'P' (DIGIT+ 'Y')? (DIGIT+ 'M')? (DIGIT+ 'D')? ('T' (DIGIT+ 'H')? (DIGIT+ 'M')? (DIGIT+ 'S')?)?
    | 'P' DIGIT+ 'W'
    | 'P' TWO TWO '-' TWO '-' TWO 'T' TWO ':' TWO ':' TWO
    ;
fragment MARK
    : '${' [a-z0-9_.:-]+ '}'
    | '{{' [ -]* [a-z_.$] [a-z0-9_.$| -]* '}}'
    | '$' [a-z_] LETTER* '$'?
    ;
