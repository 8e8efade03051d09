const val TABLE = "users"

fun run(id: String, clause: String) {
    execute("""
        |SELECT nmae FROM $TABLE
    //          ^^^^ error unknown-column
        |WHERE user_id = ${id.trim()}
        """.trimMargin())
    execute("SELECT name FROM ${TABLE} WHERE user_id = ?")
    execute("SELECT name FROM users WHERE $clause")
    println("select the users from the list")
}
