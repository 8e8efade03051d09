object Users {
  val table: String = "users"
  val bad = s"SELECT user_id FROM $table WHERE name = $name"
  //                                           ^^^^^^^^^^^^ error query-lacks-partition-key
  val clean = """SELECT "Email" FROM users WHERE user_id = ?"""
  val hole = s"""SELECT name FROM users ${filter(true)}"""
  val joined = "SELECT u.name FROM users u JOIN orders o ON u.id = o.id"
}
