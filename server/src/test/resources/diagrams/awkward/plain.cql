CREATE TYPE shop.point (x double, y double);
CREATE TABLE shop.items (
  shop int, id timeuuid, owner text STATIC, "ＷＩＤＥ名前" text, spots map<text, frozen<list<frozen<point>>>>,
  PRIMARY KEY (shop, id)
) WITH CLUSTERING ORDER BY (id DESC) AND default_time_to_live = 86400;
CREATE INDEX ON shop.items (owner) USING 'sai';
CREATE MATERIALIZED VIEW shop.items_by_id AS SELECT shop, id FROM shop.items
  WHERE shop IS NOT NULL AND id IS NOT NULL PRIMARY KEY (id, shop);
SELECT * FROM shop.items WHERE shop = ? AND id > ? AND id < ?;
SELECT * FROM shop.items WHERE token(shop) > ?;
SELECT * FROM shop.items WHERE spots CONTAINS KEY 'a';
CREATE TABLE shop.unfinished (id int, name
