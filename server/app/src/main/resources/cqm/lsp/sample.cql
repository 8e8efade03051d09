CREATE TABLE IF NOT EXISTS readings (
  sensor_id uuid,
  day date,
  taken_at timestamp,
  place text STATIC,
  value double,
  tags set<text>,
  PRIMARY KEY ((sensor_id, day), taken_at)
) WITH CLUSTERING ORDER BY (taken_at DESC) AND default_time_to_live = 86400;
CREATE TABLE sensors (sensor_id uuid PRIMARY KEY, name text, serial bigint);
SELECT value, place FROM readings WHERE sensor_id = ? AND day = '2024-01-31' AND taken_at > ? LIMIT 10;
SELECT * FROM sensors WHERE name = 'roof';
SELECT name FROM sensors WHERE sensor_id = uuid();
INSERT INTO sensors (sensor_id, name, serial) VALUES (uuid(), 'roof', 1);
UPDATE sensors SET name = 'cellar' WHERE sensor_id = ?;
DELETE FROM sensors WHERE sensor_id = ?;
