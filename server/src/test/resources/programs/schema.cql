USE shop;
CREATE TABLE users (user_id uuid PRIMARY KEY, name text, "Email" text, tags set<text>);
