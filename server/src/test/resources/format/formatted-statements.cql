create keyspace shop with replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
CREATE KEYSPACE IF NOT EXISTS warehouse
  WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3}
  AND durable_writes = true;
use shop;
CREATE TYPE "Address" (
  street    text,
  zip_code  frozen<list<int>>
);

CREATE TABLE orders (
  customer  uuid,
  placed    timestamp,
  lines     map<text, frozen<"Address">>,
  owner     text static masked with mask_inner(1, null),
  v         vector<float, 3>,

  primary key (customer, placed)
) with clustering order by (placed desc)
  and comment = 'two  spaces'
  and compaction = {
    'class': 'LeveledCompactionStrategy',
    'enabled': true
  };
ALTER TABLE orders
  ADD (a int, b text);
CREATE INDEX ON orders (keys(lines)) USING 'sai';
CREATE MATERIALIZED VIEW by_time AS
  SELECT customer, placed
  FROM orders
  WHERE placed IS NOT NULL AND customer IS NOT NULL
  PRIMARY KEY (placed, customer)
  WITH comment = ''
  AND gc_grace_seconds = 86400;
CREATE FUNCTION twice(n int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS $$
   return n  * 2;
$$;
SELECT count(*), lines['a'].street, a + 1, -a, - 1, cast(a as text)
FROM shop.orders
WHERE token(customer) > :t;
SELECT a
FROM orders
WHERE customer = ?
  AND placed IN (?, ?)
PER PARTITION LIMIT 1
LIMIT 5;
SELECT
  a,
  b
FROM ${keyspace}.orders
WHERE customer = {{ .Id }} AND a = ${x}-${y};
INSERT INTO orders (
  customer, placed
) VALUES (?, ?);
begin batch using timestamp 1
  insert into orders (customer, placed) values (?, ?);
  update orders using ttl 5
  set a = 1, lines = lines + {'k': {street: 'x'}}
  where customer = ? and placed = ?
  if a = 2;
apply batch;
  SELECT  a  FORM  orders;
CONSISTENCY   QUORUM
DELETE a FROM orders WHERE customer = ? AND placed = ?
