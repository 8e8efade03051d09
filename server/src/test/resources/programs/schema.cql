USE shop;
CREATE TABLE users (user_id uuid PRIMARY KEY, name text, "Email" text, tags set<text>);
CREATE TABLE events (tenant text, day date, at timestamp, kind text, PRIMARY KEY ((tenant, day), at));
