// CQL as Cassandra 5.0 reads it, one statement at a time and without its semicolon.
//
// Rules named foreign... are not valid CQL: they accept SQL habits and other vendors' syntax, so that these can be
// explained. Completion and "expected" lists leave them out. Rules that only wrap `name` tell completion what kind of
// name is wanted.
parser grammar Cql;

statement
    : select | modification | batch | use | truncate
    | CREATE creation | ALTER alteration | DROP removal
    | administration | foreignStatement
    ;

use: USE keyspaceName;
truncate: TRUNCATE tableWord? tableName;
tableWord: TABLE | COLUMNFAMILY;

// Statements that read rows

select
    : SELECT JSON? DISTINCT? selection FROM tableName foreignSources? where? groupBy? orderBy?
      (PER PARTITION LIMIT perPartition=count)? (LIMIT limit=count)? foreignOffset? allowFiltering? foreignTail*
    ;
selection: STAR | selector (COMMA selector)*;
selector: expression (AS newName)? | foreignStar;
groupBy: GROUP BY expression (COMMA expression)* foreignHaving?;
orderBy: ORDER BY ordering (COMMA ordering)*;
ordering: foreignQualifier? column (ANN OF term)? (ASC | DESC)?;
allowFiltering: ALLOW FILTERING;
count: INTEGER | PLACEHOLDER | marker;

where: WHERE relations;
relations: relation ((AND | foreignOr) relation)*;
relation
    : subject test
    | LPAREN columns RPAREN test
    | TOKEN LPAREN columns RPAREN test
    | LPAREN relations RPAREN
    | EXPR LPAREN indexName COMMA term RPAREN
    | foreignNot relation
    ;
subject: column (LBRACKET term RBRACKET | DOT fieldName)?;
test
    : operator=(EQ | NE | LT | LE | GT | GE | LIKE) term
    | operator=CONTAINS KEY? term
    | operator=IN inValues
    | operator=IS NOT NULL
    | foreignTest
    ;
inValues: marker | PLACEHOLDER | LPAREN (terms | foreignSubquery)? RPAREN;
columns: column (COMMA column)*;

// Statements that write rows

modification: insert | update | delete;
insert
    : INSERT INTO tableName
      (LPAREN columns RPAREN VALUES LPAREN terms RPAREN foreignRows? | JSON json (DEFAULT (NULL | UNSET))?)
      ifNotExists? using?
    ;
json: STRING | PLACEHOLDER | marker;
update: UPDATE tableName using? SET assignment (COMMA assignment)* where conditions?;
assignment: subject operator=(EQ | PLUS_EQ | MINUS_EQ) assigned;
// In "c = c -1" the sign belongs to the number.
assigned: column (sign=(PLUS | MINUS) term | INTEGER) | term;
delete: DELETE (subject (COMMA subject)*)? FROM tableName using? where conditions?;
conditions: IF (EXISTS | condition (AND condition)*);
condition: subject test;
using: USING usage (AND usage)*;
usage: (TTL | TIMESTAMP) count | foreignTimeout;
batch: BEGIN (UNLOGGED | COUNTER)? BATCH using? (modification SEMICOLON?)* APPLY BATCH;

// Values and selectors share one syntax; the tree builder refuses a column where a term is wanted.

terms: term (COMMA term)*;
term: expression;
expression: operand (arithmetic operand)*;
arithmetic: PLUS | MINUS | STAR | SLASH | PERCENT;
operand: literal | marker | MINUS operand | primary access*;
primary
    : LPAREN type RPAREN (literal | marker | primary)                   # hint
    | LPAREN expressions RPAREN                                         # tuple
    | LBRACKET expressions? RBRACKET                                    # list
    | LBRACE (expression (COLON expression (COMMA entry)* | (COMMA expression)*))? RBRACE  # braces
    | CAST LPAREN expression AS type RPAREN                             # cast
    | functionName LPAREN (STAR | expressions)? RPAREN                  # call
    | column                                                            # reference
    | LPAREN foreignSubquery RPAREN                                     # subquery
    ;
expressions: expression (COMMA expression)*;
entry: expression COLON expression;
access: DOT fieldName | LBRACKET (from=term (RANGE to=term?)? | RANGE to=term) RBRACKET;
literal: STRING | INTEGER | FLOAT | UUID | BLOB | DURATION | TRUE | FALSE | NULL | MINUS? (NAN | INFINITY);
marker: QUESTION | COLON newName;

type: typeName (LT typeArgument (COMMA typeArgument)* GT | foreignLength)? | STRING;
typeArgument: type | INTEGER;

// Schema

