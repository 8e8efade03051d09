package users

const (
	table = "users"
)

func run(s *Session, column string) {
	s.Query(`SELECT nmae
	//              ^^^^ error unknown-column
		FROM ` + table + ` WHERE user_id = ?`)
	s.Query("SELECT name FROM users WHERE user_id = ?", '"')
	s.Query(fmt.Sprintf("SELECT name FROM users WHERE %s = %v", column, 1))
	s.Query("SELECT name FROM users WHERE id = $1")
}
