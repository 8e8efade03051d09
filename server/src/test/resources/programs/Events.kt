class Events {
    val byKind = "SELECT at FROM $TABLE WHERE $KIND = ?"
    //                                        ^^^^^^^^^ error query-lacks-partition-key
    val removal = "DELETE FROM $TABLE WHERE tenant = ? AND day = ? AND kind = $LOGIN"
    //                                                                 ^^^^^^^^^^^^^ error restriction-unsupported
    val built = buildString {
        appendLine("SELECT at FROM events WHERE tenant = ?")
        appendLine("AND day = ?")
    }

    companion object {
        private const val TABLE = "events"
        private const val KIND = "kind"
        private const val LOGIN = "'login'"
    }
}
