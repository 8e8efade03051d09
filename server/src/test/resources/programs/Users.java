import com.datastax.oss.driver.api.core.CqlSession;

interface Users {
    String TABLE = "users";
    String ALL = "SELECT name FROM " + TABLE;
    char QUOTE = '"';

    @Query("SELECT user_id FROM users WHERE name = ?0")
    //                                      ^^^^^^^^^ error query-lacks-partition-key
    User byName(String name);

    default void run(CqlSession session, String id, String rest, String columns, String keyspace) {
        session.execute("SELECT nmae, \"Email\" FROM " + TABLE + " WHERE user_id = ?");
        //                      ^^^^ error unknown-column
        session.execute("SELECT \"email\" FROM users\n" + "WHERE user_id = ?");
        //                      ^^^^^^^^^ error unknown-column
        session.execute("""
                UPDATE users SET name = ? \
                WHERE user_id = 'Ada'
        //                      ^^^^^ error type-mismatch
                """.strip());
        session.execute("SELECT name FORM users WHERE user_id = ?");
        //                           ^^^^ error syntax-error

        // Clean.
        session.execute(ALL + " WHERE user_id = ?");

        // Holes: a value is a marker, a keyspace may be any, and the rest may be anything.
        session.execute("SELECT name FROM users WHERE user_id = " + id.trim());
        session.execute("SELECT name FROM " + keyspace + ".users WHERE name = '" + id + "'");
        //                                                             ^^^^^^^^^^^^^^^^^^^ error query-lacks-partition-key
        session.execute("SELECT name FROM users WHERE name = ?" + rest);
        session.execute(String.format("SELECT name FROM users WHERE %s = ?", columns));
        session.execute("INSERT INTO users (" + columns + ") VALUES (?, ?)");
        StringBuilder query = new StringBuilder("SELECT name FROM users");
        String more = "SELECT name FROM users";
        more += " WHERE user_id = ?";

        // Look-alikes: "SELECT nothing FROM users"
        log("Select name from users");
        log("delete from users failed, will retry");
        log("SELECT total FROM invoices WHERE paid");
    }
}
