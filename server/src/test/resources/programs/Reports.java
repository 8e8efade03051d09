import java.sql.Connection;

class Reports {
    String sql = "SELECT anything FROM users WHERE name = ?";
    // cql
    String marked = "SELECT anything FROM users WHERE user_id = ?";
    //                      ^^^^^^^^ error unknown-column
}
