// Tests the syntax highlighting of CQL.
import { describe, it } from "node:test";
import { assertHighlighted } from "./support/highlight";

const cases: Record<string, string> = {
  "a table": `«keyword CREATE TABLE IF NOT EXISTS» «table shop».«table orders»
(
  «name id» «type uuid», «name lines» «type map»<«type text», «type frozen»<«type set»<«type line»>>> «keyword STATIC»,
  «name "Total"» «type vector»<«type float», «number 3»>,
  «name card» «type text» «keyword MASKED WITH» «function mask_inner»(«number 1», «constant null»),
  «keyword PRIMARY KEY» ((«name id»), «name date»)
) «keyword WITH CLUSTERING ORDER BY» («name date» «keyword DESC») «keyword AND» «name comment» = «string 'x'»;`,
  "keywords as column definitions":
    "CREATE TABLE t («name key» «type text» «keyword PRIMARY KEY», «name timestamp» «type timestamp», «name static» «type int»);",
  "keywords as columns of a query":
    "«keyword SELECT» «name json», «name ttl», «name values», «name count», «name type» «keyword FROM» «table user» WHERE «name date» «operator >=» ? AND «name key» «keyword IN» ? AND «name contains» = 1;",
  selectors: `«keyword SELECT JSON DISTINCT» «function ttl»(«name a») «keyword AS» «name date», «keyword CAST»(b «keyword AS» «type date») FROM t
WHERE m «keyword CONTAINS KEY» 1 AND s «keyword CONTAINS» 'x'
AND n «keyword LIKE» -1 «keyword GROUP BY» a «keyword PER PARTITION LIMIT» 1 «keyword ALLOW FILTERING»;`,
  writes: `«keyword BEGIN COUNTER BATCH» «keyword INSERT INTO» «table t»(«name ttl») «keyword VALUES» (1) «keyword USING TTL» 5 «keyword AND TIMESTAMP» ?;
«keyword UPDATE» «table t» «keyword SET» «name timestamp» = 1 WHERE k = 1 «keyword IF EXISTS»; «keyword APPLY BATCH»;`,
  "added columns":
    "«keyword ALTER TABLE» t «keyword ADD» «name date» «type date»; ALTER TABLE t ADD («name a» «type set»<«type int»>, «name b» «type int»);",
  "functions and aggregates": `«keyword CREATE OR REPLACE FUNCTION» «function f»(«name input» «type int») «keyword RETURNS» «constant NULL» «keyword ON» NULL «keyword INPUT»
«keyword RETURNS» «type int» «keyword LANGUAGE» java «keyword AS» «string $$ return input; // it's»
«string select $$»;
«keyword CREATE AGGREGATE» g(«type int») «keyword SFUNC» f «keyword STYPE» «type tuple»<«type int»> «keyword INITCOND» («number 0»);
SELECT «name language» FROM t;`,
  roles: `«keyword CREATE ROLE» «name ann» «keyword WITH PASSWORD» = 'x' «keyword AND LOGIN» = «constant true»;
«keyword GRANT ALL PERMISSIONS ON ALL KEYSPACES TO» «name ann»; SELECT «name password», «name role» FROM t;`,
  "cqlsh commands": "«keyword CONSISTENCY» QUORUM\n«keyword SOURCE» «string 'a.cql'»\nSELECT «name source» FROM t;",
  "numbers and their kin":
    "(«number 1.5e-3», «blob 0xCAFE», «uuid 123e4567-e89b-12d3-a456-426614174000», «uuid abcdef01-e89b-12d3-a456-426614174000», «duration 1h30m», «duration 2mo», «duration P1DT2H», «name p1», «name h2o», «constant NaN»)",
  strings: "«string 'it»''«string s -- not a comment»\n«string ; select'» «keyword FROM»",
  comments: "«comment -- it's»\n«comment // select»\n«comment /* a»\n«comment b */» «keyword SELECT»",
  "bind markers": "WHERE a = «marker ?» AND b = «marker :from» AND c = {«name x»:«constant true»}",
  placeholders:
    "USE «placeholder ${ks}»; «placeholder {{ .Table }}» «placeholder $RF$» {{«number 1»}} «string $${x}$$»",
  "facts in comments": `«comment --» «fact @grows»(«number 20k» «keyword per» «argument day») «comment or mail me@count.example»
/* «fact @ignore»(«argument partition-hot», «string "few rows"») «fact @size»(«number 2 KB» */ «keyword SELECT»
-- «fact @count»(5
«keyword SELECT»`,
  "what follows a half-typed table": `CREATE TABLE t (a map<int,
;
CREATE TABLE u (a int
«keyword SELECT» «name a» «keyword FROM» «table t»;`,
};

for (const language of ["cql", "cqm"] as const) {
  describe(`CQL in a .${language} file`, () => {
    for (const [name, text] of Object.entries(cases)) {
      it(`highlights ${name}`, () => assertHighlighted(language, text));
    }
  });
}