creation
    : keyspaceWord ifNotExists? newName (WITH optionList)?              # createKeyspace
    | tableWord ifNotExists? newObjectName LPAREN tableElement (COMMA tableElement?)* RPAREN
      (properties | foreignTemplate)?                                   # createTable
    | TYPE ifNotExists? newObjectName LPAREN field (COMMA field?)* RPAREN  # createType
    | CUSTOM? INDEX ifNotExists? newName? ON tableName
      LPAREN foreignLocal? (indexTarget (COMMA indexTarget)*)? RPAREN (USING indexClass)? (WITH optionList)?  # createIndex
    | MATERIALIZED VIEW ifNotExists? newObjectName AS SELECT selection FROM tableName where?
      primaryKey properties?                                            # createView
    | (OR REPLACE)? FUNCTION ifNotExists? newFunctionName LPAREN (field (COMMA field)*)? RPAREN
      (RETURNS NULL | CALLED) ON NULL INPUT RETURNS type foreignPurity* LANGUAGE language AS text  # createFunction
    | (OR REPLACE)? AGGREGATE ifNotExists? newFunctionName signature SFUNC state=routineName STYPE type
      (FINALFUNC last=routineName)? (INITCOND term)? foreignPurity?     # createAggregate
    ;
keyspaceWord: KEYSPACE | foreignDatabase;
tableElement: columnDefinition (PRIMARY KEY foreignConstraint*)? | primaryKey | foreignTableConstraint;
columnDefinition: newName type STATIC? mask? foreignConstraint*;
field: newName type;
mask: MASKED WITH (DEFAULT | functionName LPAREN terms? RPAREN);
primaryKey: PRIMARY KEY LPAREN (LPAREN columns RPAREN | first=column) (COMMA clustering=columns)? RPAREN;
properties: WITH property (AND property)*;
property: COMPACT STORAGE | CLUSTERING ORDER BY LPAREN order (COMMA order)* RPAREN | option | foreignLabel;
order: column (ASC | DESC);
optionList: option (AND option)*;
option: optionName EQ optionValue | foreignTemplate;
optionValue: term;
indexTarget: kind=(VALUES | KEYS | ENTRIES | FULL) LPAREN column RPAREN | column;
indexClass: STRING | PLACEHOLDER;
signature: LPAREN (type (COMMA type)*)? RPAREN;
language: IDENT | PLACEHOLDER;

alteration
    : keyspaceWord ifExists? keyspaceName (WITH optionList | foreignTags)  # alterKeyspace
    | tableWord ifExists? tableName tableChange                         # alterTable
    | TYPE ifExists? userTypeName typeChange                            # alterType
    | MATERIALIZED VIEW ifExists? viewName WITH optionList              # alterView
    ;
tableChange
    : ADD foreignColumnWord?? ifNotExists?
      (columnDefinition | LPAREN columnDefinition (COMMA columnDefinition)* RPAREN)  # addColumns
    | DROP COMPACT STORAGE                                              # dropCompactStorage
    | DROP foreignColumnWord?? ifExists? (column | LPAREN columns RPAREN) (USING TIMESTAMP INTEGER)?  # dropColumns
    | RENAME ifExists? column TO newName (AND column TO newName)*       # renameColumns
    | ALTER ifExists? column (TYPE type | mask | DROP MASKED)           # alterColumn
    | WITH optionList                                                   # setOptions
    | foreignTags                                                       # tags
    ;
typeChange
    : ADD ifNotExists? field
    | RENAME ifExists? fieldName TO newName (AND fieldName TO newName)*
    | ALTER fieldName TYPE type
    ;

removal
    : keyspaceWord ifExists? keyspaceName
    | tableWord ifExists? tableName
    | MATERIALIZED VIEW ifExists? viewName
    | TYPE ifExists? userTypeName
    | INDEX ifExists? indexName
    | (FUNCTION | AGGREGATE) ifExists? userFunctionName signature?
    ;

ifExists: IF EXISTS;
ifNotExists: IF NOT EXISTS;

// Roles, permissions and triggers

administration
    : GRANT (permissions ON resource | role) TO role
    | REVOKE (permissions ON resource | role) FROM role
    | LIST (USERS | ROLES (OF role)? NORECURSIVE? | permissions (ON resource)? (OF role)? NORECURSIVE?)
    | (CREATE ROLE ifNotExists? | ALTER ROLE ifExists?) role (WITH roleOption (AND roleOption)*)?
    | (CREATE USER ifNotExists? | ALTER USER ifExists?) role (WITH HASHED? PASSWORD text)? (SUPERUSER | NOSUPERUSER)?
    | DROP (ROLE | USER | IDENTITY) ifExists? role
    | ADD IDENTITY ifNotExists? role TO ROLE role
    | CREATE TRIGGER ifNotExists? newName ON tableName USING text
    | DROP TRIGGER ifExists? newName ON tableName
    ;
permissions: ALL PERMISSIONS? | permission PERMISSION? (COMMA permission PERMISSION?)*;
permission: CREATE | ALTER | DROP | SELECT | MODIFY | AUTHORIZE | DESCRIBE | EXECUTE | UNMASK | SELECT_MASKED;
resource
    : ALL (KEYSPACES | ROLES | MBEANS | TABLES IN KEYSPACE keyspaceName | FUNCTIONS (IN KEYSPACE keyspaceName)?)
    | KEYSPACE keyspaceName
    | ROLE role
    | FUNCTION userFunctionName signature
    | (MBEAN | MBEANS) text
    | tableWord? tableName
    ;
