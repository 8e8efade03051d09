-- Apart from the table.

-- About the table.
CREATE TABLE a (  -- After the bracket.
  -- About k.
  k                 int PRIMARY KEY,  /* About k too. */
  value             text,  // @size(2 KB)

  -- About nothing.

  /* About n. */ n  int
  ,  -- Not about n.
  m                 int
  -- Last.
);  -- Beside.

CREATE TABLE b (
  k        int  -- One.
  , value  text  -- Two.
  , PRIMARY KEY (k)
-- At the margin.
) WITH comment = '-- Not a comment.';
SELECT k, /* inline */ n
FROM a  -- Why.
WHERE k = 1
-- And why.
;
/* The
        end. */
