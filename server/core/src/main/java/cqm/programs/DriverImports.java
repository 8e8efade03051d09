package cqm.programs;

import java.util.regex.Pattern;

/** Tells from the imports of application code whether its strings are meant for Cassandra or for another database. */
enum DriverImports {
    /** Spring Data replaces {@code :name} before Cassandra sees the query, so the name may be a reserved word. */
    SPRING_DATA,
    CASSANDRA,
    SQL,
    NONE;

    private static final Pattern CASSANDRA_DRIVER = Pattern.compile(
            "com\\.datastax|data\\.cassandra|org\\.apache\\.cassandra|gocql|cassandra-driver|(from|import)\\s+(cassandra|acsylla|scyllapy)\\b|CqlSession|scylladb");
    private static final Pattern SQL_DRIVER = Pattern.compile(
            "(?m)^[ \\t]*+(import|from)\\s[^\\n]{0,200}?"
                    + "(java\\.sql\\.(?!Timestamp|Date|Time\\b)|javax\\.sql|\\.persistence\\b|\\bjdbc\\b|\\.jpa\\b|jooq|jdbi|ibatis|r2dbc|androidx\\.room|\\bslick\\b|\\bdoobie\\b|\\banorm\\b|scalikejdbc"
                    + "|\\b(psycopg2?|sqlite3|sqlalchemy|pymysql|asyncpg|pyodbc|MySQLdb|duckdb|mysql\\.connector|django\\.db)\\b)"
                    + "|\"(database/sql|gorm\\.io/|github\\.com/(jackc/pgx|jmoiron/sqlx))"
                    + "|(from\\s*|require\\()['\"](pg|postgres|mysql2?|mssql|knex|sequelize|typeorm|(better-|node:)?sqlite3?|@prisma/client)['\"/]");

    static DriverImports of(String program) {
        if (CASSANDRA_DRIVER.matcher(program).find()) {
            return program.contains("springframework.data.cassandra") ? SPRING_DATA : CASSANDRA;
        }
        return SQL_DRIVER.matcher(program).find() ? SQL : NONE;
    }

    boolean speakCql() {
        return this == CASSANDRA || this == SPRING_DATA;
    }
}