roleOption
    : HASHED? PASSWORD EQ text
    | (LOGIN | SUPERUSER) EQ (TRUE | FALSE | PLACEHOLDER)
    | OPTIONS EQ optionValue
    | ACCESS (TO (ALL DATACENTERS | DATACENTERS texts) | FROM (ALL CIDRS | CIDRS texts))
    ;
role: newName | STRING;
texts: LBRACE text (COMMA text)* RBRACE;
text: STRING | PLACEHOLDER;

// SQL and other vendors' syntax, which is parsed only so that it can be explained

foreignSources: foreignAlias foreignJoin* | foreignJoin+;
foreignAlias: AS? IDENT;
foreignJoin
    : (COMMA | (INNER | CROSS | (LEFT | RIGHT | FULL) OUTER?)? JOIN) tableName foreignAlias?
      (ON relations | USING LPAREN columns RPAREN)?
    ;
foreignStar: IDENT DOT STAR;
foreignQualifier: IDENT DOT;
foreignHaving: HAVING expression test;
foreignOffset: OFFSET count;
foreignTail: BYPASS CACHE | USING foreignTimeout | UNION foreignRest;
foreignTimeout: TIMEOUT term;
foreignOr: OR;
foreignNot: NOT;
foreignTest: BETWEEN term AND term | NOT IN inValues | IS NULL | LT GT term;
foreignSubquery: select;
foreignRows: (COMMA LPAREN terms RPAREN)+;
foreignLength: LPAREN INTEGER (COMMA INTEGER)? RPAREN;
foreignConstraint: NOT? NULL | DEFAULT term | UNIQUE | AUTO_INCREMENT | foreignReference;
foreignTableConstraint: (CONSTRAINT newName)? (FOREIGN KEY LPAREN columns RPAREN foreignReference | UNIQUE LPAREN columns RPAREN);
foreignReference: REFERENCES tableName (LPAREN columns RPAREN)? (ON (DELETE | UPDATE) (IDENT+ | SET NULL))*;
foreignColumnWord: COLUMN;
foreignDatabase: DATABASE | SCHEMA;
foreignLocal: LPAREN columns RPAREN COMMA;
foreignPurity: DETERMINISTIC | MONOTONIC (ON newName)?;
foreignLabel: (VERTEX | EDGE) LABEL (~AND)*;
foreignTags: (ADD | DROP) TAGS LBRACE (~RBRACE)* RBRACE;
foreignTemplate: PLACEHOLDER;
foreignRest: (~SEMICOLON)*;
foreignStatement
    : (CREATE | ALTER | DROP | IDENT | LIST (ALL | IDENT)*) (SERVICE (LEVEL | LEVELS) | SERVICE_LEVEL | SERVICE_LEVELS | SEARCH INDEX) foreignRest
    | (PRUNE MATERIALIZED VIEW | RESTORE TABLE) foreignRest
    | foreignTemplate
    ;

// Names

keyspaceName: name;
tableName: qualifiedName;
viewName: qualifiedName;
userTypeName: qualifiedName;
userFunctionName: qualifiedName | tokenName;
indexName: qualifiedName;
newObjectName: qualifiedName;
newFunctionName: newObjectName | tokenName;
qualifiedName: name (DOT name)?;
typeName: qualifiedName | SET;
functionName: qualifiedName | tokenName;
tokenName: (name DOT)? TOKEN;
routineName: name;
column: name;
fieldName: name;
optionName: name;
newName: name;

name
    : IDENT | QUOTED | PLACEHOLDER
    | ACCESS | AGGREGATE | ALL | ANN | AS | AUTO_INCREMENT | BETWEEN | BUCKET | BYPASS | CACHE | CALLED | CAST | CIDRS
    | CLUSTERING | COLUMN | COMPACT | CONSTRAINT | CONTAINS | COUNTER | CROSS | CUSTOM | DATABASE | DATACENTERS
    | DEFAULT | DETERMINISTIC | DISTINCT | EDGE | ENTITY | EXISTS | EXPR | EXTENDS | FILTERING | FINALFUNC | FOREIGN
    | FUNCTION | FUNCTIONS | GROUP | HASHED | HAVING | IDENTITY | INITCOND | INNER | INPUT | JOIN | JSON | KEY | KEYS
    | KEYSPACES | LABEL | LANGUAGE | LEFT | LEVEL | LEVELS | LIKE | LIST | LOGIN | MANY | MASKED | MBEAN | MBEANS
    | MONOTONIC | NOSUPERUSER | OFFSET | ONE | OPTIONS | OUTER | PARTITION | PASSWORD | PER | PERMISSION | PERMISSIONS
    | PRUNE | QUERY | REFERENCES | RELATIONSHIP | REPLACE | RESTORE | RETURNS | RIGHT | ROLE | ROLES | SEARCH
    | SELECT_MASKED | SERVICE | SERVICE_LEVEL | SERVICE_LEVELS | SFUNC | STATIC | STORAGE | STYPE | SUPERUSER
    | TABLES | TAGS | TIMEOUT | TIMESTAMP | TRIGGER | TTL | TYPE | UNION | UNIQUE | UNMASK | UNSET | USER | USERS | VALUES
    | VERTEX | WORKFLOW | WRITE
    ;
