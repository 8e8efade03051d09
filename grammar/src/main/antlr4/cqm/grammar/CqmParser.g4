// The modelling language: CQL plus five declarations. Any word may name a member or an entity.
parser grammar CqmParser;

options { tokenVocab = CqmLexer; }

import Cql;

cqlUnit: statement EOF;
cqmUnit: (FACT* declaration | statement) EOF;

declaration
    : (ENTITY | RELATIONSHIP) newWord (EXTENDS entityName)? FACT* LBRACE line? (separator line?)* RBRACE  # typeDeclaration
    | QUERY newWord (USING usedTable)? FACT* LBRACE query SEMICOLON? RBRACE  # queryDeclaration
    | WRITE newWord FACT* LBRACE (change separator?)+ RBRACE                 # writeDeclaration
    | WORKFLOW newWord FACT* LBRACE (chain separator?)+ RBRACE               # workflowDeclaration
    ;
separator: COMMA | SEMICOLON | NEWLINE;

line: member | FACT+;
member: newWord end? memberType FACT*;
end: ONE | MANY;
memberType: type | entityName;

// The selection may be missing, so that "SELECT FROM Post" is not read as selecting a member called "from".
query
    : SELECT (item (COMMA item)*)? FROM entityName join* (WHERE criterion (AND criterion)*)?
      (GROUP BY groups=paths)? (PARTITION BY partitions=paths)? (BUCKET BY bucket (COMMA bucket)*)?
      (ORDER BY sort (COMMA sort)*)? (LIMIT count)?
    ;
item: STAR | (aggregateName LPAREN (STAR | path) RPAREN | path) (AS newWord)?;
join: JOIN entityName (ON equation (AND equation)*)?;
equation: path EQ path;
criterion: path (operator=(EQ | LT | LE | GT | GE | CONTAINS) value | operator=IN inValues | BETWEEN value AND value);
value: COLON newWord | term;
bucket: bucketName LPAREN path (COMMA INTEGER)? RPAREN;
sort: path (ASC | DESC)?;
paths: path (COMMA path)*;
path: word (DOT word)*;

change
    : kind=(INSERT | DELETE) entityName (COMMA entityName)*
    | kind=UPDATE entityName SET memberName (COMMA memberName)*
    ;
chain: stepName (ARROW stepName)*;

entityName: word;
memberName: word;
stepName: word;
usedTable: word;
aggregateName: word;
bucketName: word;
newWord: word;

word
    : name
    | ADD | ALLOW | ALTER | AND | APPLY | ASC | AUTHORIZE | BATCH | BEGIN | BY | COLUMNFAMILY | CREATE | DELETE | DESC
    | DESCRIBE | DROP | ENTRIES | EXECUTE | FALSE | FROM | FULL | GRANT | IF | IN | INDEX | INFINITY | INSERT | INTO | IS
    | KEYSPACE | LIMIT | MATERIALIZED | MODIFY | NAN | NORECURSIVE | NOT | NULL | OF | ON | OR | ORDER | PRIMARY | RENAME
    | REVOKE | SCHEMA | SELECT | SET | TABLE | TO | TOKEN | TRUE | TRUNCATE | UNLOGGED | UPDATE | USE | USING | VIEW | WHERE
    | WITH
    ;
