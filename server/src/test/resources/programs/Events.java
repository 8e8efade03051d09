import org.springframework.data.cassandra.repository.Query;

interface Events {
    String KIND = "kind";
    String BASE = "SELECT kind FROM events WHERE tenant = ?";

    @Query("SELECT * FROM events WHERE tenant = :tenant AND day = :day AND at >= :from AND at < :to LIMIT :limit")
    List<Event> between();

    @Query("SELECT * FROM events WHERE tenant = :tenant AND at >= :from")
    //                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error query-lacks-partition-key
    List<Event> since();

    @Query("SELECT * FORM events WHERE tenant = ?0 AND day = ?1")
    //               ^^^^ error syntax-error
    List<Event> on();

    default void built(boolean all) {
        run("SELECT at FROM events WHERE " + KIND + " = ?");
        //                                   ^^^^^^^^^^^^ error query-lacks-partition-key
        run(String.format("%s AND day = ?", BASE));
        run(String.join(" ", "SELECT kind FROM events WHERE tenant = ?", "AND day = ?"));
        String either = all ? "SELECT * FROM events WHERE tenant = ?" : "SELECT at FROM events WHERE tenant = ?";
        either += " AND day = ?";
        String filled = String.format("SELECT at FROM %s.events WHERE tenant = ?", keyspace);
        filled += " AND day = ?";
        Statement prepared = prepare("SELECT at FROM events WHERE tenant = ?");
        //                                                        ^^^^^^^^^^ error query-lacks-partition-key
        batch.add(prepared);
        assertThat(either).startsWith("SELECT * FROM events WHERE tenant = ?");
        log.warn("INSERT into events failed, will retry");
        throw new IllegalStateException("UPDATE of events was not applied");
    }

    default void local() {
        final String table = "users";
        run("SELECT kind FROM " + table + " WHERE user_id = ?");
        //          ^^^^ error unknown-column
    }

    default void given(String table) {
        run("SELECT kind FROM " + table + " WHERE tenant = ? AND day = ?");
    }
}
