package events

import "github.com/gocql/gocql"

const (
    columns = `at, knd`
    //             ^^^ error unknown-column
    base    = `SELECT at FROM events WHERE tenant = ?`
)

func read(session *gocql.Session) error {
    session.Query(`SELECT ` + columns + ` FROM events WHERE tenant = ? AND day = ?`)
    session.Query(fmt.Sprintf(`%s AND day = ?`, base))
    statement := "SELECT at FROM events WHERE tenant = ?"
    statement = fmt.Sprintf("%s AND day = ?", statement)
    fmt.Fprintf(&text, "SELECT at FROM events WHERE tenant = %s", tenant)
    parts := []string{"SELECT at FROM events WHERE tenant = ?"}
    parts = append(parts, "AND day = ?")
    return fmt.Errorf("SELECT from events returned nothing")
}
