-- Classic mistakes, to try the quick fixes on: put the cursor on a squiggle and press Ctrl+. (Cmd+. on a Mac).
USE mistakes;

CREATE TABLE users (
  user_id  uuid PRIMARY KEY,
  -- As shown to other users.
  name     text,
  email    text
);

-- A lookup by a column that is in no key. Cassandra refuses it.
SELECT user_id, email FROM users WHERE name = 'Ada';

-- ALLOW FILTERING makes it run, by reading the whole table on every node.
SELECT user_id, name FROM users WHERE email = 'ada@example.com' ALLOW FILTERING;

-- One partition for each sensor, which grows for ever.
-- @grows(1 per second per partition)
CREATE TABLE readings (
  sensor_id  uuid,
  taken_at   timestamp,
  value      double,
  PRIMARY KEY ((sensor_id), taken_at)
) WITH CLUSTERING ORDER BY (taken_at DESC);

SELECT taken_at, value FROM readings WHERE sensor_id = ? LIMIT 100;

-- Two replies in the same millisecond share a key, and the second overwrites the first.
CREATE TABLE replies_by_post (
  post_id     uuid,
  written_at  timestamp,
  reply_id    uuid,
  body        text,
  PRIMARY KEY ((post_id), written_at)
);

CREATE TABLE seats (
  venue   text,
  night   date,
  aisle   int,
  seat    int,
  holder  uuid,
  PRIMARY KEY ((venue, night), aisle, seat)
);

-- Half of a partition key.
SELECT holder FROM seats WHERE venue = 'Opera';

-- A clustering column is skipped.
SELECT holder FROM seats WHERE venue = 'Opera' AND night = '2030-05-01' AND seat = 7;

-- A slip of the finger.
SELECT nmae FROM users WHERE user_id = ?;
