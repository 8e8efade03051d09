import com.datastax.oss.driver.api.core.CqlSession

object Events {
  val ownMargin = """SELECT at
                    #FROM events WHERE tenant = ? AND day = ?""".stripMargin('#')
  val joined = cql"SELECT at FROM events WHERE tenant = $tenant " ++ cql"AND day = $day"
  val condition = cql"AND day = $day"
  val short = cql"SELECT at FROM events WHERE tenant = $tenant"
  //                                          ^^^^^^^^^^^^^^^^ error query-lacks-partition-key
}
