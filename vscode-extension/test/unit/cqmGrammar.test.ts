// Tests the syntax highlighting of models.
import { describe, it } from "node:test";
import { assertHighlighted } from "./support/highlight";

const cases: Record<string, string> = {
  "an entity": `«fact @grows»(«number 1» «keyword per» second «keyword per» «argument boat») «fact @keep»(«number 90 days»)
«declaration entity» «table Trip» «keyword extends» «table Voyage» {
  «name boat»  «type Boat»  «fact @key» «comment -- Who sailed.»
  «name crew»  «type map»<«type text», «type int»> «fact @hottest»(«number 40%»), «name note» «type text»
}`,
  "any word as a member":
    "entity E {\n  «name from» «type date»\n  «name query» «type text»\n  «name one» «type int», «name key» «type int» }",
  "a relationship":
    "@count(5M) «declaration relationship» «table Owns» { «name owner» «keyword one» «type Person», «name boat» «keyword many» «type Boat» }",
  "a query": `«declaration query» «function trips» «keyword using» «table trips_by_boat»
{
  «keyword SELECT» «name boat».«name from», «function count»(*) «keyword AS» «name n»
  «keyword FROM» «table Trip» «keyword JOIN» «table Port» «keyword ON» a = b
  «keyword WHERE» «name bucket» = {«number 1»} AND at «keyword BETWEEN» «marker :a» «keyword AND» ?
  «keyword PARTITION BY» boat «keyword BUCKET BY» «function day»(«name at»)
}
«keyword CREATE TABLE» t (
  «name query» «type text»
);`,
  writes: `«declaration write» «function sail» { «keyword INSERT» «table Trip», «table Log» }
write rename_boat { «keyword UPDATE» «table Boat» «keyword SET» «name name» }
write sink { «keyword DELETE» «table Boat» }`,
  "a workflow": "«declaration workflow» «function browse» { «function boats» «operator ->» «function trips» }",
  "declaration words as columns": "SELECT «name entity» FROM t;\nSELECT\n  «name query» «keyword FROM» t;",
  "what follows a missing brace": "entity A {\n  id uuid\n«declaration query» q {\n«declaration entity» B {}",
};

describe("a model", () => {
  for (const [name, text] of Object.entries(cases)) {
    it(`highlights ${name}`, () => assertHighlighted("cqm", text));
  }
});
